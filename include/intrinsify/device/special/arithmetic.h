// The arithmetic that the special functions share.
#pragma once

// NOLINTBEGIN(bugprone-reserved-identifier)
namespace intrinsify {
namespace detail {

#define INTRINSIFY_SPECIAL static inline __attribute__((device))

template <class _Real> INTRINSIFY_SPECIAL _Real positiveInfinity() {
  return _Real(__builtin_inff());
}
template <class _Real> INTRINSIFY_SPECIAL _Real quietNan() { return _Real(__builtin_nanf("")); }

/// c0 + c1 x + c2 x^2 + ... The coefficients are arguments, so that they need no memory.
template <class _Real>
INTRINSIFY_SPECIAL __attribute__((__always_inline__)) _Real hornerSum(_Real, _Real __c0) {
  return __c0;
}
template <class _Real, class... _Rest>
INTRINSIFY_SPECIAL __attribute__((__always_inline__)) _Real hornerSum(_Real __x, _Real __c0,
                                                                      _Rest... __rest) {
  return intrinsify_generic_fma(hornerSum(__x, __rest...), __x, __c0);
}

/// a b, in a form that -ffp-contract=fast cannot fuse into a later sum.
template <class _Real> INTRINSIFY_SPECIAL _Real roundedProduct(_Real __a, _Real __b) {
  return intrinsify_generic_fma(__a, __b, _Real(0));
}

/// a b - roundedProduct(a, b), exactly.
template <class _Real> INTRINSIFY_SPECIAL _Real productError(_Real __a, _Real __b) {
  return intrinsify_generic_fma(__a, __b, -roundedProduct(__a, __b));
}

/// a + b - (a + b rounded), exactly.
template <class _Real> INTRINSIFY_SPECIAL _Real sumError(_Real __a, _Real __b) {
  const _Real __sum = __a + __b;
  const _Real __fromB = __sum - __a;
  return (__a - (__sum - __fromB)) + (__b - __fromB);
}

/// exp(a b). The exponential would magnify the product's rounding error by a b.
template <class _Real> INTRINSIFY_SPECIAL _Real expOfProduct(_Real __a, _Real __b) {
  const _Real __power = intrinsify_generic_exp(roundedProduct(__a, __b));
  if (__power == 0 || __power == positiveInfinity<_Real>())
    return __power;
  return intrinsify_generic_fma(__power, productError(__a, __b), __power);
}

} // namespace detail
} // namespace intrinsify
// NOLINTEND(bugprone-reserved-identifier)
