// __half and __half2, which CUDA and HIP call by the same names.
#ifndef INTRINSIFY_SDK_COMMON_HALF_H
#define INTRINSIFY_SDK_COMMON_HALF_H

#include "../prelude.h"

#include <type_traits>

struct __align__(2) __half_raw {
  unsigned short x;
};
struct __align__(4) __half2_raw {
  unsigned short x, y;
};

#ifdef __HIP__
#define INTRINSIFY_OTHER struct __hip_bfloat16
#else
#define INTRINSIFY_OTHER struct __nv_bfloat16
#endif
#define INTRINSIFY_ONE __half
#define INTRINSIFY_TWO __half2
#define INTRINSIFY_RAW __half_raw
#define INTRINSIFY_RAW2 __half2_raw
#define INTRINSIFY_FUNCTIONS "../api/half.h"
#if defined(__CUDA_NO_HALF_CONVERSIONS__) || defined(__HIP_NO_HALF_CONVERSIONS__)
#define INTRINSIFY_CONVERSIONS 0
#else
#define INTRINSIFY_CONVERSIONS 1
#endif
#if defined(__CUDA_NO_HALF_OPERATORS__) || defined(__HIP_NO_HALF_OPERATORS__)
#define INTRINSIFY_OPERATORS 0
#else
#define INTRINSIFY_OPERATORS 1
#endif
#if defined(__CUDA_NO_HALF2_OPERATORS__) || defined(__HIP_NO_HALF_OPERATORS__)
#define INTRINSIFY_PAIR_OPERATORS 0
#else
#define INTRINSIFY_PAIR_OPERATORS 1
#endif
#include "float16.h"

#ifndef CUDA_NO_HALF
typedef __half half;
typedef __half2 half2;
#endif

#endif
