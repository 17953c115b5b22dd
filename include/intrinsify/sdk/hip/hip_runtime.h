// What HIP's kernel language adds to CUDA's.
#ifndef INTRINSIFY_SDK_HIP_RUNTIME_H
#define INTRINSIFY_SDK_HIP_RUNTIME_H

#include "hip_runtime_api.h"
#include "hip_vector_types.h"

#ifdef __HIP__
typedef unsigned char uchar;
typedef unsigned long long ullong;
#else
// hipify has put this header in its place.
#include "../cuda.h"
#endif

#define HIP_KERNEL_NAME(...) __VA_ARGS__
#define HIP_DYNAMIC_SHARED(T, name) extern __shared__ T name[];
#ifdef HIP_TEMPLATE_KERNEL_LAUNCH
// The default picks one of several kernels of a name.
template <class... _Arguments, class _Kernel = void (*)(_Arguments...)>
void hipLaunchKernelGGL(_Kernel, dim3, dim3, unsigned, hipStream_t, _Arguments...);
#else
#define hipLaunchKernelGGL(kernel, ...) INTRINSIFY_LAUNCH((kernel), __VA_ARGS__)
// A second step, because the launch configuration may itself come out of a macro.
#define INTRINSIFY_LAUNCH(kernel, grid, block, bytes, stream, ...)                                 \
  kernel<<<(grid), (block), (bytes), (stream)>>>(__VA_ARGS__)
#endif

#define hipThreadIdx_x threadIdx.x
#define hipThreadIdx_y threadIdx.y
#define hipThreadIdx_z threadIdx.z
#define hipBlockIdx_x blockIdx.x
#define hipBlockIdx_y blockIdx.y
#define hipBlockIdx_z blockIdx.z
#define hipBlockDim_x blockDim.x
#define hipBlockDim_y blockDim.y
#define hipBlockDim_z blockDim.z
#define hipGridDim_x gridDim.x
#define hipGridDim_y gridDim.y
#define hipGridDim_z gridDim.z

// The rest is declared only.

template <class _Tp> __device__ unsigned long long __match_any(_Tp);
template <class _Tp> __device__ unsigned long long __match_all(_Tp, int *);
__device__ unsigned long long __ballot64(int);
__device__ unsigned long long __lanemask_lt(), __lanemask_gt(), __lanemask_eq();
__device__ unsigned __lane_id(), __smid();
__device__ unsigned __bitextract_u32(unsigned, unsigned, unsigned);
__device__ unsigned __bitinsert_u32(unsigned, unsigned, unsigned, unsigned);
__device__ long long wall_clock64();
__device__ void abort();

// Templates, because programs ported from CUDA often define these themselves.
#define INTRINSIFY_FLOAT_ATOMICS(T)                                                                \
  template <class = void> __device__ T atomicMin(T *, T);                                          \
  template <class = void> __device__ T atomicMax(T *, T);                                          \
  template <class = void> __device__ T atomicSub(T *, T);                                          \
  template <class = void> __device__ T atomicCAS(T *, T, T);                                       \
  __device__ T unsafeAtomicAdd(T *, T), safeAtomicAdd(T *, T)
INTRINSIFY_FLOAT_ATOMICS(float);
INTRINSIFY_FLOAT_ATOMICS(double);
#undef INTRINSIFY_FLOAT_ATOMICS
template <class = void> __device__ double atomicExch(double *, double);
__device__ void atomicAddNoRet(float *, float);

#endif
