// CUDA's half precision.
#include "cuda_runtime.h"
#include "folded/half.h"

#include "../device/vendor/half.h"

#define __CUDA_FP16_H__
#define __CUDA_FP16_TYPES_EXIST__
