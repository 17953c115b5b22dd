// Bit casts, and the arithmetic and conversions that name a rounding mode.
#ifndef INTRINSIFY_SDK_IMPLICIT_FLOATS_H
#define INTRINSIFY_SDK_IMPLICIT_FLOATS_H

#define INTRINSIFY_BIT_CAST(name, To, From)                                                        \
  __device__ __forceinline__ To name(From __x) { return __builtin_bit_cast(To, __x); }
INTRINSIFY_BIT_CAST(__float_as_int, int, float)
INTRINSIFY_BIT_CAST(__float_as_uint, unsigned, float)
INTRINSIFY_BIT_CAST(__int_as_float, float, int)
INTRINSIFY_BIT_CAST(__uint_as_float, float, unsigned)
INTRINSIFY_BIT_CAST(__double_as_longlong, long long, double)
INTRINSIFY_BIT_CAST(__longlong_as_double, double, long long)
#undef INTRINSIFY_BIT_CAST

__device__ __forceinline__ int __double2hiint(double __x) {
  return __double_as_longlong(__x) >> 32;
}
__device__ __forceinline__ int __double2loint(double __x) { return __double_as_longlong(__x); }
__device__ __forceinline__ double __hiloint2double(int __hi, int __lo) {
  return __longlong_as_double((unsigned long long)(unsigned)__hi << 32 | (unsigned)__lo);
}

// Both are exact.
__device__ __forceinline__ double __int2double_rn(int __x) { return __x; }
__device__ __forceinline__ double __uint2double_rn(unsigned __x) { return __x; }

// Declared only, even the _rn forms: a plain operator may be fused, and a plain cast does not
// saturate.
#define INTRINSIFY_ROUNDED(Result, name, ...)                                                      \
  __device__ Result name##_rn(__VA_ARGS__), name##_rz(__VA_ARGS__), name##_ru(__VA_ARGS__),        \
      name##_rd(__VA_ARGS__)
#define INTRINSIFY_ARITHMETIC(prefix, T)                                                           \
  INTRINSIFY_ROUNDED(T, prefix##add, T, T);                                                        \
  INTRINSIFY_ROUNDED(T, prefix##sub, T, T);                                                        \
  INTRINSIFY_ROUNDED(T, prefix##mul, T, T);                                                        \
  INTRINSIFY_ROUNDED(T, prefix##div, T, T);                                                        \
  INTRINSIFY_ROUNDED(T, prefix##rcp, T);                                                           \
  INTRINSIFY_ROUNDED(T, prefix##sqrt, T)
#define INTRINSIFY_CONVERSIONS(T)                                                                  \
  INTRINSIFY_ROUNDED(int, __##T##2int, T);                                                         \
  INTRINSIFY_ROUNDED(unsigned, __##T##2uint, T);                                                   \
  INTRINSIFY_ROUNDED(long long, __##T##2ll, T);                                                    \
  INTRINSIFY_ROUNDED(unsigned long long, __##T##2ull, T);                                          \
  INTRINSIFY_ROUNDED(T, __ll2##T, long long);                                                      \
  INTRINSIFY_ROUNDED(T, __ull2##T, unsigned long long)

INTRINSIFY_ARITHMETIC(__f, float);
INTRINSIFY_ARITHMETIC(__d, double);
INTRINSIFY_ROUNDED(float, __fmaf, float, float, float);
INTRINSIFY_ROUNDED(float, __fmaf_ieee, float, float, float);
INTRINSIFY_ROUNDED(double, __fma, double, double, double);
INTRINSIFY_ROUNDED(float2, __fadd2, float2, float2);
INTRINSIFY_ROUNDED(float2, __fmul2, float2, float2);
INTRINSIFY_ROUNDED(float2, __ffma2, float2, float2, float2);
__device__ float __frsqrt_rn(float);

INTRINSIFY_CONVERSIONS(float);
INTRINSIFY_CONVERSIONS(double);
INTRINSIFY_ROUNDED(float, __int2float, int);
INTRINSIFY_ROUNDED(float, __uint2float, unsigned);
INTRINSIFY_ROUNDED(float, __double2float, double);

#undef INTRINSIFY_CONVERSIONS
#undef INTRINSIFY_ARITHMETIC
#undef INTRINSIFY_ROUNDED

// With a float and a double, min and max compute in double.
#define INTRINSIFY_MIXED(name, A, B)                                                               \
  template <class = void> __host__ __device__ __forceinline__ double name(A __a, B __b) {          \
    return name((double)__a, (double)__b);                                                         \
  }
INTRINSIFY_MIXED(min, float, double)
INTRINSIFY_MIXED(min, double, float)
INTRINSIFY_MIXED(max, float, double)
INTRINSIFY_MIXED(max, double, float)
#undef INTRINSIFY_MIXED

// So they do with a float and an integer, which only HIP accepts.
#ifdef __HIP__
template <bool> struct __intrinsify_mixed {};
template <> struct __intrinsify_mixed<true> {
  typedef double __type;
};
#define INTRINSIFY_MIXED(name)                                                                     \
  template <class _Lhs, class _Rhs>                                                                \
  __host__ __device__ __forceinline__                                                              \
      typename __intrinsify_mixed<(__is_floating_point(_Lhs) && __is_integral(_Rhs)) ||            \
                                  (__is_integral(_Lhs) && __is_floating_point(_Rhs))>::__type      \
      name(_Lhs __a, _Rhs __b) {                                                                   \
    return name((double)__a, (double)__b);                                                         \
  }
INTRINSIFY_MIXED(min)
INTRINSIFY_MIXED(max)
#undef INTRINSIFY_MIXED
#endif

#endif
