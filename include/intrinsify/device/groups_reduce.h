// Takes the place of <cooperative_groups/reduce.h> and <cooperative_groups/scan.h>.
#pragma once
#pragma GCC system_header

#include "groups.h"

#if defined(INTRINSIFY_CUDA_HEADERS)
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
#elif defined(INTRINSIFY_STAND_IN_HEADERS) || defined(__HIP__)
#include "detail/groups_reduce.h"
#endif
