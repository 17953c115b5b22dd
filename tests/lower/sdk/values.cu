// The definitions compute what CUDA documents. Each comparison folds, so a call to `wrong`
// survives only for a wrong value, and its argument is the line.
//
// DEFINE: %{fold} = -O2 -S -emit-llvm %s -o - | FileCheck %s
// RUN: clang++ $(intrinsify flags --target sm_80) %{fold}
// RUN: clang++ $(intrinsify flags --target gfx942) %{fold}
// RUN: clang++ $(intrinsify flags --target spirv64) %{fold}

#include <cuComplex.h>
#include <cuda_bf16.h>
#include <math_constants.h>

extern "C" __device__ void wrong(int), done();
#define EXPECT(actual, expected)                                                                   \
  if ((actual) != (expected))                                                                      \
  wrong(__LINE__)

// CHECK-LABEL: define {{.*}} @values(
// CHECK-NOT: @wrong
// CHECK: call {{.*}} @done
extern "C" __global__ void values() {
  EXPECT(min(-1, 1), -1);
  EXPECT(min(-1, 1u), 1u);
  EXPECT(max(1ul, -1l), ~0ul);
  EXPECT(abs(-5), 5);
  EXPECT(__builtin_bit_cast(unsigned, CUDART_NAN_F), 0x7fffffffu);

  half2 pair = __halves2half2(__ushort_as_half(1), CUDART_ONE_FP16);
  EXPECT(__half_as_ushort(__low2half(__lowhigh2highlow(pair))), 0x3c00);
  EXPECT(__half2_raw(__high2half2(pair)).x, 0x3c00);
  EXPECT(__bfloat16_as_short(__short_as_bfloat16(-2)), -2);
  EXPECT(cuCimag(cuConj(make_cuDoubleComplex(1, 2))), -2);
  done();
}
