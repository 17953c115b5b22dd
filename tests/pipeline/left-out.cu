// What lets one warp run ahead of another that waits does not compile.
//
// RUN: clang++ $(intrinsify flags --target=gfx942) -fsyntax-only -Xclang -verify \
// RUN:   -Xclang -verify-ignore-unexpected=note %s
#include <cooperative_groups.h>
#include <cuda/barrier>
#include <cuda/pipeline>

namespace cg = cooperative_groups;

__device__ void split(cuda::barrier<cuda::thread_scope_block> &barrier) {
  barrier.arrive();          // expected-error {{no member named 'arrive'}}
  barrier.arrive_and_drop(); // expected-error {{no member named 'arrive_and_drop'}}
}

__device__ void roles(cuda::pipeline_shared_state<cuda::thread_scope_block, 2> *state) {
  cg::thread_block block = cg::this_thread_block();
  cuda::make_pipeline(block, state, 32);                      // expected-error {{no matching}}
  cuda::make_pipeline(cg::tiled_partition<32>(block), state); // expected-error {{no matching}}
}

// expected-error@* {{only a barrier of block scope can be ported}}
__device__ cuda::barrier<cuda::thread_scope_device> grid;
