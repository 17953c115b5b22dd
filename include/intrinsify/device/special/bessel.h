// The Bessel functions of orders 0 and 1.
#pragma once

#include "bessel_fits.h"

// NOLINTBEGIN(bugprone-reserved-identifier)
namespace intrinsify {
namespace detail {

/// J(x) or Y(x) for x >= 8, by Hankel's expansion. The four functions differ in phase by quarter
/// turns, which are applied to the sine and cosine: x - pi/4 would lose the low bits of a large x.
template <class _Real>
INTRINSIFY_SPECIAL _Real besselFarOut(_Real __x, bool __orderOne, bool __secondKind) {
  if (__x == positiveInfinity<_Real>())
    return 0;
  const _Real __inverse = 1 / __x, __square = __inverse * __inverse;
  const _Real __p = __orderOne ? hankelP1(__square) : hankelP0(__square);
  const _Real __q = (__orderOne ? hankelQ1(__square) : hankelQ0(__square)) * __inverse;
  const _Real __sine = intrinsify_generic_sin(__x), __cosine = intrinsify_generic_cos(__x);
  const _Real __sum = __sine + __cosine, __difference = __sine - __cosine;
  const _Real __wave = __orderOne == __secondKind
                           ? intrinsify_generic_fma(__p, __sum, -__q * __difference)
                           : intrinsify_generic_fma(__p, __difference, __q * __sum);
  return (__orderOne && __secondKind ? -__wave : __wave) * intrinsify_generic_rsqrt(__x);
}

template <class _Real> INTRINSIFY_SPECIAL _Real j0(_Real __x) {
  const _Real __z = intrinsify_generic_fabs(__x);
  if (__z < _Real(1.25))
    return besselJ0Series(__z * __z);
  return __z < 8 ? besselJ0Middle(__z) : besselFarOut(__z, false, false);
}

template <class _Real> INTRINSIFY_SPECIAL _Real j1(_Real __x) {
  const _Real __z = intrinsify_generic_fabs(__x);
  if (__z < 2)
    return __x * besselJ1Series(__z * __z);
  return intrinsify_generic_copysign(_Real(1), __x) *
         (__z < 8 ? besselJ1Middle(__z) : besselFarOut(__z, true, false));
}

template <class _Real> INTRINSIFY_SPECIAL _Real twoOverPi() {
  return _Real(0.63661977236758134308);
}

template <class _Real> INTRINSIFY_SPECIAL _Real y0(_Real __x) {
  if (__x < _Real(0.5))
    return intrinsify_generic_fma(twoOverPi<_Real>() * intrinsify_generic_log(__x),
                                  besselJ0Series(__x * __x), besselY0Series(__x * __x));
  return __x < 8 ? besselY0Middle(__x) : besselFarOut(__x, false, true);
}

template <class _Real> INTRINSIFY_SPECIAL _Real y1(_Real __x) {
  if (__x == 0)
    return -positiveInfinity<_Real>();
  if (__x < _Real(1.25)) {
    const _Real __regular =
        intrinsify_generic_fma(twoOverPi<_Real>() * intrinsify_generic_log(__x),
                               besselJ1Series(__x * __x), besselY1Series(__x * __x));
    return intrinsify_generic_fma(__x, __regular, -twoOverPi<_Real>() / __x);
  }
  return __x < 8 ? besselY1Middle(__x) : besselFarOut(__x, true, true);
}

/// factor exp(z) / sqrt(z), which is still finite a little after exp(z) has overflowed.
template <class _Real> INTRINSIFY_SPECIAL _Real besselGrowth(_Real __factor, _Real __z) {
  if (__z == positiveInfinity<_Real>())
    return __z;
  const _Real __scaled = __factor / intrinsify_generic_sqrt(__z);
  if (__z < _Real(sizeof(_Real) == sizeof(float) ? 88 : 709))
    return __scaled * intrinsify_generic_exp(__z);
  const _Real __half = intrinsify_generic_exp(__z * _Real(0.5));
  return __half * __scaled * __half;
}

template <class _Real> INTRINSIFY_SPECIAL _Real cyl_bessel_i0(_Real __x) {
  const _Real __z = intrinsify_generic_fabs(__x);
  return __z < 6 ? besselI0Series(__z * __z) : besselGrowth(besselI0Tail(1 / __z), __z);
}

template <class _Real> INTRINSIFY_SPECIAL _Real cyl_bessel_i1(_Real __x) {
  const _Real __z = intrinsify_generic_fabs(__x);
  return intrinsify_generic_copysign(
      __z < 6 ? __z * besselI1Series(__z * __z) : besselGrowth(besselI1Tail(1 / __z), __z), __x);
}

} // namespace detail
} // namespace intrinsify
// NOLINTEND(bugprone-reserved-identifier)
