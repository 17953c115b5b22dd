// The first run renames a type and a macro that only a library's header brings in.
//
// RUN: stable-rewrite gfx942 %s | %lines %s
#include <cublas_v2.h>

__global__ void widen(float *out, const __nv_bfloat16 *in) { *out = __bfloat162float(*in); }
// CHECK: __global__ void widen(float *out, const __hip_bfloat16 *in) {{.*}}

#if CUDA_VERSION >= 12000
// CHECK: #if INTRINSIFY_CUDA_VERSION >= 12000
#endif
