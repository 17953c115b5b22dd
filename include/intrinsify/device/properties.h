// What the host learns about a device. Rewritten kernels have warps of 32 lanes, and the branches
// of the architecture that was read, so these report that in place of the wave and AMD's version.
//
// `_Architecture` is a value of __CUDA_ARCH__. The argument's type picks the runtime, so a call is
// right before and after hipify.
#pragma once
#pragma GCC system_header

#include "vendor/runtime.h"

#define INTRINSIFY_PROPERTIES(get)                                                                 \
  template <int _Architecture, class _Properties>                                                  \
  auto intrinsify_getDeviceProperties(_Properties *__all, int __device)                            \
      -> decltype(get(__all, __device)) {                                                          \
    const auto __error = get(__all, __device);                                                     \
    if (!__error) {                                                                                \
      __all->warpSize = 32;                                                                        \
      __all->major = _Architecture / 100;                                                          \
      __all->minor = _Architecture / 10 % 10;                                                      \
    }                                                                                              \
    return __error;                                                                                \
  }
INTRINSIFY_PROPERTIES(cudaGetDeviceProperties)
INTRINSIFY_PROPERTIES(hipGetDeviceProperties)
#undef INTRINSIFY_PROPERTIES

#define INTRINSIFY_ATTRIBUTE(get, warp, first, second)                                             \
  template <int _Architecture, class _Attribute>                                                   \
  auto intrinsify_deviceGetAttribute(int *__value, _Attribute __which, int __device)               \
      -> decltype(void(_Attribute::warp), get(__value, __which, __device)) {                       \
    const auto __error = get(__value, __which, __device);                                          \
    if (!__error)                                                                                  \
      *__value = __which == _Attribute::warp     ? 32                                              \
                 : __which == _Attribute::first  ? _Architecture / 100                             \
                 : __which == _Attribute::second ? _Architecture / 10 % 10                         \
                                                 : *__value;                                       \
    return __error;                                                                                \
  }
INTRINSIFY_ATTRIBUTE(cudaDeviceGetAttribute, cudaDevAttrWarpSize, cudaDevAttrComputeCapabilityMajor,
                     cudaDevAttrComputeCapabilityMinor)
INTRINSIFY_ATTRIBUTE(cuDeviceGetAttribute, CU_DEVICE_ATTRIBUTE_WARP_SIZE,
                     CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR,
                     CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR)
INTRINSIFY_ATTRIBUTE(hipDeviceGetAttribute, hipDeviceAttributeWarpSize,
                     hipDeviceAttributeComputeCapabilityMajor,
                     hipDeviceAttributeComputeCapabilityMinor)
#undef INTRINSIFY_ATTRIBUTE
