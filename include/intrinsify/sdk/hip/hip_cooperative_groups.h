// HIP's cooperative groups.
#include "../common/groups.h"
#include "hip_runtime.h"
