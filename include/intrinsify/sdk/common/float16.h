// What half and bfloat16 have in common. Included once for each, with these defined:
//
//   INTRINSIFY_ONE, INTRINSIFY_TWO    the scalar and the pair
//   INTRINSIFY_OTHER                  the scalar of the other format
//   INTRINSIFY_RAW, INTRINSIFY_RAW2   their bit patterns
//   INTRINSIFY_FUNCTIONS              the header with the functions on them
//   INTRINSIFY_CONVERSIONS, INTRINSIFY_OPERATORS, INTRINSIFY_PAIR_OPERATORS   1 unless opted out

#ifndef INTRINSIFY_SDK_COMMON_FLOAT16_H
#define INTRINSIFY_SDK_COMMON_FLOAT16_H
#ifdef INTRINSIFY_DECLARATIONS_ONLY
#define INTRINSIFY_DEFINED(...) ;
#define INTRINSIFY_MEMBER16 __host__ __device__
#else
#define INTRINSIFY_DEFINED(...)                                                                    \
  {                                                                                                \
    __VA_ARGS__;                                                                                   \
  }
#define INTRINSIFY_MEMBER16 __host__ __device__ __forceinline__
// The members come before the support library, which needs the whole type.
template <class _To, class _From> __host__ __device__ _To __intrinsify_converted(_From);
#endif
#endif

#define INTRINSIFY_INLINE __host__ __device__ __forceinline__

struct __align__(2) INTRINSIFY_ONE {
  INTRINSIFY_ONE() = default;
  INTRINSIFY_INLINE constexpr INTRINSIFY_ONE(const INTRINSIFY_RAW &__raw) : __x(__raw.x) {}
  INTRINSIFY_INLINE operator INTRINSIFY_RAW() const {
    return __builtin_bit_cast(INTRINSIFY_RAW, __x);
  }
  INTRINSIFY_INLINE operator INTRINSIFY_RAW() const volatile { return {__x}; }
  INTRINSIFY_INLINE volatile INTRINSIFY_ONE &operator=(const INTRINSIFY_RAW &__raw) volatile {
    __x = __raw.x;
    return *this;
  }
  INTRINSIFY_INLINE INTRINSIFY_ONE &operator=(const INTRINSIFY_RAW &__raw) {
    __x = __raw.x;
    return *this;
  }

#if INTRINSIFY_CONVERSIONS
#define INTRINSIFY_FROM(T)                                                                         \
  INTRINSIFY_MEMBER16 INTRINSIFY_ONE(T __from) INTRINSIFY_DEFINED(*this = __from)                  \
      INTRINSIFY_MEMBER16 INTRINSIFY_ONE &operator=(T __from)                                      \
          INTRINSIFY_DEFINED(return *this = __intrinsify_converted<INTRINSIFY_ONE>(__from))
#define INTRINSIFY_TO(T)                                                                           \
  INTRINSIFY_MEMBER16 operator T() const INTRINSIFY_DEFINED(return __intrinsify_converted<T>(*this))
#define INTRINSIFY_SIGNS(direction, T)                                                             \
  direction(T);                                                                                    \
  direction(unsigned T)
#define INTRINSIFY_INTEGERS(direction)                                                             \
  INTRINSIFY_SIGNS(direction, short);                                                              \
  INTRINSIFY_SIGNS(direction, int);                                                                \
  INTRINSIFY_SIGNS(direction, long);                                                               \
  INTRINSIFY_SIGNS(direction, long long)
  template <class _Other,
            typename std::enable_if<__is_same(_Other, INTRINSIFY_OTHER), int>::type = 0>
  INTRINSIFY_MEMBER16 explicit INTRINSIFY_ONE(_Other __from)
      INTRINSIFY_DEFINED(*this = __intrinsify_converted<float>(__from));
  INTRINSIFY_FROM(float);
  INTRINSIFY_FROM(double);
  INTRINSIFY_INTEGERS(INTRINSIFY_FROM);
  INTRINSIFY_TO(float);
#ifdef __HIP__
  // A template takes no part in conversions for built-in operators, which so go through float.
  template <class _Tp, typename std::enable_if<std::is_integral<_Tp>::value, int>::type = 0>
  INTRINSIFY_TO(_Tp);
#else
  INTRINSIFY_INTEGERS(INTRINSIFY_TO);
  INTRINSIFY_SIGNS(INTRINSIFY_TO, char);
  INTRINSIFY_TO(signed char);
  INTRINSIFY_TO(bool);
#endif
#undef INTRINSIFY_INTEGERS
#undef INTRINSIFY_SIGNS
#undef INTRINSIFY_TO
#undef INTRINSIFY_FROM
#endif

protected:
  unsigned short __x;
};

struct __align__(4) INTRINSIFY_TWO {
  INTRINSIFY_ONE x, y;

  INTRINSIFY_TWO() = default;
  INTRINSIFY_INLINE constexpr INTRINSIFY_TWO(const INTRINSIFY_ONE &__lo, const INTRINSIFY_ONE &__hi)
      : x(__lo), y(__hi) {}
  INTRINSIFY_INLINE INTRINSIFY_TWO(const INTRINSIFY_RAW2 &__raw) {
    *this = __builtin_bit_cast(INTRINSIFY_TWO, __raw);
  }
#ifdef __HIP__
  // HIP's takes a native vector, which a number fills.
  template <class _Tp, typename std::enable_if<std::is_arithmetic<_Tp>::value, int>::type = 0>
  INTRINSIFY_INLINE explicit INTRINSIFY_TWO(_Tp __both) : x(__both), y(__both) {}
#endif
  INTRINSIFY_INLINE operator INTRINSIFY_RAW2() const {
    return __builtin_bit_cast(INTRINSIFY_RAW2, *this);
  }
};

#include INTRINSIFY_FUNCTIONS

#if !defined(INTRINSIFY_DECLARATIONS_ONLY) && !defined(INTRINSIFY_SDK_COMMON_CONVERTED)
#define INTRINSIFY_SDK_COMMON_CONVERTED
template <class _To, class _From> INTRINSIFY_INLINE _To __intrinsify_converted(_From __x) {
  return intrinsify::detail::converted16<_To>(__x);
}
#endif

#ifdef __HIP__
__device__ INTRINSIFY_ONE unsafeAtomicAdd(INTRINSIFY_ONE *, INTRINSIFY_ONE);
__device__ INTRINSIFY_TWO unsafeAtomicAdd(INTRINSIFY_TWO *, INTRINSIFY_TWO);
INTRINSIFY_SHUFFLES(INTRINSIFY_ONE);
INTRINSIFY_SHUFFLES(INTRINSIFY_TWO);
#endif

#define INTRINSIFY_BINARY(T, op, name)                                                             \
  INTRINSIFY_MEMBER16 T operator op(const T &__a, const T &__b)                                    \
      INTRINSIFY_DEFINED(return name(__a, __b)) INTRINSIFY_MEMBER16 T &                            \
      operator op## = (T & __a, const T &__b) INTRINSIFY_DEFINED(return __a = __a op __b)
#define INTRINSIFY_RELATION(T, op, name)                                                           \
  INTRINSIFY_MEMBER16 bool operator op(const T &__a, const T &__b)                                 \
      INTRINSIFY_DEFINED(return name(__a, __b))
#define INTRINSIFY_STEP(T, op)                                                                     \
  INTRINSIFY_MEMBER16 T &operator op##op(T &__a)                                                   \
      INTRINSIFY_DEFINED(return __a = __a op intrinsify::detail::one16<T>()) INTRINSIFY_MEMBER16 T \
      operator op##op(T &__a, int)                                                                 \
          INTRINSIFY_DEFINED(const T __old = __a; op##op __a; return __old)
// `n` is empty for the scalar and 2 for the pair, whose relations must hold in `b`oth lanes.
#define INTRINSIFY_ALL_OPERATORS(T, n, b)                                                          \
  INTRINSIFY_BINARY(T, +, __hadd##n)                                                               \
  INTRINSIFY_BINARY(T, -, __hsub##n)                                                               \
  INTRINSIFY_BINARY(T, *, __hmul##n)                                                               \
  INTRINSIFY_BINARY(T, /, __h##n##div)                                                             \
  INTRINSIFY_RELATION(T, ==, __h##b##eq##n)                                                        \
  INTRINSIFY_RELATION(T, !=, __h##b##neu##n)                                                       \
  INTRINSIFY_RELATION(T, <, __h##b##lt##n)                                                         \
  INTRINSIFY_RELATION(T, <=, __h##b##le##n)                                                        \
  INTRINSIFY_RELATION(T, >, __h##b##gt##n)                                                         \
  INTRINSIFY_RELATION(T, >=, __h##b##ge##n)                                                        \
  INTRINSIFY_STEP(T, +)                                                                            \
  INTRINSIFY_STEP(T, -)                                                                            \
  INTRINSIFY_MEMBER16 T operator+(const T &__a) INTRINSIFY_DEFINED(return __a)                     \
      INTRINSIFY_MEMBER16 T operator-(const T &__a) INTRINSIFY_DEFINED(return __hneg##n(__a))
#if INTRINSIFY_OPERATORS
INTRINSIFY_ALL_OPERATORS(INTRINSIFY_ONE, , )
#endif
#if INTRINSIFY_PAIR_OPERATORS
INTRINSIFY_ALL_OPERATORS(INTRINSIFY_TWO, 2, b)
#endif
#undef INTRINSIFY_ALL_OPERATORS
#undef INTRINSIFY_STEP
#undef INTRINSIFY_RELATION
#undef INTRINSIFY_BINARY

#undef INTRINSIFY_INLINE
#undef INTRINSIFY_ONE
#undef INTRINSIFY_TWO
#undef INTRINSIFY_OTHER
#undef INTRINSIFY_RAW
#undef INTRINSIFY_RAW2
#undef INTRINSIFY_FUNCTIONS
#undef INTRINSIFY_CONVERSIONS
#undef INTRINSIFY_OPERATORS
#undef INTRINSIFY_PAIR_OPERATORS
