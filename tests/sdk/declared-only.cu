// What is subtle has no definition, so that using it unrewritten fails to link.
//
// RUN: clang++ $(intrinsify flags --target gfx942) -O2 -S -emit-llvm %s -o - | FileCheck %s

#include <cuda_fp16.h>

// CHECK-DAG: declare {{.*}}__shfl_xor_sync
// CHECK-DAG: declare {{.*}}__fmul_rn
// CHECK-DAG: declare {{.*}}__float2int_rz
// CHECK-DAG: declare {{.*}}__hfma
// CHECK-DAG: declare {{.*}}__ldcg
__global__ void kernel(float *f, half *h) {
  f[0] = __float2int_rz(__fmul_rn(__shfl_xor_sync(~0u, f[0], 1), __ldcg(f + 1)));
  h[0] = __hfma(h[0], h[1], h[2]);
}
