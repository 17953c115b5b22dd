// HIP's headers take integers of two types to double. That is no float code, with or without them.
// RUN: stable-rewrite portable %s | %lines %s
// RUN: intrinsify check %s

#include <hip/hip_runtime.h>

__global__ void rectify(signed char *bytes) { *bytes = max(*bytes, 0); }
// CHECK: __global__ void rectify(signed char *bytes) { *bytes = max(*bytes, 0); }
