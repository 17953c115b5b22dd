// Execution and memory space keywords, and the macros that identify the compiler.
#ifndef INTRINSIFY_SDK_IMPLICIT_KEYWORDS_H
#define INTRINSIFY_SDK_IMPLICIT_KEYWORDS_H

#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
#define __forceinline__ __inline__ __attribute__((always_inline))
#define __inline_hint__ __inline__
#define __align__(n) __attribute__((aligned(n)))
#define __builtin_align__(n) __attribute__((aligned(n)))
#define __cluster_dims__(...) __attribute__((cluster_dims(__VA_ARGS__)))
#define __maxnreg__(n)
#define __device_builtin__
#define CUDARTAPI
#define CUDART_CB

#ifdef __HIP__
#define __managed__ __attribute__((managed))
#define __grid_constant__
// The arguments after the first are hints about occupancy.
#define __launch_bounds__(threads, ...) __attribute__((amdgpu_flat_work_group_size(1, threads)))
#ifndef __HIP_PLATFORM_AMD__
#ifndef __SPIRV__
#define __HIP_PLATFORM_AMD__ 1
#endif
#endif
#else
// Clang has no managed variables in CUDA mode; device code reads them as device variables.
#define __managed__ __attribute__((device))
#define __grid_constant__ __attribute__((grid_constant))
#define __launch_bounds__(...) __attribute__((launch_bounds(__VA_ARGS__)))
#define __CUDACC__ 1
#define __CUDACC_VER_MAJOR__ 13
#define __CUDACC_VER_MINOR__ 0
#define __CUDACC_VER_BUILD__ 0
#define CUDART_VERSION 13000
// With a toolkit, Clang includes the driver's header unasked.
#define CUDA_VERSION CUDART_VERSION
#endif

#endif
