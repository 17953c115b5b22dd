// HIP's lane-wise operators on float4 and its kin.
//
// They are templates, so a program's own operators take precedence.
#ifndef INTRINSIFY_SDK_HIP_VECTOR_TYPES_H
#define INTRINSIFY_SDK_HIP_VECTOR_TYPES_H

#include "../prelude.h"

#include <type_traits>

namespace __intrinsify {

// Empty for anything but a vector, which takes the operators out of overload resolution.
template <class> struct __traits {};
template <class, int> struct __vector_of;

#define INTRINSIFY_VECTOR(V, n)                                                                    \
  template <> struct __traits<V> {                                                                 \
    typedef V __type;                                                                              \
    typedef decltype(V::x) __lane;                                                                 \
    static constexpr int __lanes = n;                                                              \
  };                                                                                               \
  template <> struct __vector_of<decltype(V::x), n> : __traits<V> {}
#define INTRINSIFY_VECTORS(stem)                                                                   \
  INTRINSIFY_VECTOR(stem##1, 1);                                                                   \
  INTRINSIFY_VECTOR(stem##2, 2);                                                                   \
  INTRINSIFY_VECTOR(stem##3, 3);                                                                   \
  INTRINSIFY_VECTOR(stem##4, 4)
INTRINSIFY_VECTORS(char);
INTRINSIFY_VECTORS(uchar);
INTRINSIFY_VECTORS(short);
INTRINSIFY_VECTORS(ushort);
INTRINSIFY_VECTORS(int);
INTRINSIFY_VECTORS(uint);
INTRINSIFY_VECTORS(long);
INTRINSIFY_VECTORS(ulong);
INTRINSIFY_VECTORS(longlong);
INTRINSIFY_VECTORS(ulonglong);
INTRINSIFY_VECTORS(float);
INTRINSIFY_VECTORS(double);
#undef INTRINSIFY_VECTORS
#undef INTRINSIFY_VECTOR

// A vector or a scalar, as the lanes of a _Vec. A scalar is converted first, then repeated.
template <class _Vec> struct __operand {
  typedef typename __traits<_Vec>::__lane _Lane;
  static constexpr int __lanes = __traits<_Vec>::__lanes;
  _Lane __at[__lanes];

  __host__ __device__ __forceinline__ __operand(const _Vec &__v) {
    __builtin_memcpy(__at, &__v, sizeof __at);
  }
  __host__ __device__ __forceinline__ __operand(_Lane __x) {
    for (_Lane &__each : __at)
      __each = __x;
  }
  __host__ __device__ __forceinline__ _Vec __value() const {
    return __builtin_bit_cast(_Vec, __at);
  }
};

// The vector type of an operation on a vector and either its like or a scalar.
template <class _Lhs, class _Rhs>
using __result = typename __traits<typename std::conditional<
    std::is_same<_Lhs, _Rhs>::value || std::is_convertible<_Rhs, double>::value, _Lhs,
    typename std::conditional<std::is_convertible<_Lhs, double>::value, _Rhs, void>::type>::type>::
    __type;

} // namespace __intrinsify

template <class _Tp, int _Lanes>
using HIP_vector_type = typename __intrinsify::__vector_of<_Tp, _Lanes>::__type;

#define INTRINSIFY_OPERATOR(op)                                                                    \
  template <class _Lhs, class _Rhs, class _Vec = __intrinsify::__result<_Lhs, _Rhs>>               \
  __host__ __device__ __forceinline__ _Vec operator op(const _Lhs &__a, const _Rhs &__b) {         \
    __intrinsify::__operand<_Vec> __x(__a), __y(__b);                                              \
    for (int __i = 0; __i < __x.__lanes; ++__i)                                                    \
      __x.__at[__i] op## = __y.__at[__i];                                                          \
    return __x.__value();                                                                          \
  }                                                                                                \
  template <class _Lhs, class _Rhs, class = __intrinsify::__result<_Lhs, _Rhs>>                    \
  __host__ __device__ __forceinline__ typename __intrinsify::__traits<_Lhs>::__type &              \
  operator op## = (_Lhs & __a, const _Rhs &__b) {                                                  \
    return __a = ::operator op<_Lhs, _Rhs, _Lhs>(__a, __b);                                        \
  }
INTRINSIFY_OPERATOR(+)
INTRINSIFY_OPERATOR(-)
INTRINSIFY_OPERATOR(*)
INTRINSIFY_OPERATOR(/)
INTRINSIFY_OPERATOR(%)
INTRINSIFY_OPERATOR(&)
INTRINSIFY_OPERATOR(|)
INTRINSIFY_OPERATOR(^)
INTRINSIFY_OPERATOR(<<)
INTRINSIFY_OPERATOR(>>)
#undef INTRINSIFY_OPERATOR

#define INTRINSIFY_UNARY(op)                                                                       \
  template <class _Vec>                                                                            \
  __host__ __device__ __forceinline__ typename __intrinsify::__traits<_Vec>::__type operator op(   \
      const _Vec &__a) {                                                                           \
    __intrinsify::__operand<_Vec> __x(__a);                                                        \
    for (auto &__each : __x.__at)                                                                  \
      __each = op __each;                                                                          \
    return __x.__value();                                                                          \
  }
INTRINSIFY_UNARY(-)
INTRINSIFY_UNARY(~)
#undef INTRINSIFY_UNARY

template <class _Lhs, class _Rhs, class _Vec = __intrinsify::__result<_Lhs, _Rhs>>
__host__ __device__ __forceinline__ bool operator==(const _Lhs &__a, const _Rhs &__b) {
  __intrinsify::__operand<_Vec> __x(__a), __y(__b);
  for (int __i = 0; __i < __x.__lanes; ++__i)
    if (__x.__at[__i] != __y.__at[__i])
      return false;
  return true;
}
template <class _Lhs, class _Rhs, class = __intrinsify::__result<_Lhs, _Rhs>>
__host__ __device__ __forceinline__ bool operator!=(const _Lhs &__a, const _Rhs &__b) {
  return !(__a == __b);
}

#endif
