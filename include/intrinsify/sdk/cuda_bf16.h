// CUDA's bfloat16.
#include "common/bfloat16.h"
#include "cuda_fp16.h"

#include "../device/vendor/bfloat16.h"

#define __CUDA_BF16_H__
#define __CUDA_BF16_TYPES_EXIST__
