// CUDA's cooperative groups, whose warps have 32 lanes. Takes the place of <cooperative_groups.h>.
#pragma once
#pragma GCC system_header
#define INTRINSIFY_CUDA_GROUPS

#include "vendor/runtime.h"

#if defined(INTRINSIFY_CUDA_HEADERS)
#include <cooperative_groups.h>
#elif defined(INTRINSIFY_STAND_IN_HEADERS)
#include "../sdk/cooperative_groups.h"
#elif defined(__HIP__)
// HIP's groups span a wave. They keep their namespace for the libraries that have included them,
// and from here on its name stands for ours.
#if __has_include(<hip/hip_cooperative_groups.h>)
#include <hip/hip_cooperative_groups.h>
#endif
#define cooperative_groups intrinsify_groups

#include "warp.h"

#include "detail/groups.h"
#endif
