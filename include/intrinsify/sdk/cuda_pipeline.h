// Asynchronous copies to shared memory.
#include "cuda_runtime.h"

#include "../device/pipeline.h"
