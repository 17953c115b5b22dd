// CUDA's complex numbers.
#ifndef INTRINSIFY_SDK_CUCOMPLEX_H
#define INTRINSIFY_SDK_CUCOMPLEX_H

#include "cuda_runtime.h"

#define INTRINSIFY_API(name) cu##name
#define INTRINSIFY_MAKE(name) make_cu##name
#include "common/complex.h"

#endif
