// Debian's HIP would multiply the bits of a lane, so the output does not build with it.
//
// RUN: intrinsify check --target gfx942 %s
// RUN: stable-rewrite gfx942 %s > %t.hip
// RUN: not clang-with-hip gfx942 %for-simulator %t.hip -o %t.bc 2>&1 | FileCheck %s
// CHECK: error: "x and y of a half2 are integers before ROCm 6.0
#include <cuda_fp16.h>

__global__ void k(const __half2 *pair, float *out) { *out = 2 * float(pair->y); }
