// CUDA's operators on half for the host, where HIP has them only for the device. As templates, they
// yield to those of a later HIP, and to the user's own. half.h includes this header.
#pragma once
#pragma GCC system_header

#define INTRINSIFY_FOR(_Type, Result)                                                              \
  template <class _Tp, char (*)[__is_same(_Tp, _Type) ? 1 : -1] = nullptr> INTRINSIFY_HOST Result
#define INTRINSIFY_BINARY(_Type, op, name)                                                         \
  INTRINSIFY_FOR(_Type, _Type) operator op(const _Tp &__a, const _Tp &__b) {                       \
    return intrinsify_##name(__a, __b);                                                            \
  }                                                                                                \
  INTRINSIFY_FOR(_Type, _Type &) operator op## = (_Tp & __a, const _Type &__b) {                   \
    return __a = __a op __b;                                                                       \
  }
#define INTRINSIFY_RELATION(_Type, op, name)                                                       \
  INTRINSIFY_FOR(_Type, bool) operator op(const _Tp &__a, const _Tp &__b) {                        \
    return intrinsify_##name(__a, __b);                                                            \
  }
#define INTRINSIFY_STEP(_Type, op)                                                                 \
  INTRINSIFY_FOR(_Type, _Type &) operator op##op(_Tp &__a) {                                       \
    return __a = __a op intrinsify::detail::one16<_Tp>();                                          \
  }                                                                                                \
  INTRINSIFY_FOR(_Type, _Type) operator op##op(_Tp &__a, int) {                                    \
    const _Tp __old = __a;                                                                         \
    op##op __a;                                                                                    \
    return __old;                                                                                  \
  }
// `n` is empty for the scalar and 2 for the pair, whose relations must hold in `b`oth lanes.
#define INTRINSIFY_HOST_OPERATORS(_Type, n, b)                                                     \
  INTRINSIFY_BINARY(_Type, +, hadd##n)                                                             \
  INTRINSIFY_BINARY(_Type, -, hsub##n)                                                             \
  INTRINSIFY_BINARY(_Type, *, hmul##n)                                                             \
  INTRINSIFY_BINARY(_Type, /, h##n##div)                                                           \
  INTRINSIFY_RELATION(_Type, ==, h##b##eq##n)                                                      \
  INTRINSIFY_RELATION(_Type, !=, h##b##neu##n)                                                     \
  INTRINSIFY_RELATION(_Type, <, h##b##lt##n)                                                       \
  INTRINSIFY_RELATION(_Type, <=, h##b##le##n)                                                      \
  INTRINSIFY_RELATION(_Type, >, h##b##gt##n)                                                       \
  INTRINSIFY_RELATION(_Type, >=, h##b##ge##n)                                                      \
  INTRINSIFY_STEP(_Type, +)                                                                        \
  INTRINSIFY_STEP(_Type, -)                                                                        \
  INTRINSIFY_FOR(_Type, _Type) operator+(const _Tp & __a) { return __a; }                          \
  INTRINSIFY_FOR(_Type, _Type) operator-(const _Tp & __a) { return intrinsify_hneg##n(__a); }
INTRINSIFY_HOST_OPERATORS(__half, , )
INTRINSIFY_HOST_OPERATORS(__half2, 2, b)
#undef INTRINSIFY_HOST_OPERATORS
#undef INTRINSIFY_STEP
#undef INTRINSIFY_RELATION
#undef INTRINSIFY_BINARY
#undef INTRINSIFY_FOR
