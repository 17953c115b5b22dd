// HIP's counterpart of CUDA's bfloat16.
#ifndef INTRINSIFY_SDK_HIP_BF16_H
#define INTRINSIFY_SDK_HIP_BF16_H

#include "../common/bfloat16.h"
#include "hip_vector_types.h"

#ifndef __HIP__
// hipify has put this header in its place.
#include "../cuda_bf16.h"
#endif

#endif
