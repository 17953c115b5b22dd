// The driver API's older way to ask for an architecture. See properties.h.
#pragma once
#pragma GCC system_header

#include "properties.h"

#ifdef INTRINSIFY_HIP_HEADERS
#define INTRINSIFY_MAJOR hipDeviceAttributeComputeCapabilityMajor
#define INTRINSIFY_MINOR hipDeviceAttributeComputeCapabilityMinor
#else
#include <cuda.h>
#define INTRINSIFY_MAJOR CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR
#define INTRINSIFY_MINOR CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR
#endif

template <int _Architecture>
auto intrinsify_deviceComputeCapability(int *__major, int *__minor, int __device) {
  const auto __error =
      intrinsify_deviceGetAttribute<_Architecture>(__major, INTRINSIFY_MAJOR, __device);
  return __error
             ? __error
             : intrinsify_deviceGetAttribute<_Architecture>(__minor, INTRINSIFY_MINOR, __device);
}

#undef INTRINSIFY_MINOR
#undef INTRINSIFY_MAJOR
