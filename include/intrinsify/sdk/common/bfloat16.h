// bfloat16 and its pair.
#ifndef INTRINSIFY_SDK_COMMON_BFLOAT16_H
#define INTRINSIFY_SDK_COMMON_BFLOAT16_H

#include "half.h"

// The types have the name that the language's own SDK gives them, which kernels' symbols carry.
// The other vendor's names are aliases.
#ifdef __HIP__
#define INTRINSIFY_ONE __hip_bfloat16
#define INTRINSIFY_TWO __hip_bfloat162
#define INTRINSIFY_RAW __hip_bfloat16_raw
#define INTRINSIFY_RAW2 __hip_bfloat162_raw
#else
#define INTRINSIFY_ONE __nv_bfloat16
#define INTRINSIFY_TWO __nv_bfloat162
#define INTRINSIFY_RAW __nv_bfloat16_raw
#define INTRINSIFY_RAW2 __nv_bfloat162_raw
#endif

struct __align__(2) INTRINSIFY_RAW {
  unsigned short x;
};
struct __align__(4) INTRINSIFY_RAW2 {
  unsigned short x, y;
};

#ifdef __HIP__
typedef struct __hip_bfloat16 __nv_bfloat16;
typedef struct __hip_bfloat162 __nv_bfloat162;
typedef __hip_bfloat16_raw __nv_bfloat16_raw;
typedef __hip_bfloat162_raw __nv_bfloat162_raw;
#endif

#define INTRINSIFY_OTHER __half
#define INTRINSIFY_FUNCTIONS "../api/bfloat16.h"
#if defined(__CUDA_NO_BFLOAT16_CONVERSIONS__)
#define INTRINSIFY_CONVERSIONS 0
#else
#define INTRINSIFY_CONVERSIONS 1
#endif
#if defined(__CUDA_NO_BFLOAT16_OPERATORS__)
#define INTRINSIFY_OPERATORS 0
#else
#define INTRINSIFY_OPERATORS 1
#endif
#if defined(__CUDA_NO_BFLOAT162_OPERATORS__)
#define INTRINSIFY_PAIR_OPERATORS 0
#else
#define INTRINSIFY_PAIR_OPERATORS 1
#endif
#include "float16.h"

#endif
