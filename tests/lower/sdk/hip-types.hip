// Where HIP differs from CUDA. hip.test holds the same assertions against the real headers.
//
// RUN: clang++ $(intrinsify flags --target gfx942) -std=c++11 -fsyntax-only %s
// RUN: clang++ $(intrinsify flags --target spirv64) -std=c++20 -fsyntax-only %s

#include <hip/hip_runtime.h>

#include <hip/hip_complex.h>
#include <hip/hip_fp16.h>
#include <type_traits>

#define TYPE(T, ...)                                                                               \
  static_assert(std::is_same<T, std::decay<decltype(__VA_ARGS__)>::type>::value, #__VA_ARGS__)

static_assert(sizeof(double4) == 32 && alignof(double4) == 32, "");
static_assert(sizeof(float3) == 12 && alignof(float3) == 4, "");
static_assert(sizeof(half2) == 4 && alignof(half2) == 4, "");
static_assert(hipMemcpyDeviceToHost == 2 && hipErrorNotReady == 600, "");

__global__ void kernel(float4 v, uint2 u, half h, half2 pair, float f, hipFloatComplex z) {
  TYPE(float4, v + v);
  TYPE(float4, 2.0 * v);
  TYPE(float4, v /= 2);
  TYPE(uint2, u ^ u);
  TYPE(bool, u == u);
  TYPE(float4, HIP_vector_type<float, 4>());
  TYPE(float, __shfl_down(f, 1));
  TYPE(unsigned long long, __ballot(1));
  TYPE(float, atomicMax(&f, f));
  TYPE(half, h * h);
  TYPE(float2, __half22float2(pair));
  TYPE(float2, hipCmulf(z, z));
}
