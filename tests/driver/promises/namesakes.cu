// RUN: stable-rewrite sm_80 %s | %lines %s
#include <algorithm>
#include <cuda_fp16.h>

__device__ float3 fmaxf(float3 a, float3 b);
namespace mine {
__device__ float exp(float x) { return x; }
__device__ float powf(float x, float y) {
  return pow(x, 2.5);
  // CHECK: return pow(x, 2.5);
}
} // namespace mine
struct Vector {
  __device__ float norm(int, const float *) const;
  __device__ float length(const float *p) const { return norm(3, p); }
  // CHECK: __device__ float length(const float *p) const { return norm(3, p); }
};

__device__ constexpr float folded(float x) { return x > 0 ? x : fabsf(x); }
// CHECK: __device__ constexpr float folded(float x) { return x > 0 ? x : fabsf(x); }

__device__ void kernel(float *y, float3 *v, __half h, float x) {
  v[0] = fmaxf(v[1], v[2]);
  // CHECK: v[0] = fmaxf(v[1], v[2]);
  y[0] = fmaxf(x, 0) + mine::exp(x) + std::max(x, 0.0f);
  // CHECK: y[0] = __nv_fmaxf(x, 0) + mine::exp(x) + std::max(x, 0.0f);
  y[1] = expf(h);
  // CHECK: y[1] = __nv_expf(h);
  decltype(sinf(x)) size = sizeof(cosf(x));
  // CHECK: decltype(sinf(x)) size = sizeof(cosf(x));
  auto tan = [](float a) { return a; };
  y[2] = tan(x);
  // CHECK: y[2] = tan(x);
}
