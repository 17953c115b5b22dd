// cuRAND's device API.
#ifndef INTRINSIFY_SDK_CURAND_KERNEL_H
#define INTRINSIFY_SDK_CURAND_KERNEL_H

#include "curand.h"

#define INTRINSIFY_API(name) curand##name
#include "common/random.h"

#endif
