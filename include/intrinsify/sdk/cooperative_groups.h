// CUDA's cooperative groups.
#include "cuda_runtime.h"
#include "folded/groups.h"
