// HIP's counterpart of CUDA's bfloat16.
#ifndef INTRINSIFY_SDK_HIP_BF16_H
#define INTRINSIFY_SDK_HIP_BF16_H

#include "../common/bfloat16.h"
#include "hip_vector_types.h"

#ifndef __HIP__
typedef __nv_bfloat16 __hip_bfloat16;
typedef __nv_bfloat162 __hip_bfloat162;
typedef __nv_bfloat16_raw __hip_bfloat16_raw;
typedef __nv_bfloat162_raw __hip_bfloat162_raw;
#endif

#endif
