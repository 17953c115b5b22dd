// The HIP runtime API.
#ifndef INTRINSIFY_SDK_HIP_RUNTIME_API_H
#define INTRINSIFY_SDK_HIP_RUNTIME_API_H

#include "../prelude.h"

#define HIP_VERSION_MAJOR 6
#define HIP_VERSION_MINOR 4
#define HIP_VERSION_PATCH 0
#define HIP_VERSION 60400000

typedef struct ihipStream_t *hipStream_t;
typedef struct ihipEvent_t *hipEvent_t;
typedef struct ihipGraph *hipGraph_t;
typedef struct hipGraphNode *hipGraphNode_t;
typedef struct hipGraphExec *hipGraphExec_t;
typedef struct ihipMemPoolHandle_t *hipMemPool_t;
typedef void *hipDeviceptr_t;
typedef int hipDevice_t;

#define INTRINSIFY_API(name) hip##name
#define INTRINSIFY_MAKE(name) make_hip##name
#define INTRINSIFY_DEVICE_PROP hipDeviceProp_t
#include "../common/runtime_types.h"

#include "../common/runtime_functions.h"
#undef INTRINSIFY_DEVICE_PROP
#undef INTRINSIFY_MAKE
#undef INTRINSIFY_API

typedef hipFuncCache hipFuncCache_t;
typedef hipLimit hipLimit_t;
constexpr hipError_t hipErrorOutOfMemory = hipErrorMemoryAllocation;

enum hipDataType {
  HIP_R_32F = 0,
  HIP_R_64F = 1,
  HIP_R_16F = 2,
  HIP_R_8I = 3,
  HIP_C_32F = 4,
  HIP_C_64F = 5,
  HIP_R_32I = 10,
  HIP_R_16BF = 14
};

// Only host code reads these, so they do not have HIP's values.
enum hipDeviceAttribute_t {
  hipDeviceAttributeClockRate,
  hipDeviceAttributeComputeCapabilityMajor,
  hipDeviceAttributeComputeCapabilityMinor,
  hipDeviceAttributeConcurrentManagedAccess,
  hipDeviceAttributeCooperativeLaunch,
  hipDeviceAttributeL2CacheSize,
  hipDeviceAttributeManagedMemory,
  hipDeviceAttributeMaxBlockDimX,
  hipDeviceAttributeMaxGridDimX,
  hipDeviceAttributeMaxSharedMemoryPerBlock,
  hipDeviceAttributeMaxThreadsPerBlock,
  hipDeviceAttributeMaxThreadsPerMultiProcessor,
  hipDeviceAttributeMemoryBusWidth,
  hipDeviceAttributeMemoryClockRate,
  hipDeviceAttributeMultiprocessorCount,
  hipDeviceAttributeWarpSize
};
hipError_t hipDeviceGetAttribute(int *, hipDeviceAttribute_t, int);
hipError_t hipDeviceComputeCapability(int *, int *, hipDevice_t);

constexpr unsigned hipHostMallocDefault = 0, hipHostMallocPortable = 1, hipHostMallocMapped = 2,
                   hipHostMallocWriteCombined = 4, hipHostMallocCoherent = 0x40000000,
                   hipHostMallocNonCoherent = 0x80000000;
template <class _Tp> hipError_t hipHostMalloc(_Tp **, size_t, unsigned = 0);
hipError_t hipHostFree(void *);
hipError_t hipMemcpyHtoD(void *, const void *, size_t);
hipError_t hipMemcpyDtoH(void *, const void *, size_t);
hipError_t hipMemcpyDtoD(void *, const void *, size_t);

// Programs pass this flag as a stream too, which takes a literal 0.
#define hipStreamDefault 0
#define hipStreamPerThread ((hipStream_t)2)
#define HIP_SYMBOL(symbol) symbol

#endif
