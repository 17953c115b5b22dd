// min and max on integers and on mixed types.
#ifndef INTRINSIFY_SDK_IMPLICIT_MIN_MAX_H
#define INTRINSIFY_SDK_IMPLICIT_MIN_MAX_H

// Templates, so that a program's own `int min(int, int)` takes precedence instead of clashing.
// Mixed signs compare as unsigned.
#define INTRINSIFY_MIN_MAX(T, A, B)                                                                \
  template <class = void> __host__ __device__ __forceinline__ T min(A __a, B __b) {                \
    return (T)__b < (T)__a ? (T)__b : (T)__a;                                                      \
  }                                                                                                \
  template <class = void> __host__ __device__ __forceinline__ T max(A __a, B __b) {                \
    return (T)__a < (T)__b ? (T)__b : (T)__a;                                                      \
  }
#define INTRINSIFY_ALL_SIGNS(T)                                                                    \
  INTRINSIFY_MIN_MAX(T, T, T)                                                                      \
  INTRINSIFY_MIN_MAX(unsigned T, unsigned T, T)                                                    \
  INTRINSIFY_MIN_MAX(unsigned T, T, unsigned T)                                                    \
  INTRINSIFY_MIN_MAX(unsigned T, unsigned T, unsigned T)
INTRINSIFY_ALL_SIGNS(int)
INTRINSIFY_ALL_SIGNS(long)
INTRINSIFY_ALL_SIGNS(long long)
#undef INTRINSIFY_ALL_SIGNS
#undef INTRINSIFY_MIN_MAX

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
#if defined(__HIP__) && defined(INTRINSIFY_SDK_PRELUDE_H)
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
