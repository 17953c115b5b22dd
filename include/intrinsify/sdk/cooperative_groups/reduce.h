// Reductions and prefix sums over a group.
#include "../cooperative_groups.h"

#include "../../device/detail/groups_reduce.h"
