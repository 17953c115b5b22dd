// HIP's 8-bit floats, in the OCP and FNUZ encodings. Declared only.
#ifndef INTRINSIFY_SDK_HIP_FP8_H
#define INTRINSIFY_SDK_HIP_FP8_H

#include "hip_bf16.h"

typedef unsigned char __hip_fp8_storage_t;
typedef unsigned short __hip_fp8x2_storage_t;
typedef unsigned __hip_fp8x4_storage_t;
#ifdef __HIP__
enum __hip_saturation_t { __HIP_NOSAT, __HIP_SATFINITE };
#else
// hipify has put this header in its place, and left the names that it does not know.
#include "../cuda_fp8.h"
typedef __nv_saturation_t __hip_saturation_t;
constexpr __hip_saturation_t __HIP_NOSAT = __NV_NOSAT, __HIP_SATFINITE = __NV_SATFINITE;
#endif
enum __hip_fp8_interpretation_t { __HIP_E4M3, __HIP_E5M2, __HIP_E4M3_FNUZ, __HIP_E5M2_FNUZ };

#define INTRINSIFY_NARROW(name, n, From)                                                           \
  __host__ __device__ __hip_fp8##n##_storage_t __hip_cvt_##name##_to_fp8##n(                       \
      From, __hip_saturation_t, __hip_fp8_interpretation_t)
INTRINSIFY_NARROW(double, , double);
INTRINSIFY_NARROW(float, , float);
INTRINSIFY_NARROW(halfraw, , __half_raw);
INTRINSIFY_NARROW(bfloat16raw, , __hip_bfloat16_raw);
INTRINSIFY_NARROW(double2, x2, double2);
INTRINSIFY_NARROW(float2, x2, float2);
INTRINSIFY_NARROW(halfraw2, x2, __half2_raw);
INTRINSIFY_NARROW(bfloat16raw2, x2, __hip_bfloat162_raw);
#undef INTRINSIFY_NARROW
__host__ __device__ __half_raw __hip_cvt_fp8_to_halfraw(__hip_fp8_storage_t,
                                                        __hip_fp8_interpretation_t);
__host__ __device__ __half2_raw __hip_cvt_fp8x2_to_halfraw2(__hip_fp8x2_storage_t,
                                                            __hip_fp8_interpretation_t);

// Unlike CUDA's, these convert implicitly.
#define INTRINSIFY_STRUCT(Self, n, encoding)                                                       \
  static constexpr __hip_saturation_t __default_saturation = __HIP_SATFINITE;                      \
  static constexpr __hip_fp8_interpretation_t __default_interpret = __HIP_##encoding;              \
  __hip_fp8##n##_storage_t __x;                                                                    \
  Self() = default
#define INTRINSIFY_BOTH(Self, T)                                                                   \
  __host__ __device__ Self(T);                                                                     \
  __host__ __device__ operator T() const
#define INTRINSIFY_TYPES(format, encoding)                                                         \
  struct __hip_fp8##format {                                                                       \
    INTRINSIFY_STRUCT(__hip_fp8##format, , encoding);                                              \
    INTRINSIFY_BOTH(__hip_fp8##format, __half);                                                    \
    INTRINSIFY_BOTH(__hip_fp8##format, __hip_bfloat16);                                            \
    INTRINSIFY_BOTH(__hip_fp8##format, float);                                                     \
    INTRINSIFY_BOTH(__hip_fp8##format, double);                                                    \
    INTRINSIFY_BOTH(__hip_fp8##format, int);                                                       \
    INTRINSIFY_BOTH(__hip_fp8##format, unsigned);                                                  \
  };                                                                                               \
  struct __hip_fp8x2##format {                                                                     \
    INTRINSIFY_STRUCT(__hip_fp8x2##format, x2, encoding);                                          \
    INTRINSIFY_BOTH(__hip_fp8x2##format, __half2);                                                 \
    __host__ __device__ __hip_fp8x2##format(__hip_bfloat162);                                      \
    __host__ __device__ __hip_fp8x2##format(double2);                                              \
    INTRINSIFY_BOTH(__hip_fp8x2##format, float2);                                                  \
  };                                                                                               \
  struct __hip_fp8x4##format {                                                                     \
    INTRINSIFY_STRUCT(__hip_fp8x4##format, x4, encoding);                                          \
    __host__ __device__ __hip_fp8x4##format(__half2, __half2);                                     \
    __host__ __device__ __hip_fp8x4##format(__hip_bfloat162, __hip_bfloat162);                     \
    INTRINSIFY_BOTH(__hip_fp8x4##format, float4);                                                  \
  }
INTRINSIFY_TYPES(_e4m3, E4M3);
INTRINSIFY_TYPES(_e5m2, E5M2);
INTRINSIFY_TYPES(_e4m3_fnuz, E4M3_FNUZ);
INTRINSIFY_TYPES(_e5m2_fnuz, E5M2_FNUZ);
#undef INTRINSIFY_TYPES
#undef INTRINSIFY_BOTH
#undef INTRINSIFY_STRUCT

#endif
