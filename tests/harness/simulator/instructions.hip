// The models give the answers of the ISA guides, and of the AMD back end where it is not the host's.
//
// REQUIRES: simulator, ocml
// DEFINE: %{arch} =
// DEFINE: %{flags} =
// DEFINE: %{check} = intrinsify flags --target=%{arch} > %t.flags && \
// DEFINE:   clang++ @%t.flags --offloadlib --rocm-device-lib-path=%ocml -frecord-command-line \
// DEFINE:     %{flags} -emit-llvm -c %s -o %t.bc && \
// DEFINE:   launch-kernel %t.bc 1 1 integers fusing to_integer extremes narrow every_narrow \
// DEFINE:     transcendental directed fp8 memory
// REDEFINE: %{arch} = gfx942
// REDEFINE: %{flags} = -O0
// RUN: %{check}
// REDEFINE: %{arch} = gfx950
// REDEFINE: %{flags} = -O2
// RUN: %{check}
// REDEFINE: %{arch} = gfx1200
// REDEFINE: %{flags} = -O2 -ffp-contract=fast -DALWAYS_FUSES
// RUN: %{check}

#include "Inputs/expect.h"

template <class T> using Pair = T __attribute__((ext_vector_type(2)));
using Half = _Float16;
constexpr float infinity = __builtin_inff(), notANumber = __builtin_nanf("");

KERNEL(integers) {
  const unsigned high = opaque(0x88776655u), low = opaque(0x4433a211u);
  EXPECT(__builtin_amdgcn_perm(high, low, opaque(0x07040300)), 0x88554411);
  EXPECT(__builtin_amdgcn_perm(high, low, opaque(0x0b0a0908)), 0xff0000ff);
  EXPECT(__builtin_amdgcn_perm(high, low, opaque(0x0c0dff0c)), 0x00ffff00);
  EXPECT(__builtin_amdgcn_alignbit(high, low, opaque(36)), 0x54433a21);
  EXPECT(__builtin_amdgcn_alignbyte(high, low, opaque(5)), 0x554433a2);
  EXPECT(__builtin_amdgcn_ubfe(low, opaque(8), opaque(8)), 0xa2);
  EXPECT(__builtin_amdgcn_sbfe(low, opaque(8), opaque(8)), 0xffffffa2);
  EXPECT(__builtin_amdgcn_sbfe(high, opaque(28), opaque(8)), -8);
  EXPECT(__builtin_amdgcn_ubfe(low, opaque(0), opaque(32)), 0);
  EXPECT(__builtin_amdgcn_lerp(opaque(0xffff0101), 0xfefe0202, 0x01000201), 0xfffe0102);
  EXPECT(__builtin_amdgcn_sad_u8(opaque(0xff000102), 0x00ff0201, 10), 522);
  EXPECT(__builtin_amdgcn_sad_u16(opaque(0xffff0001), 0x00000003, 1), 0x10002);
  EXPECT(__builtin_amdgcn_udot4(opaque(0xff000002), 0x02000003, ~0u, false), 515);
  EXPECT(__builtin_amdgcn_udot4(opaque(0xff000002), 0x02000003, ~0u, true), ~0u);
#ifdef __GFX9__
  EXPECT(__builtin_amdgcn_sdot4(opaque(0xff000002), 0x02000003, 1, false), 5);
  EXPECT(__builtin_amdgcn_sdot2(opaque(Pair<short>{-1, 2}), Pair<short>{3, 4}, 1, false), 6);
#else
  EXPECT(__builtin_amdgcn_sudot4(true, opaque(0xff000002), false, 0xff000003, 0, false), -249);
#endif
}

extern "C" __device__ Half __ocml_rsqrt_f16(Half);

KERNEL(fusing) {
  // The square is 1 + 2^-11 + 2^-24, and rounds to the first two terms.
  const auto x = [] { return opaque(1 + 0x1p-12f); };
  const float rounded = opaque(1 + 0x1p-11f);
  EXPECT(x() * x() - rounded, 0x1p-24f);
  EXPECT(rounded - x() * x(), -0x1p-24f);
  float product = x() * x();
  asm("" : "+v"(product));
  EXPECT(product - rounded, 0.0f);
  {
#pragma clang fp contract(off)
#ifdef ALWAYS_FUSES
    EXPECT(x() * x() - rounded, 0x1p-24f);
#else
    EXPECT(x() * x() - rounded, 0.0f);
#endif
  }
  EXPECT(Half(opaque(-1.0f) * opaque(0.0f)), Half(0));
  // One v_rsq_f16. The root alone would round to 1.
  EXPECT(__ocml_rsqrt_f16(opaque(Half(1 + 0x1p-10))), Half(1 - 0x1p-11));
}

KERNEL(to_integer) {
  EXPECT(int(opaque(3e9f)), 0x7fffffff);
  EXPECT(int(opaque(-3e9)), 0x80000000);
  EXPECT(int(opaque(notANumber)), 0);
  EXPECT(unsigned(opaque(-1.0f)), 0);
  EXPECT(short(opaque(Half(40000))), 0x7fff);
  EXPECT(short(opaque(65537.0f)), 1);
  EXPECT(long(opaque(-0x1.8p40f)), -(3L << 39));
  EXPECT(long(opaque(-5.5)), -5L);
  EXPECT(long(opaque(0x1p63f)), 1UL << 63);
}

KERNEL(extremes) {
  const float zero = opaque(0.0f), minusZero = opaque(-0.0f), nan = opaque(notANumber);
  EXPECT(__builtin_fminf(zero, minusZero), -0.0f);
  EXPECT(__builtin_fminf(minusZero, zero), -0.0f);
  EXPECT(__builtin_fmaxf(minusZero, zero), 0.0f);
  EXPECT(__builtin_fmaxf(nan, minusZero), -0.0f);
  EXPECT(__builtin_isnan(__builtin_elementwise_maximum(zero, nan)), 1);
  EXPECT(__builtin_amdgcn_fmed3f(opaque(5.0f), opaque(1.0f), opaque(2.0f)), 2.0f);
  EXPECT(__builtin_amdgcn_fmed3f(nan, opaque(1.0f), opaque(2.0f)), 1.0f);
  EXPECT(__builtin_amdgcn_classf(minusZero, opaque(1 << 5)), true);
  EXPECT(__builtin_amdgcn_classf(nan, opaque(~2)), false);
  EXPECT(__builtin_amdgcn_classh(opaque(Half(0x1p-20)), opaque(1 << 7)), true);
}

KERNEL(narrow) {
  EXPECT(Half(opaque(1 + 0x1p-11 + 0x1p-40)), 0x3c01);
  EXPECT(Half(opaque(65520.0f)), 0x7c00);
  EXPECT(Half(opaque(0x1p-25f)), 0);
  EXPECT(__bf16(opaque(1 + 0x1p-8 + 0x1p-40)), 0x3f81);
  EXPECT(__bf16(opaque(0x1p-130f)), 0x0008);
  EXPECT(__builtin_amdgcn_cvt_pkrtz(opaque(2051.0f), opaque(-70000.0f)), 0xfbff6801);
  // 3 * 683 lies halfway between two halves.
  EXPECT(__builtin_elementwise_fma(opaque(Half(3)), Half(683), opaque(Half(0x1p-24))), Half(2050));
  // The back end takes these two through float, and so rounds twice.
  EXPECT(__builtin_elementwise_fma(opaque(__bf16(7)), __bf16(37), opaque(__bf16(-0x1p-30))),
         __bf16(260));
  EXPECT(__bf16(opaque((1 << 30) + (1 << 22) + 1)), __bf16(0x1p30));
}

template <class T> __device__ __noinline__ Pair<T> swapIf(bool swaps, T first, T second) {
  return swaps ? Pair<T>{second, first} : Pair<T>{first, second};
}

/// Moves keep every bit, and conversions every number. The host's bfloat instructions would not.
template <class T> __device__ void checkEvery(volatile Report *report) {
  for (unsigned bits = 0; bits <= 0xffff; ++bits) {
    const T x = __builtin_bit_cast(T, static_cast<unsigned short>(bits));
    EXPECT(swapIf(opaque(true), x, T(1)).y, bits);
    T chosen = 1;
    if (opaque(true))
      chosen = opaque(x);
    EXPECT(opaque(false) ? T(2) : chosen, bits);
    if (x == x)
      EXPECT(T(opaque(float(x))), bits);
  }
}

KERNEL(every_narrow) {
  checkEvery<Half>(report);
  checkEvery<__bf16>(report);
}

extern "C" __device__ double __ocml_sin_f64(double);

KERNEL(transcendental) {
  EXPECT(__builtin_amdgcn_rcpf(opaque(0x1p127f)), 0.0f);
  EXPECT(__builtin_amdgcn_rsqf(opaque(-0x1p-130f)), -infinity);
  EXPECT(__builtin_amdgcn_sqrtf(opaque(0x1p-130f)), 0.0f);
  EXPECT(__builtin_amdgcn_logf(opaque(0x1p-130f)), -infinity);
  EXPECT(__builtin_amdgcn_exp2f(opaque(-130.0f)), 0.0f);
  EXPECT(__builtin_exp2f(opaque(-130.0f)), 0x1p-130f);
  EXPECT(__builtin_amdgcn_cosf(opaque(-2.5f)), -1.0f);
#ifndef ALWAYS_FUSES // That would spoil the library's sums of exact products.
  EXPECT(float(__ocml_sin_f64(opaque(1e22))), -0.8522008497671888f);
#endif
}

extern "C" __device__ float __ocml_add_rtp_f32(float, float), __ocml_mul_rtn_f32(float, float);
extern "C" __device__ double __ocml_sub_rtn_f64(double, double);
extern "C" __device__ Half __ocml_mul_rtz_f16(Half, Half);

KERNEL(directed) {
  EXPECT(__ocml_add_rtp_f32(opaque(1.0f), 0x1p-60f), 1 + 0x1p-23f);
  EXPECT(__ocml_mul_rtn_f32(opaque(0.0f), 1), 0.0f);
  EXPECT(__ocml_sub_rtn_f64(opaque(1.0), 1), -0.0);
  EXPECT(__ocml_mul_rtz_f16(opaque(Half(300)), 300), Half(65504));
  EXPECT(opaque(1.0f) + 0x1p-60f, 1.0f);
}

KERNEL(fp8) {
  const int e4m3 = __builtin_amdgcn_cvt_pk_fp8_f32(opaque(1.0f), opaque(-0.0f), 0x1234, true);
  const int e5m2 = __builtin_amdgcn_cvt_pk_bf8_f32(opaque(1.0f), opaque(1e6f), 0, false);
  const int large = __builtin_amdgcn_cvt_pk_fp8_f32(opaque(464.0f), opaque(465.0f), 0, false);
#ifdef __gfx942__
  EXPECT(e4m3, 0x00401234);
  EXPECT(e5m2, 0x8040);
  EXPECT(large, 0x8080);
#else
  EXPECT(e4m3, 0x80381234);
  EXPECT(e5m2, 0x7c3c);
  EXPECT(large, 0x7f7e);
#endif
  EXPECT(__builtin_amdgcn_cvt_f32_fp8(e4m3, 2), 1.0f);
  EXPECT(__builtin_amdgcn_cvt_pk_f32_bf8(e5m2, false)[0], 1.0f);
}

KERNEL(memory) {
  __shared__ Pair<Half> sums;
  __shared__ __bf16 total;
  sums = {1, 2048};
  total = 256;
  using Shared = __attribute__((address_space(3))) Pair<Half>;
  __builtin_amdgcn_ds_atomic_fadd_v2f16((Shared *)&sums, Pair<Half>{1, 3});
  EXPECT(__builtin_nontemporal_load(opaque(&sums)), (Pair<Half>{2, 2052}));
  EXPECT(__atomic_fetch_add(&total, __bf16(3), __ATOMIC_RELAXED), __bf16(256));
  EXPECT(total, __bf16(260));
  EXPECT(__builtin_amdgcn_is_shared(opaque(&total)), true);
  EXPECT(__builtin_amdgcn_is_shared(opaque((Report *)report)), false);
}
