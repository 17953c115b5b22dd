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
  EXPECT(ullmax(1ull << 63, 1), 1ull << 63);
  EXPECT(abs(-5), 5);
  EXPECT(llabs(-(1ll << 40)), 1ll << 40);

  EXPECT(__popc(0xf00f), 8);
  EXPECT(__popcll(~0ull), 64);
  EXPECT(__clz(0), 32);
  EXPECT(__clz(-1), 0);
  EXPECT(__clzll(0), 64);
  EXPECT(__clzll(1), 63);
  EXPECT(__ffs(0), 0);
  EXPECT(__ffs(8), 4);
  EXPECT(__ffsll(1ll << 40), 41);

  EXPECT(__mul24(0x7f800000, 2), -0x1000000);
  EXPECT(__umul24(0x7f800000, 2), 0x1000000u);
  EXPECT(__mulhi(-1, 1), -1);
  EXPECT(__umulhi(~0u, ~0u), 0xfffffffe);
#ifndef __SPIRV__ // There these are calls into the driver's library.
  EXPECT(__brev(3), 0xc0000000);
  EXPECT(__brevll(1), 1ull << 63);
  EXPECT(__mul64hi(-1, 1), -1);
  EXPECT(__umul64hi(~0ull, 4), 3u);
#endif
  EXPECT(__hadd(INT_MAX, INT_MAX), INT_MAX);
  EXPECT(__hadd(-1, -2), -2);
  EXPECT(__rhadd(-1, -2), -1);
  EXPECT(__urhadd(~0u, ~0u - 1), ~0u);
  EXPECT(__sad(INT_MIN, INT_MAX, 2), 1u);
  EXPECT(__usad(3, ~0u, 1), ~0u - 2);
  EXPECT(__funnelshift_l(0x80000000, 1, 33), 3u);
  EXPECT(__funnelshift_lc(7, 1, 33), 7u);
  EXPECT(__funnelshift_r(2, 1, 33), 0x80000001);
  EXPECT(__funnelshift_rc(7, 1, 33), 1u);

  EXPECT(__float_as_uint(-1.0f), 0xbf800000);
  EXPECT(__int_as_float(0x40000000), 2.0f);
  EXPECT(__double2hiint(-2.0), (int)0xc0000000);
  EXPECT(__double2loint(__hiloint2double(0x3ff00000, -1)), -1);
  EXPECT(__double_as_longlong(__hiloint2double(0x3ff00000, -1)), 0x3ff00000ffffffff);
  EXPECT(__float_as_uint(CUDART_NAN_F), 0x7fffffffu);

  half2 pair = __halves2half2(__ushort_as_half(1), CUDART_ONE_FP16);
  EXPECT(__half_as_ushort(__low2half(__lowhigh2highlow(pair))), 0x3c00);
  EXPECT(__half2_raw(__high2half2(pair)).x, 0x3c00);
  EXPECT(__bfloat16_as_short(__short_as_bfloat16(-2)), -2);
  EXPECT(cuCimag(cuConj(make_cuDoubleComplex(1, 2))), -2);
  done();
}
