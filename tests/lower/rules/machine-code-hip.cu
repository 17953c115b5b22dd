// HIP's own classes convert with plain casts, which the back end cancels in a round trip.
//
// REQUIRES: hip
// RUN: intrinsify rewrite -q --no-sdk --target=gfx90a %s > %t.hip
// RUN: clang++ --offload-arch=gfx90a --rocm-path=/usr -nogpulib -D__HIP_PLATFORM_AMD__ \
// RUN:   -D__AMDGCN_WAVEFRONT_SIZE=64 '-D__llvm_amdgcn_rcp_f16(x)=(x)' \
// RUN:   '-D__llvm_amdgcn_rcp_2f16(x)=(x)' -I %build/include --cuda-device-only -O2 -S %t.hip -o - | \
// RUN:   FileCheck %s --implicit-check-not=v_trunc --implicit-check-not=v_dot2

#include <cuda_fp16.h>

#define FUNCTION extern "C" __device__ __attribute__((used))

// CHECK-LABEL: {{^}}word:
// CHECK: v_cvt_u32_f32
FUNCTION half word(half x) { return half(unsigned(x)); }

// CHECK-LABEL: {{^}}halfWord:
// CHECK: v_cvt_i32_f32
// CHECK: v_med3_i32
FUNCTION half halfWord(half x) { return half(static_cast<unsigned short>(x)); }

// CHECK-LABEL: {{^}}weighted:
// CHECK-COUNT-2: v_fma_mix_f32
FUNCTION float weighted(half2 x, half2 w, float sum) {
  const half2 a = x * w, b = x + w;
  return __fmaf_rn(__low2half(a), __low2half(b), __fmaf_rn(__high2half(a), __high2half(b), sum));
}
