// HIP's half precision.
#include "../common/half.h"
#include "hip_vector_types.h"
