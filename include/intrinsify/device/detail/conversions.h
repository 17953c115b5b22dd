// Conversions that name a rounding mode.
//
// A mode is the last letter of CUDA's suffix: 'n'earest, 'z'ero, 'u'p or 'd'own. 'o' rounds to an
// odd last bit, after which a second rounding to two bits fewer is right in any mode.
#pragma once
#pragma GCC system_header

#include "bits.h"

namespace intrinsify {
namespace detail {

/// Where the exact result lies, seen from the nearest value. Both are false for a NaN.
struct Inexactness {
  bool __below, __above;
};

/// Moves the nearest value to its neighbour where the mode asks for it. Neighbours differ by one in
/// their bits, also at zero and at infinity.
template <char _Mode, class _Real>
INTRINSIFY_HOST_DEVICE _Real redirected(_Real __nearest, Inexactness __exact) {
  if (_Mode == 'n')
    return __nearest;
  BitsOf<_Real> __bits = bitsOf(__nearest);
  const bool __negative = hasSignBit(__nearest);
  if (_Mode == 'u')
    __bits += __exact.__above ? (__negative ? -1 : 1) : 0;
  else if (_Mode == 'd')
    __bits += __exact.__below ? (__negative ? 1 : -1) : 0;
  else
    __bits -= __negative ? __exact.__above : __exact.__below;
  if (_Mode == 'o')
    __bits |= __exact.__below || __exact.__above;
  return bitCast<_Real>(__bits);
}

template <class _Integer> struct IntegerRange {
  static const bool __isSigned = _Integer(-1) < 0;
  static const int __digits = 8 * sizeof(_Integer) - __isSigned;
  static const _Integer __highest = _Integer(~0ull >> (64 - __digits));
  static const _Integer __lowest = _Integer(~__highest);
  /// One more than the highest, which any floating type holds exactly.
  template <class _Real> INTRINSIFY_HOST_DEVICE _Real __limit() {
    return _Real(1ull << (__digits - 1)) * 2;
  }
};

/// From a double or an integer.
template <class _Real, char _Mode, class _From> INTRINSIFY_HOST_DEVICE _Real toReal(_From __x) {
  const _Real __nearest = _Real(__x);
  if constexpr (_From(1) / 2 != 0) {
    // Or a product of two floats would be computed in float, and fuse with the next sum.
    if (_Mode == 'n')
      return unfused(__nearest);
    return redirected<_Mode>(__nearest, {__x<__nearest, __x> __nearest});
  } else {
    // The largest integers round to a value that does not convert back.
    const bool __isPast = __nearest >= IntegerRange<_From>::template __limit<_Real>();
    const _From __back = _From(__isPast ? 0 : __nearest);
    return redirected<_Mode>(__nearest, {__isPast || __x < __back, !__isPast && __x > __back});
  }
}

template <char _Mode> INTRINSIFY_HOST_DEVICE float toWhole(float __x) {
  return _Mode == 'n'   ? __builtin_rintf(__x)
         : _Mode == 'u' ? __builtin_ceilf(__x)
         : _Mode == 'd' ? __builtin_floorf(__x)
                        : __builtin_truncf(__x);
}
template <char _Mode> INTRINSIFY_HOST_DEVICE double toWhole(double __x) {
  return _Mode == 'n'   ? __builtin_rint(__x)
         : _Mode == 'u' ? __builtin_ceil(__x)
         : _Mode == 'd' ? __builtin_floor(__x)
                        : __builtin_trunc(__x);
}

/// Saturates, as PTX does. A NaN gives 0, or the top bit alone of 64.
template <class _Integer, char _Mode, class _Real>
INTRINSIFY_HOST_DEVICE _Integer toInteger(_Real __x) {
  typedef IntegerRange<_Integer> _Range;
  if constexpr (sizeof(_Integer) < sizeof(int)) {
    return _Integer(
        clampedTo<int>(toInteger<int, _Mode>(__x), _Range::__lowest, _Range::__highest));
  } else {
    const _Real __whole = _Mode == 'z' ? __x : toWhole<_Mode>(__x);
#ifdef INTRINSIFY_ON_AMDGCN
    // The instruction saturates. The cast may not, if the compiler can tell what goes in, or sees
    // what becomes of the result: it takes a cast back to float for a plain truncation.
    if (sizeof(_Integer) == 4 && !__builtin_constant_p(__whole))
      return concealed(_Integer(concealed(__whole)));
#endif
    if (__whole != __whole)
      return sizeof(_Integer) == 8 ? _Integer(1ull << 63) : 0;
    return __whole >= _Range::template __limit<_Real>() ? _Range::__highest
           : __whole <= _Real(_Range::__lowest)         ? _Range::__lowest
                                                        : _Integer(__whole);
  }
}

/// Drops the last bits of a magnitude, to nearest even.
template <class _Unsigned> INTRINSIFY_HOST_DEVICE _Unsigned dropBits(_Unsigned __x, int __count) {
  return (__x + ((_Unsigned(1) << (__count - 1)) - 1) + (__x >> __count & 1)) >> __count;
}

/// The magnitudes of a format that is narrower than float. The codes go on past its largest.
template <int _ExponentBits, int _FractionBits> struct NarrowFormat {
  static const int __bias = (1 << (_ExponentBits - 1)) - 1;
  static const int __dropped = 23 - _FractionBits;
  static const unsigned __rebias = unsigned(127 - __bias) << 23;
  static const unsigned __subnormalScale = 1u << (__bias - 1 + _FractionBits);

  INTRINSIFY_HOST_DEVICE unsigned __encode(float __x, bool __toNearest = true) {
    const unsigned __bits = bitsOf(__x) & 0x7fffffff;
    if (__bits < __rebias + (1u << 23)) {
      const float __steps = __builtin_fabsf(__x) * float(__subnormalScale);
      return unsigned(__toNearest ? __builtin_rintf(__steps) : __steps);
    }
    return __toNearest ? dropBits(__bits - __rebias, __dropped) : (__bits - __rebias) >> __dropped;
  }
  INTRINSIFY_HOST_DEVICE float __decode(unsigned __code) {
    return __code >> _FractionBits ? bitCast<float>((__code << __dropped) + __rebias)
                                   : float(__code) * (1.0f / float(__subnormalScale));
  }
};

} // namespace detail
} // namespace intrinsify
