// hipRAND's device API.
#ifndef INTRINSIFY_SDK_HIPRAND_KERNEL_H
#define INTRINSIFY_SDK_HIPRAND_KERNEL_H

#include "../hip/hip_runtime.h"

#define INTRINSIFY_API(name) hiprand##name
#include "../common/random.h"

#endif
