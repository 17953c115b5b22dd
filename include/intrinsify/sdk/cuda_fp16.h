// CUDA's half precision.
#include "common/half.h"
#include "cuda_runtime.h"

#include "../device/vendor/half.h"

#define __CUDA_FP16_H__
#define __CUDA_FP16_TYPES_EXIST__
