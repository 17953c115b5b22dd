// What AMD's back end makes of conversions and exact operations: right, and no longer than that needs.
//
// RUN: intrinsify rewrite --no-sdk --target=amdgcn %s > %t.cu
// DEFINE: %{arch} =
// DEFINE: %{flags} =
// DEFINE: %{check} = intrinsify flags --target=%{arch} > %t.flags && \
// DEFINE:   clang++ @%t.flags -O2 %{flags} -S %t.cu -o - | \
// DEFINE:   FileCheck %s --implicit-check-not=v_dot2 --implicit-check-not=_f64
// REDEFINE: %{arch} = gfx90a
// RUN: %{check}
// REDEFINE: %{arch} = gfx1100
// RUN: %{check}
// REDEFINE: %{arch} = gfx942
// REDEFINE: %{flags} = -fno-hip-fp32-correctly-rounded-divide-sqrt
// RUN: %{check}

#include <cuda_fp16.h>

#define FUNCTION extern "C" __device__ __attribute__((used))

// Only the instruction clamps -5 to 0 and 1e20 to 2^32, and makes a NaN 0.
// CHECK-LABEL: {{^}}quantise:
// CHECK: v_rndne_f32
// CHECK-NOT: v_
// CHECK: v_cvt_u32_f32
// CHECK-NOT: v_
// CHECK: v_cvt_f32_u32
// CHECK-NOT: v_
// CHECK: s_setpc
FUNCTION float quantise(float x) { return (float)__float2uint_rn(x); }

// CHECK-LABEL: {{^}}centre:
// CHECK: v_cvt_i32_f32
// CHECK: v_cvt_f32_i32
FUNCTION float centre(float x) { return __float2int_rd(x) + 0.5f; }

// Constants fold to the same results: 0 + 2^32 + 0 is 0x4f800000.
// CHECK-LABEL: {{^}}folded:
// CHECK: v_mov_b32{{.*}} 0x4f800000
FUNCTION float folded() {
  return float(__float2uint_rn(-5.0f)) + float(__float2uint_rn(1e20f)) +
         float(__float2int_rd(__builtin_nanf("")));
}

// CHECK-LABEL: {{^}}weighted:
// CHECK: v_pk_
// CHECK: v_pk_
// CHECK-NOT: v_
// CHECK: v_fma_mix_f32
// CHECK-NOT: v_
// CHECK: v_fma_mix_f32
// CHECK-NOT: v_
// CHECK: s_setpc
FUNCTION float weighted(half2 x, half2 w, float sum) {
  const float2 a = __half22float2(__hmul2(x, w)), b = __half22float2(__hadd2(x, w));
  return __fmaf_rn(a.x, b.x, __fmaf_rn(a.y, b.y, sum));
}

// CHECK-LABEL: {{^}}byLanes:
// CHECK-COUNT-2: v_fma_mix_f32
FUNCTION float byLanes(half2 x, half2 w, float sum) {
  const half2 a = __hmul2(x, w), b = __hadd2(x, w);
  return fmaf(__half2float(a.x), __half2float(b.x), fmaf(__half2float(a.y), __half2float(b.y), sum));
}

// CHECK-LABEL: {{^}}quotient:
// CHECK: v_div_fixup_f32
FUNCTION float quotient(float x, float y) { return __fdiv_rn(x, y); }

// The instruction's result is corrected by its residuals.
// CHECK-LABEL: {{^}}root:
// CHECK: v_sqrt_f32
// CHECK-COUNT-2: v_fma_f32
FUNCTION float root(float x) { return __fsqrt_rn(x); }
