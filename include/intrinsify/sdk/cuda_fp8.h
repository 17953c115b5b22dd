// CUDA's 8-bit floats.
#include "cuda_bf16.h"

#include "../device/minifloat.h"

#define __CUDA_FP8_H__
#define __CUDA_FP8_TYPES_EXIST__
