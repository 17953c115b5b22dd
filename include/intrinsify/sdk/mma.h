// Warp matrix functions.
#include "cuda_bf16.h"

#include "../device/wmma.h"
