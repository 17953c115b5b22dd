// CUDA's cooperative groups.
#include "common/groups.h"
#include "cuda_runtime.h"
