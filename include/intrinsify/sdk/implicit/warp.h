// HIP's shuffles, votes and reductions, which span a whole wave. Declared only. api/ has CUDA's.
#ifndef INTRINSIFY_SDK_IMPLICIT_WARP_H
#define INTRINSIFY_SDK_IMPLICIT_WARP_H
#ifdef __HIP__

__device__ void __syncwarp(unsigned = 0xffffffff);
__device__ unsigned __activemask();
__device__ unsigned __ballot_sync(unsigned, int);
__device__ int __all_sync(unsigned, int);
__device__ int __any_sync(unsigned, int);
__device__ int __uni_sync(unsigned, int);

__device__ int __all(int), __any(int);
__device__ unsigned long long __ballot(int);

#define INTRINSIFY_SHUFFLES(T)                                                                     \
  __device__ T __shfl(T, int, int = warpSize), __shfl_up(T, unsigned, int = warpSize),             \
      __shfl_down(T, unsigned, int = warpSize), __shfl_xor(T, int, int = warpSize);                \
  __device__ T __shfl_sync(unsigned, T, int, int = warpSize);                                      \
  __device__ T __shfl_up_sync(unsigned, T, unsigned, int = warpSize);                              \
  __device__ T __shfl_down_sync(unsigned, T, unsigned, int = warpSize);                            \
  __device__ T __shfl_xor_sync(unsigned, T, int, int = warpSize)
#define INTRINSIFY_EXCHANGES(T)                                                                    \
  INTRINSIFY_SHUFFLES(T);                                                                          \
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
#endif
