// CUDA's 4-bit floats. Declared only.
#ifndef INTRINSIFY_SDK_CUDA_FP4_H
#define INTRINSIFY_SDK_CUDA_FP4_H

#include "cuda_fp6.h"

typedef unsigned char __nv_fp4_storage_t, __nv_fp4x2_storage_t;
typedef unsigned short __nv_fp4x4_storage_t;
enum __nv_fp4_interpretation_t { __NV_E2M1 };

#define INTRINSIFY_NAME(before, after) before##fp4##after
#define INTRINSIFY_FORMATS(each) each(_e2m1)
#define INTRINSIFY_OPTIONS __nv_fp4_interpretation_t, cudaRoundMode
#include "folded/minifloat.h"

#endif
