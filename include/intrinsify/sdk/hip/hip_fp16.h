// HIP's half precision.
#include "../common/half.h"
#include "hip_vector_types.h"

#ifndef __HIP__
// hipify has put this header in its place.
#include "../cuda_fp16.h"
#endif
