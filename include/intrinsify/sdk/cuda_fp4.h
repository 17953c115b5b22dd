// CUDA's 4-bit floats.
#include "cuda_bf16.h"

#include "../device/minifloat.h"
