// Cooperative groups, which CUDA and HIP call by the same names.
#include "../prelude.h"

#include "../../device/detail/groups.h"
