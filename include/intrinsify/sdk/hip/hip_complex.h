// HIP's complex numbers.
#ifndef INTRINSIFY_SDK_HIP_COMPLEX_H
#define INTRINSIFY_SDK_HIP_COMPLEX_H

#include "hip_vector_types.h"

#define INTRINSIFY_API(name) hip##name
#define INTRINSIFY_MAKE(name) make_hip##name
#include "../common/complex.h"

#endif
