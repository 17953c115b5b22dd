// CUDA's 8-bit floats. Declared only.
#ifndef INTRINSIFY_SDK_CUDA_FP8_H
#define INTRINSIFY_SDK_CUDA_FP8_H

#include "cuda_bf16.h"

#define __CUDA_FP8_H__
#define __CUDA_FP8_TYPES_EXIST__

typedef unsigned char __nv_fp8_storage_t;
typedef unsigned short __nv_fp8x2_storage_t;
typedef unsigned __nv_fp8x4_storage_t;
enum __nv_saturation_t { __NV_NOSAT, __NV_SATFINITE };
enum __nv_fp8_interpretation_t { __NV_E4M3, __NV_E5M2 };

#define INTRINSIFY_NAME(before, after) before##fp8##after
#define INTRINSIFY_FORMATS(each)                                                                   \
  each(_e4m3);                                                                                     \
  each(_e5m2);                                                                                     \
  each(_e8m0)
#define INTRINSIFY_OPTIONS __nv_saturation_t, __nv_fp8_interpretation_t
#include "folded/minifloat.h"

// E8M0, the scale factor of the block formats, has conversions of its own.
#define INTRINSIFY_SCALE(name, n, From)                                                            \
  __host__ __device__ __nv_fp8##n##_storage_t __nv_cvt_##name##_to_e8m0##n(                        \
      From, __nv_saturation_t, cudaRoundMode)
INTRINSIFY_SCALE(double, , double);
INTRINSIFY_SCALE(float, , float);
INTRINSIFY_SCALE(bfloat16raw, , __nv_bfloat16_raw);
INTRINSIFY_SCALE(double2, x2, double2);
INTRINSIFY_SCALE(float2, x2, float2);
INTRINSIFY_SCALE(bfloat162raw, x2, __nv_bfloat162_raw);
#undef INTRINSIFY_SCALE
__host__ __device__ __nv_bfloat16_raw __nv_cvt_e8m0_to_bf16raw(__nv_fp8_storage_t);
__host__ __device__ __nv_bfloat162_raw __nv_cvt_e8m0x2_to_bf162raw(__nv_fp8x2_storage_t);

#endif
