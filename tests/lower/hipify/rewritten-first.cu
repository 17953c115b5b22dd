// hipify would turn the type's CUDA name into that of an older class, which no intrinsic takes.
// RUN: stable-rewrite gfx942 %s | %lines %s
// RUN: stable-rewrite sm_80 %s | not grep __hip_

#include <cuda_bf16.h>

#define CHECKED(call) ((call) ? puts(#call) : 0)
#define DECLARE(T) T *pool##T
typedef __nv_bfloat16 Weight;
// CHECK: typedef __hip_bfloat16 Weight;
DECLARE(__nv_bfloat16);
// CHECK: DECLARE(__nv_bfloat16);

__global__ void copy(__nv_bfloat16 *to, const Weight *from) { *to = *from; }
// CHECK: __global__ void copy(__hip_bfloat16 *to, const Weight *from) { *to = *from; }

void allocate() { CHECKED(cudaMalloc(&pool__nv_bfloat16, sizeof(__nv_bfloat16))); }
// CHECK: void allocate() { CHECKED(cudaMalloc(&pool__nv_bfloat16, sizeof(__hip_bfloat16))); }
