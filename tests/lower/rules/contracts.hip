// Where the obvious builtin would compute something else than CUDA documents.
//
// DEFINE: %{compile} = clang++ --cuda-device-only -nogpuinc -nogpulib -O2 -S -emit-llvm \
// DEFINE:   -Wno-unknown-cuda-version -I %build/include -o -
// RUN: %{compile} -x hip --offload-arch=gfx942 %s | FileCheck %s --check-prefixes=AMD
// RUN: %{compile} -x hip --offload=spirv64 %s | FileCheck %s --check-prefixes=SPIRV
// RUN: %{compile} -x cuda --offload-arch=sm_70 %s | FileCheck %s --check-prefixes=NV,SM70
// RUN: %{compile} -x cuda --offload-arch=sm_80 %s | FileCheck %s --check-prefixes=NV,SM80

#include <intrinsify/device/math.h>

#define FUNCTION extern "C" __attribute__((device, used))

// AMD-LABEL: @accurateExp(
// AMD: @llvm.exp.f32(
FUNCTION float accurateExp(float x) { return intrinsify_expf(x); }

// llvm.sin and llvm.pow become the hardware approximations.
// AMD-LABEL: @accurateSin(
// AMD: @__ocml_sin_f32(
// AMD: @__ocml_pow_f32(
FUNCTION float accurateSin(float x) { return intrinsify_powf(intrinsify_sinf(x), x); }

// AMD-LABEL: @logDifference(
// AMD-COUNT-2: @__ocml_log_f32(
FUNCTION float logDifference(float p, float q) { return intrinsify_logf(p) - intrinsify_logf(q); }

// NV-LABEL: @roundedRoot(
// NV: @llvm.sqrt.f32(
FUNCTION float roundedRoot(float x) { return intrinsify_sqrtf(x); }

// SPIRV-LABEL: @exactRemainder(
// SPIRV: __spirv_ocl_fmod
// NV-LABEL: @exactRemainder(
// NV: @__nv_fmodf(
FUNCTION float exactRemainder(float x, float y) { return intrinsify_fmodf(x, y); }

// AMD-LABEL: @saturateNan(
// AMD: ret float 0.000000e+00
// SPIRV-LABEL: @saturateNan(
// SPIRV: ret float 0.000000e+00
FUNCTION float saturateNan() { return intrinsify_saturatef(__builtin_nanf("")); }

// AMD-LABEL: @saturateNegativeZero(
// AMD: ret float 0.000000e+00
// SPIRV-LABEL: @saturateNegativeZero(
// SPIRV: ret float 0.000000e+00
FUNCTION float saturateNegativeZero() { return intrinsify_saturatef(-0.0f); }

// AMD-LABEL: @exponentOfNan(
// AMD: ret i32 -2147483648
// SPIRV-LABEL: @exponentOfNan(
// SPIRV: ret i32 -2147483648
FUNCTION int exponentOfNan() { return intrinsify_ilogbf(__builtin_nanf("")); }

// 2^32 would wrap to an exponent of zero.
// AMD-LABEL: @hugeScale(
// AMD: ret float 0x7FF0000000000000
FUNCTION float hugeScale() { return intrinsify_scalblnf(1.0f, 1L << 32); }

// llvm.amdgcn.exp2 would flush a subnormal result.
// AMD-LABEL: @fastPower(
// AMD: @llvm.log2.f32(
// AMD: @llvm.exp2.f32(
FUNCTION float fastPower(float x, float y) { return intrinsify_fast_powf(x, y); }

// NV-LABEL: @fastTanh(
// SM70: @__nv_tanhf(
// SM80: tanh.approx.f32
FUNCTION float fastTanh(float x) { return intrinsify_fast_tanhf(x); }
