// The Bessel functions of any order, by recurrence from orders 0 and 1.
#pragma once

#include "arithmetic.h"

// NOLINTBEGIN(bugprone-reserved-identifier)
namespace intrinsify {
namespace detail {

/// Steps f(k+1) = (2k / x) f(k) - f(k-1) up to order n. Stable for Y, and for J while n <= x.
template <class _Real>
INTRINSIFY_SPECIAL _Real besselUpward(int __n, _Real __x, _Real __previous, _Real __current) {
  if (__n == 0)
    return __previous;
  // Once the value has overflowed, another step would subtract infinities.
  for (int __k = 1; __k < __n && intrinsify_generic_fabs(__current) < positiveInfinity<_Real>();
       ++__k) {
    const _Real __next = intrinsify_generic_fma(2 * _Real(__k) / __x, __current, -__previous);
    __previous = __current;
    __current = __next;
  }
  return __current;
}

/// J_n(x) / J_m(x) for m = floor(x) < n. The ratios of neighbouring orders are stable downward and
/// lie below 1, so nothing overflows.
template <class _Real> INTRINSIFY_SPECIAL _Real besselDecay(int __n, int __m, _Real __x) {
  // The error of starting from 0 dies out over a number of orders that grows as cbrt(x).
  const unsigned __lead = 10 + unsigned(8 * intrinsify_generic_cbrt(__x));
  _Real __ratio = 0, __product = 1;
  for (unsigned __k = unsigned(__n) + __lead; __k > unsigned(__m); --__k) {
    __ratio = __x / intrinsify_generic_fma(-__x, __ratio, 2 * _Real(__k));
    if (__k <= unsigned(__n))
      __product *= __ratio;
  }
  return __product;
}

/// J_n(x) for n >= 0 and x >= +0.
template <class _Real> INTRINSIFY_SPECIAL _Real besselJOfMagnitude(int __n, _Real __x) {
  // J_n(x) <= (e x / 2n)^n, which is below 2^-n here: spare a huge order its loop.
  if (__x == positiveInfinity<_Real>() || (__n > 1100 && __x < _Real(0.36) * _Real(__n)))
    return 0;
  const int __m = __x < _Real(__n) ? int(__x) : __n;
  const _Real __anchor =
      besselUpward(__m, __x, intrinsify_generic_j0(__x), intrinsify_generic_j1(__x));
  return __m == __n ? __anchor : __anchor * besselDecay(__n, __m, __x);
}

template <class _Real> INTRINSIFY_SPECIAL _Real jn(int __n, _Real __x) {
  if (__n < 0 || __builtin_isnan(__x))
    return quietNan<_Real>();
  const _Real __value = besselJOfMagnitude(__n, intrinsify_generic_fabs(__x));
  return __n % 2 == 0 ? __value : intrinsify_generic_copysign(_Real(1), __x) * __value;
}

template <class _Real> INTRINSIFY_SPECIAL _Real yn(int __n, _Real __x) {
  if (__n < 0 || !(__x >= 0))
    return quietNan<_Real>();
  if (__x == positiveInfinity<_Real>())
    return 0;
  return besselUpward(__n, __x, intrinsify_generic_y0(__x), intrinsify_generic_y1(__x));
}

} // namespace detail
} // namespace intrinsify
// NOLINTEND(bugprone-reserved-identifier)
