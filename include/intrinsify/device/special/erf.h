// The relatives of the error function that OpenCL lacks.
#pragma once

#include "erf_fits.h"

// NOLINTBEGIN(bugprone-reserved-identifier)
namespace intrinsify {
namespace detail {

/// erfcx(x) for x >= -1/2.
template <class _Real> INTRINSIFY_SPECIAL _Real erfcxWithoutReflection(_Real __x) {
  if (__x < _Real(0.5))
    return erfcxNearZero(__x);
  return erfcxTail(1 - 4 / (__x + 2)) / (__x + _Real(0.5));
}

template <class _Real> INTRINSIFY_SPECIAL _Real erfcx(_Real __x) {
  if (__x < _Real(-0.5))
    return 2 * expOfProduct(__x, __x) - erfcxWithoutReflection(-__x);
  return erfcxWithoutReflection(__x);
}

template <class _Real> INTRINSIFY_SPECIAL _Real normcdf(_Real __x) {
  // erfc would magnify the rounding error of x / sqrt(2) by x^2; erfcx does not.
  const _Real __scaled =
      erfcxWithoutReflection(intrinsify_generic_fabs(__x) * _Real(0.70710678118654752440));
  const _Real __tail = expOfProduct(__x, __x * _Real(-0.5)) * (__scaled * _Real(0.5));
  return __x < 0 ? __tail : 1 - __tail;
}

/// erfinv(x) for |x| <= 3/4.
template <class _Real> INTRINSIFY_SPECIAL _Real erfinvNearZero(_Real __x) {
  return intrinsify_generic_copysign(intrinsify_generic_fma(erfinvExcess(__x * __x), __x, __x),
                                     __x);
}

/// erfcinv(y) for y <= 1/4. The logarithm makes it NaN for y < 0.
template <class _Real> INTRINSIFY_SPECIAL _Real erfcinvNearZero(_Real __y) {
  if (__y == 0)
    return positiveInfinity<_Real>();
  const _Real __square = -intrinsify_generic_log(__y);
  const _Real __root = intrinsify_generic_sqrt(__square);
  const _Real __u = intrinsify_generic_rsqrt(__root);
  const _Real __rootError =
      intrinsify_generic_fma(-__root, __root, __square) * (_Real(0.5) * __u * __u);
  return __root + (__rootError - erfcinvDeficit(__u));
}

template <class _Real> INTRINSIFY_SPECIAL _Real erfinv(_Real __x) {
  if (intrinsify_generic_fabs(__x) <= _Real(0.75))
    return erfinvNearZero(__x);
  return intrinsify_generic_copysign(erfcinvNearZero(1 - intrinsify_generic_fabs(__x)), __x);
}

template <class _Real> INTRINSIFY_SPECIAL _Real erfcinv(_Real __y) {
  if (__y >= _Real(0.25) && __y <= _Real(1.75))
    return erfinvNearZero(1 - __y);
  return intrinsify_generic_copysign(erfcinvNearZero(__y < 1 ? __y : 2 - __y), 1 - __y);
}

template <class _Real> INTRINSIFY_SPECIAL _Real normcdfinv(_Real __p) {
  // Adding zero turns the median's -0 into +0.
  return intrinsify_generic_fma(erfcinv(2 * __p), _Real(-1.41421356237309504880), _Real(0));
}

} // namespace detail
} // namespace intrinsify
// NOLINTEND(bugprone-reserved-identifier)
