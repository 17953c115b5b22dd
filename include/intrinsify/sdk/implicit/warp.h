// Old shuffles, votes and reductions. Declared only: their meaning depends on the width of a warp.
#ifndef INTRINSIFY_SDK_IMPLICIT_WARP_H
#define INTRINSIFY_SDK_IMPLICIT_WARP_H

__device__ void __syncwarp(unsigned = 0xffffffff);
__device__ unsigned __activemask();
__device__ unsigned __ballot_sync(unsigned, int);
__device__ int __all_sync(unsigned, int);
__device__ int __any_sync(unsigned, int);
__device__ int __uni_sync(unsigned, int);

// The forms without a mask are HIP's, and those of CUDA code from before Volta.
__device__ int __all(int), __any(int);
#ifdef __HIP__
__device__ unsigned long long __ballot(int);
#else
__device__ unsigned __ballot(int);
#endif

#define INTRINSIFY_EXCHANGES(T)                                                                    \
  __device__ T __shfl(T, int, int = warpSize), __shfl_up(T, unsigned, int = warpSize),             \
      __shfl_down(T, unsigned, int = warpSize), __shfl_xor(T, int, int = warpSize);                \
  __device__ unsigned __match_any_sync(unsigned, T);                                               \
  __device__ unsigned __match_all_sync(unsigned, T, int *)
INTRINSIFY_EXCHANGES(int);
INTRINSIFY_EXCHANGES(unsigned);
INTRINSIFY_EXCHANGES(long);
INTRINSIFY_EXCHANGES(unsigned long);
INTRINSIFY_EXCHANGES(long long);
INTRINSIFY_EXCHANGES(unsigned long long);
INTRINSIFY_EXCHANGES(float);
INTRINSIFY_EXCHANGES(double);
#undef INTRINSIFY_EXCHANGES

__device__ int __reduce_add_sync(unsigned, int), __reduce_min_sync(unsigned, int),
    __reduce_max_sync(unsigned, int);
__device__ unsigned __reduce_add_sync(unsigned, unsigned), __reduce_min_sync(unsigned, unsigned),
    __reduce_max_sync(unsigned, unsigned), __reduce_and_sync(unsigned, unsigned),
    __reduce_or_sync(unsigned, unsigned), __reduce_xor_sync(unsigned, unsigned);

#endif
