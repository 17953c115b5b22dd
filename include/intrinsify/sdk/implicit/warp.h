// HIP's shuffles, votes and reductions, which span a whole wave. Declared only. api/ has CUDA's.
#ifndef INTRINSIFY_SDK_IMPLICIT_WARP_H
#define INTRINSIFY_SDK_IMPLICIT_WARP_H
#ifdef __HIP__

#include "masked_warp.h"

__device__ int __all(int), __any(int);
__device__ unsigned long long __ballot(int);

#define INTRINSIFY_SHUFFLES(T)                                                                     \
  __device__ T __shfl(T, int, int = warpSize), __shfl_up(T, unsigned, int = warpSize),             \
      __shfl_down(T, unsigned, int = warpSize), __shfl_xor(T, int, int = warpSize)
INTRINSIFY_SHUFFLES(int);
INTRINSIFY_SHUFFLES(unsigned);
INTRINSIFY_SHUFFLES(long);
INTRINSIFY_SHUFFLES(unsigned long);
INTRINSIFY_SHUFFLES(long long);
INTRINSIFY_SHUFFLES(unsigned long long);
INTRINSIFY_SHUFFLES(float);
INTRINSIFY_SHUFFLES(double);

#endif
#endif
