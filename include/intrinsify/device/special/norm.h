// Euclidean norms that overflow or underflow only where the result does.
#pragma once

#include "arithmetic.h"

// NOLINTBEGIN(bugprone-reserved-identifier)
namespace intrinsify {
namespace detail {

/// The exponent field of x >= 0, less its bias. On AMD, ilogbf compiles to FP64 instructions.
INTRINSIFY_SPECIAL int storedExponent(float __x) {
  return (__builtin_bit_cast(int, __x) >> 23) - 127;
}
INTRINSIFY_SPECIAL int storedExponent(double __x) {
  return static_cast<int>(__builtin_bit_cast(long long, __x) >> 52) - 1023;
}

/// The norm of the vector, or its reciprocal.
template <class _Real>
INTRINSIFY_SPECIAL _Real euclideanNorm(int __count, const _Real *__vector, bool __reciprocal) {
  // Comparisons skip NaN, so an infinite coordinate wins over it.
  _Real __largest = 0;
  for (int __i = 0; __i < __count; ++__i) {
    const _Real __magnitude = intrinsify_generic_fabs(__vector[__i]);
    __largest = __magnitude > __largest ? __magnitude : __largest;
  }
  if (__largest == positiveInfinity<_Real>())
    return __reciprocal ? _Real(0) : __largest;
  const int __exponent = storedExponent(__largest);

  // The scaled sum of squares, in twice the precision.
  _Real __sum = 0, __tail = 0;
  for (int __i = 0; __i < __count; ++__i) {
    const _Real __scaled = intrinsify_generic_ldexp(__vector[__i], -__exponent);
    const _Real __square = roundedProduct(__scaled, __scaled);
    __tail += sumError(__sum, __square) + productError(__scaled, __scaled);
    __sum += __square;
  }
  if (__sum == 0)
    return __reciprocal ? positiveInfinity<_Real>() : _Real(0);

  // One Newton step takes in the tail and removes the error of rsqrt.
  const _Real __inverse = intrinsify_generic_rsqrt(__sum + __tail);
  const _Real __root = roundedProduct(__sum + __tail, __inverse);
  const _Real __half = __inverse * _Real(0.5);
  if (!__reciprocal)
    return intrinsify_generic_ldexp(
        intrinsify_generic_fma(intrinsify_generic_fma(-__root, __root, __sum) + __tail, __half,
                               __root),
        __exponent);
  const _Real __residual =
      intrinsify_generic_fma(-roundedProduct(__sum, __inverse), __inverse, _Real(1)) -
      intrinsify_generic_fma(__tail, __inverse, productError(__sum, __inverse)) * __inverse;
  return intrinsify_generic_ldexp(intrinsify_generic_fma(__residual, __half, __inverse),
                                  -__exponent);
}

template <class _Real> INTRINSIFY_SPECIAL _Real norm(int __count, const _Real *__vector) {
  return euclideanNorm(__count, __vector, false);
}

template <class _Real> INTRINSIFY_SPECIAL _Real rnorm(int __count, const _Real *__vector) {
  return euclideanNorm(__count, __vector, true);
}

} // namespace detail
} // namespace intrinsify
// NOLINTEND(bugprone-reserved-identifier)
