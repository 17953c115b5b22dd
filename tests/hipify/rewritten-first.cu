// hipify would turn the type's CUDA name into that of an older class, which no intrinsic takes.
// RUN: stable-rewrite gfx942 %s | %lines %s
// RUN: stable-rewrite sm_80 %s | not grep __hip_

#include <cuda_bf16.h>

#define NAME(T) #T
typedef __nv_bfloat16 Weight;
// CHECK: typedef __hip_bfloat16 Weight;
const char *name = NAME(__nv_bfloat16);
// CHECK: const char *name = NAME(__nv_bfloat16);

__global__ void copy(__nv_bfloat16 *to, const Weight *from) { *to = *from; }
// CHECK: __global__ void copy(__hip_bfloat16 *to, const Weight *from) { *to = *from; }

size_t bytes(int count) { return count * sizeof(__nv_bfloat16); }
// CHECK: size_t bytes(int count) { return count * sizeof(__hip_bfloat16); }
