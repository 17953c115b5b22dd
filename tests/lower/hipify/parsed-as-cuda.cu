// hipify-clang parses the output for AMD as CUDA, for the host, with NVIDIA's headers.
// REQUIRES: nvcc
// RUN: intrinsify rewrite -q --target gfx942 %s >%t.cu
// DEFINE: %{parse} = clang++ --cuda-host-only --cuda-path=%cuda -I %build/include -w -fsyntax-only
// RUN: %{parse} -include intrinsify/sdk/builtins.h %t.cu
// RUN: not %{parse} %t.cu 2>&1 | FileCheck %s
// CHECK: undeclared identifier '__ocml_sin_f32'

#include <cuda_bf16.h>

__global__ void wave(__nv_bfloat16 *out, float x) {
  asm("ex2.approx.f32 %0, %0;" : "+f"(x));
  *out = __float2bfloat16(__shfl_xor_sync(~0u, sinf(x) + __log2f(x), 1));
}
