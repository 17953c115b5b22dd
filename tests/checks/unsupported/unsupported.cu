// RUN: intrinsify rewrite --no-sdk --target gfx942 %s >%t.cu 2>%t.err; test $? = 1
// RUN: FileCheck %s --implicit-check-not=warning: <%t.err
// RUN: %lines %s --check-prefix=OUT <%t.cu
// RUN: intrinsify rewrite --no-sdk --target sm_80 %s 2>&1 >/dev/null | count 0

#include <crt/device_fp128_functions.h>

__device__ float kernel(float x) {
  asm volatile("" ::: "memory");
  asm("wgmma.fence.sync.aligned;");
  // CHECK: :[[@LINE-1]]:3: warning: {{.*}} cannot be carried to amdgcn: {{.*}} [intrinsify-unsupported]
  return __nv_fp128_sin(expf(x));
  // CHECK: :[[@LINE-1]]:10: warning: '__nv_fp128_sin' cannot be carried to amdgcn
  // OUT: return __nv_fp128_sin(__builtin_expf(x));
}

__global__ void child() {}
__global__ void parent() { child<<<1, 1>>>(); }
// CHECK: :[[@LINE-1]]:28: warning: a launch from device code cannot be carried to amdgcn
