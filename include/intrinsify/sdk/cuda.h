// The common parts of the driver API. Most programs include this header for the runtime API.
#ifndef INTRINSIFY_SDK_CUDA_H
#define INTRINSIFY_SDK_CUDA_H

#include "cuda_runtime.h"

#define CUDA_VERSION CUDART_VERSION

typedef uint32_t cuuint32_t;
typedef uint64_t cuuint64_t;
typedef int CUdevice;
typedef unsigned long long CUdeviceptr, CUtexObject, CUsurfObject;
typedef struct CUctx_st *CUcontext;
typedef struct CUmod_st *CUmodule;
typedef struct CUfunc_st *CUfunction;
typedef cudaStream_t CUstream;
typedef cudaEvent_t CUevent;
typedef enum cudaError_enum { CUDA_SUCCESS } CUresult;

typedef enum CUdevice_attribute_enum {
  CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK = 1,
  CU_DEVICE_ATTRIBUTE_WARP_SIZE = 10,
  CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT = 16,
  CU_DEVICE_ATTRIBUTE_INTEGRATED = 18,
  CU_DEVICE_ATTRIBUTE_COMPUTE_MODE = 20,
  CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR = 75,
  CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR = 76,
  CU_DEVICE_ATTRIBUTE_VIRTUAL_ADDRESS_MANAGEMENT_SUPPORTED = 102,
  CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED = 102,
  CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR_SUPPORTED = 103,
  CU_DEVICE_ATTRIBUTE_GENERIC_COMPRESSION_SUPPORTED = 107
} CUdevice_attribute;

// Host code only has to parse.
CUresult cuInit(...), cuGetErrorName(...), cuGetErrorString(...), cuDeviceGet(...),
    cuDeviceGetCount(...), cuDeviceGetName(...), cuDeviceGetAttribute(...), cuCtxCreate(...),
    cuCtxDestroy(...), cuCtxGetCurrent(...), cuCtxSetCurrent(...), cuCtxGetDevice(...),
    cuCtxSynchronize(...), cuModuleLoad(...), cuModuleLoadData(...), cuModuleGetFunction(...),
    cuModuleGetGlobal(...), cuLaunchKernel(...), cuMemAlloc(...), cuMemFree(...), cuMemcpyHtoD(...),
    cuMemcpyDtoH(...), cuDeviceComputeCapability(...);

// Kernels take this by value.
typedef struct __align__(64) CUtensorMap_st {
  cuuint64_t opaque[16];
} CUtensorMap;

#endif
