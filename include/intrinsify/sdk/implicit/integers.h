// Integer min and max, bit manipulation, and the packed SIMD intrinsics.
#ifndef INTRINSIFY_SDK_IMPLICIT_INTEGERS_H
#define INTRINSIFY_SDK_IMPLICIT_INTEGERS_H

// Templates, so that a program's own `int min(int, int)` takes precedence instead of clashing.
// Mixed signs compare as unsigned.
#define INTRINSIFY_MIN_MAX(prefix, T, A, B)                                                        \
  template <class = void> __host__ __device__ __forceinline__ T prefix##min(A __a, B __b) {        \
    return (T)__b < (T)__a ? (T)__b : (T)__a;                                                      \
  }                                                                                                \
  template <class = void> __host__ __device__ __forceinline__ T prefix##max(A __a, B __b) {        \
    return (T)__a < (T)__b ? (T)__b : (T)__a;                                                      \
  }
#define INTRINSIFY_ALL_SIGNS(T)                                                                    \
  INTRINSIFY_MIN_MAX(, T, T, T)                                                                    \
  INTRINSIFY_MIN_MAX(, unsigned T, unsigned T, T)                                                  \
  INTRINSIFY_MIN_MAX(, unsigned T, T, unsigned T)                                                  \
  INTRINSIFY_MIN_MAX(, unsigned T, unsigned T, unsigned T)
INTRINSIFY_ALL_SIGNS(int)
INTRINSIFY_ALL_SIGNS(long)
INTRINSIFY_ALL_SIGNS(long long)
INTRINSIFY_MIN_MAX(u, unsigned, unsigned, unsigned)
INTRINSIFY_MIN_MAX(ll, long long, long long, long long)
INTRINSIFY_MIN_MAX(ull, unsigned long long, unsigned long long, unsigned long long)
#undef INTRINSIFY_ALL_SIGNS
#undef INTRINSIFY_MIN_MAX

#define INTRINSIFY_BITS(suffix, T, width)                                                          \
  __device__ __forceinline__ int __popc##suffix(unsigned T __x) {                                  \
    return __builtin_popcountg(__x);                                                               \
  }                                                                                                \
  __device__ __forceinline__ int __clz##suffix(T __x) {                                            \
    return __builtin_clzg((unsigned T)__x, width);                                                 \
  }                                                                                                \
  __device__ __forceinline__ int __ffs##suffix(T __x) {                                            \
    return __builtin_ctzg((unsigned T)__x, -1) + 1;                                                \
  }
INTRINSIFY_BITS(, int, 32)
INTRINSIFY_BITS(ll, long long, 64)
#undef INTRINSIFY_BITS

#ifdef __SPIRV__
// OpenCL kernels have no bit reversal. Swap neighbouring bits, then pairs, and so on, through a
// call that the optimizer cannot turn back into one.
__device__ unsigned long __spirv_ocl_bitselect(unsigned long, unsigned long, unsigned long);
__device__ __forceinline__ unsigned long long __brevll(unsigned long long __x) {
  for (int __n = 1; __n < 64; __n *= 2)
    __x = __spirv_ocl_bitselect(__x << __n, __x >> __n, ~0ul / ((1ul << __n) + 1));
  return __x;
}
__device__ __forceinline__ unsigned __brev(unsigned __x) { return __brevll(__x) >> 32; }
#else
__device__ __forceinline__ unsigned long long __brevll(unsigned long long __x) {
  return __builtin_bitreverse64(__x);
}
__device__ __forceinline__ unsigned __brev(unsigned __x) { return __builtin_bitreverse32(__x); }
#endif

__device__ __forceinline__ unsigned __umul24(unsigned __a, unsigned __b) {
  return (__a & 0xffffff) * (__b & 0xffffff);
}
__device__ __forceinline__ int __mul24(int __a, int __b) {
  return (unsigned)((int)((unsigned)__a << 8) >> 8) * (unsigned)((int)((unsigned)__b << 8) >> 8);
}
__device__ __forceinline__ unsigned __umulhi(unsigned __a, unsigned __b) {
  return (unsigned long long)__a * __b >> 32;
}
__device__ __forceinline__ int __mulhi(int __a, int __b) { return (long long)__a * __b >> 32; }

#ifdef __SPIRV__ // It has no 128-bit integers.
__device__ unsigned long __spirv_ocl_u_mul_hi(unsigned long, unsigned long);
__device__ long __spirv_ocl_s_mul_hi(long, long);
#define INTRINSIFY_MUL_HI(sign, Wide) __spirv_ocl_##sign##_mul_hi(__a, __b)
#else
#define INTRINSIFY_MUL_HI(sign, Wide) (Wide) __a *__b >> 64
#endif
__device__ __forceinline__ unsigned long long __umul64hi(unsigned long long __a,
                                                         unsigned long long __b) {
  return INTRINSIFY_MUL_HI(u, unsigned __int128);
}
__device__ __forceinline__ long long __mul64hi(long long __a, long long __b) {
  return INTRINSIFY_MUL_HI(s, __int128);
}
#undef INTRINSIFY_MUL_HI

#define INTRINSIFY_SUMS(prefix, T)                                                                 \
  __device__ __forceinline__ T prefix##hadd(T __a, T __b) { return ((long long)__a + __b) >> 1; }  \
  __device__ __forceinline__ T prefix##rhadd(T __a, T __b) {                                       \
    return ((long long)__a + __b + 1) >> 1;                                                        \
  }                                                                                                \
  __device__ __forceinline__ unsigned prefix##sad(T __a, T __b, unsigned __sum) {                  \
    return __sum + (__a < __b ? (unsigned)__b - __a : (unsigned)__a - __b);                        \
  }
INTRINSIFY_SUMS(__, int)
INTRINSIFY_SUMS(__u, unsigned)
#undef INTRINSIFY_SUMS

#define INTRINSIFY_FUNNEL(suffix, count)                                                           \
  __device__ __forceinline__ unsigned __funnelshift_l##suffix(unsigned __lo, unsigned __hi,        \
                                                              unsigned __n) {                      \
    return ((unsigned long long)__hi << 32 | __lo) << (count) >> 32;                               \
  }                                                                                                \
  __device__ __forceinline__ unsigned __funnelshift_r##suffix(unsigned __lo, unsigned __hi,        \
                                                              unsigned __n) {                      \
    return ((unsigned long long)__hi << 32 | __lo) >> (count);                                     \
  }
INTRINSIFY_FUNNEL(, __n & 31)
INTRINSIFY_FUNNEL(c, __n < 32 ? __n : 32)
#undef INTRINSIFY_FUNNEL

// The rest is declared only.

__device__ unsigned __byte_perm(unsigned, unsigned, unsigned);
__device__ unsigned __fns(unsigned, unsigned, int);
__host__ __device__ unsigned short __nv_bswap16(unsigned short);
__host__ __device__ unsigned __nv_bswap32(unsigned);
__host__ __device__ unsigned long long __nv_bswap64(unsigned long long);

#define INTRINSIFY_DOT(T, Shorts, Bytes)                                                           \
  __device__ T __dp4a(T, T, T), __dp4a(Bytes, Bytes, T), __dp2a_lo(T, T, T),                       \
      __dp2a_lo(Shorts, Bytes, T), __dp2a_hi(T, T, T), __dp2a_hi(Shorts, Bytes, T)
INTRINSIFY_DOT(int, short2, char4);
INTRINSIFY_DOT(unsigned, ushort2, uchar4);
#undef INTRINSIFY_DOT

#define INTRINSIFY_UNARY(op) __device__ unsigned __v##op##2(unsigned), __v##op##4(unsigned)
#define INTRINSIFY_BINARY(op)                                                                      \
  __device__ unsigned __v##op##2(unsigned, unsigned), __v##op##4(unsigned, unsigned)
#define INTRINSIFY_SIGNS(op)                                                                       \
  INTRINSIFY_BINARY(op##s);                                                                        \
  INTRINSIFY_BINARY(op##u)
#define INTRINSIFY_SATURATING(op)                                                                  \
  INTRINSIFY_BINARY(op);                                                                           \
  INTRINSIFY_BINARY(op##ss);                                                                       \
  INTRINSIFY_BINARY(op##us)
#define INTRINSIFY_COMPARISONS(op)                                                                 \
  INTRINSIFY_BINARY(op##eq);                                                                       \
  INTRINSIFY_BINARY(op##ne);                                                                       \
  INTRINSIFY_SIGNS(op##lt);                                                                        \
  INTRINSIFY_SIGNS(op##le);                                                                        \
  INTRINSIFY_SIGNS(op##gt);                                                                        \
  INTRINSIFY_SIGNS(op##ge)
INTRINSIFY_UNARY(abs);
INTRINSIFY_UNARY(absss);
INTRINSIFY_UNARY(neg);
INTRINSIFY_UNARY(negss);
INTRINSIFY_BINARY(haddu);
INTRINSIFY_SATURATING(add);
INTRINSIFY_SATURATING(sub);
INTRINSIFY_SIGNS(absdiff);
INTRINSIFY_SIGNS(avg);
INTRINSIFY_SIGNS(max);
INTRINSIFY_SIGNS(min);
INTRINSIFY_SIGNS(sad);
INTRINSIFY_COMPARISONS(cmp);
INTRINSIFY_COMPARISONS(set);
#undef INTRINSIFY_COMPARISONS
#undef INTRINSIFY_SATURATING
#undef INTRINSIFY_SIGNS
#undef INTRINSIFY_BINARY
#undef INTRINSIFY_UNARY

// The dynamic programming intrinsics. `...` is one flag pointer for each lane.
#define INTRINSIFY_DPX(op, T, ...)                                                                 \
  __host__ __device__ T __viadd##op(T, T, T), __vib##op(T, T, __VA_ARGS__)
#define INTRINSIFY_DPX_RELU(op, lanes, T)                                                          \
  __host__ __device__ T __viadd##op##lanes##_relu(T, T, T), __vi##op##lanes##_relu(T, T),          \
      __vi##op##3##lanes##_relu(T, T, T)
#define INTRINSIFY_DPX_ALL(op)                                                                     \
  INTRINSIFY_DPX(op##_s32, int, bool *), __vi##op##3_s32(int, int, int);                           \
  INTRINSIFY_DPX(op##_u32, unsigned, bool *), __vi##op##3_u32(unsigned, unsigned, unsigned);       \
  INTRINSIFY_DPX(op##_s16x2, unsigned, bool *, bool *),                                            \
      __vi##op##3_s16x2(unsigned, unsigned, unsigned);                                             \
  INTRINSIFY_DPX(op##_u16x2, unsigned, bool *, bool *),                                            \
      __vi##op##3_u16x2(unsigned, unsigned, unsigned);                                             \
  INTRINSIFY_DPX_RELU(op, _s32, int);                                                              \
  INTRINSIFY_DPX_RELU(op, _s16x2, unsigned)
INTRINSIFY_DPX_ALL(min);
INTRINSIFY_DPX_ALL(max);
#undef INTRINSIFY_DPX_ALL
#undef INTRINSIFY_DPX_RELU
#undef INTRINSIFY_DPX

#endif
