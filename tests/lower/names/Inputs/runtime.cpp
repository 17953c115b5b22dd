// What HIP's runtime says of a machine with one gfx942.
#include <hip/hip_runtime_api.h>

hipError_t hipGetDeviceProperties(hipDeviceProp_t *all, int) {
  all->warpSize = 64;
  all->major = 9;
  all->minor = 4;
  all->maxThreadsPerBlock = 1024;
  return hipSuccess;
}

hipError_t hipDeviceGetAttribute(int *value, hipDeviceAttribute_t which, int device) {
  if (device != 0)
    return hipErrorInvalidDevice;
  *value = which == hipDeviceAttributeWarpSize                 ? 64
           : which == hipDeviceAttributeComputeCapabilityMajor ? 9
           : which == hipDeviceAttributeComputeCapabilityMinor ? 4
                                                               : 1024;
  return hipSuccess;
}
