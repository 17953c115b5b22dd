// What lets one warp run ahead of another that waits is reported, and does not compile.
//
// RUN: intrinsify check --no-sdk --target=gfx942 %s 2>%t.err; test $? = 1
// RUN: grep intrinsify-unsupported %t.err | FileCheck %s --implicit-check-not=warning:
// RUN: %if nvcc %{ not intrinsify check --cuda-path=%cuda --target=gfx942 %s 2>&1 | diff - %t.err %}
// RUN: clang++ $(intrinsify flags --target=gfx942) -fsyntax-only -Xclang -verify \
// RUN:   -Xclang -verify-ignore-unexpected=note %s
#include <cooperative_groups.h>
#include <cuda/barrier>
#include <cuda/pipeline>

namespace cg = cooperative_groups;

__device__ void split(cuda::barrier<cuda::thread_scope_block> *barrier) {
  barrier->arrive_and_wait();
  // CHECK: :[[@LINE+1]]:{{.*}} a wait apart from its arrival cannot be carried to amdgcn
  (void)barrier->arrive(); // expected-error {{no member named 'arrive'}}
  // CHECK: :[[@LINE+1]]:{{.*}} a wait apart from its arrival
  barrier->arrive_and_drop(); // expected-error {{no member named 'arrive_and_drop'}}
}

__device__ void roles(cuda::pipeline_shared_state<cuda::thread_scope_block, 2> *state) {
  cg::thread_block block = cg::this_thread_block();
  // CHECK: :[[@LINE+1]]:{{.*}} a pipeline of a part of a block
  cuda::make_pipeline(block, state).quit(); // expected-error {{no member named 'quit'}}
  // CHECK: :[[@LINE+1]]:{{.*}} a pipeline of a part of a block
  cuda::make_pipeline(block, state, 32); // expected-error {{no matching}}
  // CHECK: :[[@LINE+1]]:{{.*}} a pipeline of a part of a block
  cuda::make_pipeline(cg::tiled_partition<32>(block), state); // expected-error {{no matching}}
}

// expected-error@* {{only a barrier of block scope can be ported}}
// CHECK: :[[@LINE+1]]:{{.*}} a barrier wider than a block
__device__ void wide(cuda::barrier<cuda::thread_scope_device> &grid) { grid.arrive_and_wait(); }
