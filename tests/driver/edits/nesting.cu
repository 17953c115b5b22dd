// Edits of different kinds in one expression nest, and keep tokens apart.
//
// RUN: stable-rewrite gfx942 %s --precision=relaxed | %lines %s
// RUN: intrinsify rewrite -q --no-sdk --target gfx942 %s -o %t.cu
// RUN: clang++ $(intrinsify flags --target gfx942) -DSTD_PASS -fsyntax-only %t.cu

__global__ void inCast(float *y, float x) { y[0] = x * (M_PI * M_E / warpSize); }
// CHECK: __global__ void inCast(float *y, float x) { y[0] = x * (float(M_PI * M_E / 32)); }

__global__ void inForm(float *y, const float *a) { y[0] = pow(a[warpSize - 1], 2); }
// CHECK: __global__ void inForm(float *y, const float *a) { y[0] = a[32 - 1] * a[32 - 1]; }

__device__ float afterWord(float x) { return::expf(x); }
// CHECK: __device__ float afterWord(float x) { return __builtin_expf(x); }

// A qualifier that is empty here may be a namespace in another pass.
#ifdef STD_PASS
#define NS std
#define MINE mine
namespace mine { __device__ float expf(float); }
#else
#define NS
#define MINE
#endif
__global__ void emptyPrefix(float *y) { y[0] = NS::exp(y[0]) + NS ::sqrt(y[1]); }
// CHECK: __global__ void emptyPrefix(float *y) { y[0] = __builtin_expf(y[0]) + __builtin_sqrtf(y[1]); }
__global__ void otherPrefix(float *y) { y[0] = MINE::expf(y[0]); }
// CHECK: __global__ void otherPrefix(float *y) { y[0] = MINE::expf(y[0]); }
