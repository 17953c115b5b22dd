// HIP's half precision.
#include "../folded/half.h"
#include "hip_vector_types.h"
