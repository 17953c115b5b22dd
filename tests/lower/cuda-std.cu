// Calls through cuda::std:: are fixed and lowered as those through std:: are.
//
// RUN: stable-rewrite portable %s | %lines %s --check-prefix=FIXED
// RUN: stable-rewrite gfx942 %s | %lines %s --check-prefix=AMD
#include <cuda/std/cmath>
// AMD: #include <intrinsify/device/cmath.h>

__device__ float lowered(float x) { return cuda::std::sin(x); }
// AMD: __device__ float lowered(float x) { return __ocml_sin_f32(x); }

__device__ float promoted(float x) { return ::cuda::std::fmax(x, 0.0); }
// FIXED: __device__ float promoted(float x) { return ::cuda::std::fmax(x, 0.0f); }
// AMD: __device__ float promoted(float x) { return __builtin_fmaxf(x, 0.0f); }

__device__ double narrowed(double x) { return cuda::std::expf(x); }
// FIXED: __device__ double narrowed(double x) { return cuda::std::exp(x); }

float onHost(float x) { return cuda::std::fmax(x, 0.0); }
// AMD: float onHost(float x) { return cuda::std::fmax(x, 0.0); }
