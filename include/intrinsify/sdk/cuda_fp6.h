// CUDA's 6-bit floats. Declared only.
#ifndef INTRINSIFY_SDK_CUDA_FP6_H
#define INTRINSIFY_SDK_CUDA_FP6_H

#include "cuda_fp8.h"

typedef unsigned char __nv_fp6_storage_t;
typedef unsigned short __nv_fp6x2_storage_t;
typedef unsigned __nv_fp6x4_storage_t;
enum __nv_fp6_interpretation_t { __NV_E2M3, __NV_E3M2 };

#define INTRINSIFY_NAME(before, after) before##fp6##after
#define INTRINSIFY_FORMATS(each)                                                                   \
  each(_e2m3);                                                                                     \
  each(_e3m2)
#define INTRINSIFY_OPTIONS __nv_fp6_interpretation_t, cudaRoundMode
#include "folded/minifloat.h"

#endif
