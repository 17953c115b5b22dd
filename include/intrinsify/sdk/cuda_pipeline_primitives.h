// The C interface to asynchronous copies.
#include "cuda_pipeline.h"
