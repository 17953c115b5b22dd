// HIP's cooperative groups.
#include "../folded/groups.h"
#include "hip_runtime.h"
