// What nvcc takes and Clang does not is still analysed in full.
//
// RUN: %if nvcc %{ nvcc -arch=sm_80 -w -ptx %s -o /dev/null %}
// RUN: intrinsify rewrite --no-sdk --target=gfx942 %s >%t.cu 2>%t.err; test $? = 1
// RUN: FileCheck %s <%t.cu
// RUN: FileCheck %s --check-prefix=SPINS <%t.err
// RUN: not intrinsify rewrite --target=gfx942 %s 2>/dev/null | diff %t.cu -

__device__ void bareRegister(unsigned &lane) {
  asm("mov.u32 %0, %laneid;" : "=r"(lane));
  // CHECK: {{^}}  [](auto &_0) {{.*}}intrinsify_ptx_laneid()
}

struct Sum {
  __device__ Sum() : value(0) {}
  float value;
  volatile int isReady;
};

template <class T> __global__ void constructed(float *out) {
  __shared__ T sums[2];
  static __shared__ Sum total;
  *out = [] { return sinf(sums[1].value + total.value); }();
  // CHECK: {{^}}  *out = [] { return __ocml_sin_f32(sums[1].value + total.value); }();
  while (!total.isReady) {
    // SPINS: :[[@LINE-1]]:3: warning: a loop that waits for another thread
  }
}
template __global__ void constructed<Sum>(float *);

__device__ float ordered(float *place) {
  return sinf(__nv_atomic_fetch_add(place, 1, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE));
  // CHECK: {{^}}  return __ocml_sin_f32(__nv_atomic_fetch_add(
}

#include <cuda/std/type_traits>
#if __NVCC__ && __CUDACC__
#define BOTH_SIDES __host__ __device__
#endif
__managed__ float scale;
BOTH_SIDES float twice(float x) { return x + x; }
__device__ float managed(float x) { return cosf(twice(scale) + __isnanf(x)); }
// CHECK: {{^}}__device__ float managed(float x) { return __ocml_cos_f32(
