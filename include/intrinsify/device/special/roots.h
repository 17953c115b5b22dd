// The reciprocal cube root, and norms of a fixed dimension.
#pragma once

#include "norm.h"

// NOLINTBEGIN(bugprone-reserved-identifier)
namespace intrinsify {
namespace detail {

template <class _Real> INTRINSIFY_SPECIAL _Real rcbrt(_Real __x) {
  const _Real __r = 1 / intrinsify_generic_cbrt(__x);
  if (__x == 0 || __r == 0)
    return __r;
  // One Newton step on 1 - (x r) (r r); neither factor can leave the normal range.
  const _Real __left = roundedProduct(__x, __r), __right = roundedProduct(__r, __r);
  const _Real __residual =
      intrinsify_generic_fma(-__left, __right, _Real(1)) -
      intrinsify_generic_fma(__left, productError(__r, __r), __right * productError(__x, __r));
  return intrinsify_generic_fma(__residual * _Real(1.0 / 3), __r, __r);
}

template <class _Real> INTRINSIFY_SPECIAL _Real rhypot(_Real __a, _Real __b) {
  const _Real __vector[] = {__a, __b};
  return euclideanNorm(2, __vector, true);
}

template <class _Real> INTRINSIFY_SPECIAL _Real norm3d(_Real __a, _Real __b, _Real __c) {
  const _Real __vector[] = {__a, __b, __c};
  return euclideanNorm(3, __vector, false);
}

template <class _Real> INTRINSIFY_SPECIAL _Real rnorm3d(_Real __a, _Real __b, _Real __c) {
  const _Real __vector[] = {__a, __b, __c};
  return euclideanNorm(3, __vector, true);
}

template <class _Real> INTRINSIFY_SPECIAL _Real norm4d(_Real __a, _Real __b, _Real __c, _Real __d) {
  const _Real __vector[] = {__a, __b, __c, __d};
  return euclideanNorm(4, __vector, false);
}

template <class _Real>
INTRINSIFY_SPECIAL _Real rnorm4d(_Real __a, _Real __b, _Real __c, _Real __d) {
  const _Real __vector[] = {__a, __b, __c, __d};
  return euclideanNorm(4, __vector, true);
}

} // namespace detail
} // namespace intrinsify
// NOLINTEND(bugprone-reserved-identifier)
