// What HIP programs count on, with no #include and no SDK.
// RUN: intrinsify check --no-sdk --target gfx942 %s 2>&1 | count 0

#include <hip/hip_fp8.h>

// HIP lacks this one.
inline __device__ __hip_bfloat162 __float2bfloat162_rn(float x) {
  return {__float2bfloat16(x), __float2bfloat16(x)};
}

template <class Op> __global__ void pack(uchar *bytes, __hip_fp8x4_e4m3_fnuz *quads, Op op) {
  using Format = __hip_fp8_e5m2;
  HIP_DYNAMIC_SHARED(float, values)
  *bytes = __hip_cvt_float_to_fp8(op(*values), Format::__default_saturation,
                                  Format::__default_interpret);
  *quads = __hip_fp8x4_e4m3_fnuz(__float2bfloat162_rn(1), __float2bfloat162_rn(2));
}

__global__ void clear(__half2 *pairs) { *pairs = __half2(0); }

void launch() {
  auto twice = [] __device__(float x) { return x + x; };
  hipLaunchKernelGGL(pack, 1, 1, 4, hipStreamDefault, nullptr, nullptr, twice);
}
