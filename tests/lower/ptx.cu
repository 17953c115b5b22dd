// RUN: intrinsify rewrite -q --no-sdk --target gfx942 %s >%t.cu 2>%t.err; test $? = 1
// RUN: FileCheck %s --implicit-check-not=warning: <%t.err
// RUN: FileCheck %s --check-prefix=OUT <%t.cu
// RUN: not intrinsify rewrite -q --no-sdk --target gfx942 %t.cu 2>/dev/null | diff %t.cu -
// RUN: not intrinsify check --no-sdk --target gfx1100 %s 2>&1 | FileCheck %s --check-prefix=RDNA
// RUN: intrinsify check --no-sdk --target sm_80 %s

#include <mma.h>
// OUT: {{^}}#include <intrinsify/device/wmma.h>
using namespace nvcuda;

#define WAIT(n) asm volatile("cp.async.wait_group %0;" ::"n"(n))
// OUT: {{^}}#define WAIT(n) [](auto _0) INTRINSIFY_INLINED { intrinsify_ptx_cp_async_wait({{.*}}); }((n))
#define QUOTED(n) asm volatile("cp.async.wait_group " #n ";")

__device__ int lanes(int width = warpSize) {
  // OUT: {{^}}__device__ int lanes(int width = 32) {
  WAIT(0);
  WAIT(1);
  QUOTED(0);
  // CHECK: :[[@LINE-1]]:3: warning: inline PTX cannot be carried to amdgcn: the uses of its macro give it different text
  QUOTED(1);
  // CHECK: :[[@LINE-1]]:3: warning: inline PTX cannot be carried
  asm volatile("bar.sync 1, 64;");
  // CHECK: :[[@LINE-1]]:3: warning: inline PTX cannot be carried to amdgcn: no rule translates 'bar.sync' [intrinsify-unsupported]
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 800
  // OUT: {{^}}#if defined(INTRINSIFY_CUDA_ARCH_800) && INTRINSIFY_CUDA_ARCH_800 >= 800
  // RDNA: :[[@LINE-2]]:13: warning: '__CUDA_ARCH__' does not port to amdgcn as it is
  return width;
#endif
}

// RDNA-NOT: waits for another thread
__device__ void waits(int *lock, int *place) {
  __shared__ volatile int ready;
  while (!ready) {
    // CHECK: :[[@LINE-1]]:3: warning: a loop that waits for another thread cannot be carried
  }
  while (atomicCAS(lock, 0, 1) != 0)
    ;
  // CHECK: :[[@LINE-2]]:3: warning: a loop that waits for another thread cannot be carried
  for (int old = *place; atomicCAS(place, old, old + 1) != old;)
    old = *place;
}

using Sum = wmma::fragment<wmma::accumulator, 16, 16, 16, float>;
__device__ void positions(Sum &a, Sum &b, float *out) {
  for (int i = 0; i < (&a)[threadIdx.x].num_elements; ++i)
    a.x[i] = 2 * a.x[i] + b.x[i];
  for (int i = 0; i < 8; ++i)
    b.x[i] = 0;
  // RDNA: :[[@LINE+1]]:12: warning: a position in a fragment
  out[0] = a.x[0];
  // CHECK: :[[@LINE-1]]:12: warning: a position in a fragment cannot be carried
  for (int i = 0; i < 8; ++i)
    out[i] = a.x[i];
  // CHECK: :[[@LINE-1]]:14: warning: a position in a fragment
  for (int i = 0; i < 4; ++i)
    a.x[i] = 0;
  // CHECK: :[[@LINE-1]]:5: warning: a position in a fragment
  out[1] = *(float *)&a;
  // CHECK: :[[@LINE-1]]:13: warning: a position in a fragment
}
