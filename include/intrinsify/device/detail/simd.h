// Words that hold two or four integers.
#pragma once
#pragma GCC system_header

#include "bits.h"

namespace intrinsify {
namespace detail {

typedef short Lanes_s __attribute__((vector_size(4)));
typedef unsigned short Lanes_u __attribute__((vector_size(4)));

/// The lowest bit of each of `_Count` lanes, and the highest.
template <int _Count> INTRINSIFY_HOST_DEVICE unsigned lowBits() {
  return _Count == 2 ? 0x00010001 : 0x01010101;
}
template <int _Count> INTRINSIFY_HOST_DEVICE unsigned topBits() {
  return lowBits<_Count>() << (32 / _Count - 1);
}

/// Applies an operation on pairs of 16-bit lanes, which AMD has instructions for. A byte takes the
/// top of such a lane, where it compares, wraps and saturates as it would on its own.
template <class _Lanes, int _Count, class _Operation>
INTRINSIFY_HOST_DEVICE unsigned eachLane(unsigned __a, unsigned __b, _Operation __operation) {
  const unsigned __mask = _Count == 2 ? ~0u : 0xff00ff00;
  const unsigned __odd = __operation((_Lanes)(__a & __mask), (_Lanes)(__b & __mask)) & __mask;
  if (_Count == 2)
    return __odd;
  return __odd |
         (__operation((_Lanes)(__a << 8 & __mask), (_Lanes)(__b << 8 & __mask)) & __mask) >> 8;
}

/// `expression` sees `x` and `y` as vectors of lanes, which are signed for `s` and unsigned for
/// `u`.
#define INTRINSIFY_LANES(sign, count, first, second, expression)                                   \
  ::intrinsify::detail::eachLane<::intrinsify::detail::Lanes_##sign, count>(                       \
      first, second,                                                                               \
      [](::intrinsify::detail::Lanes_##sign __x, ::intrinsify::detail::Lanes_##sign __y) {         \
        return (unsigned)(expression);                                                             \
      })

/// With the top bits set aside, no carry or borrow leaves a byte.
INTRINSIFY_HOST_DEVICE unsigned addBytes(unsigned __a, unsigned __b) {
  return ((__a & ~topBits<4>()) + (__b & ~topBits<4>())) ^ ((__a ^ __b) & topBits<4>());
}
INTRINSIFY_HOST_DEVICE unsigned subtractBytes(unsigned __a, unsigned __b) {
  return ((__a | topBits<4>()) - (__b & ~topBits<4>())) ^ ((__a ^ ~__b) & topBits<4>());
}

/// Of unsigned lanes: a + b = 2 (a & b) + (a ^ b) = 2 (a | b) - (a ^ b).
template <int _Count>
INTRINSIFY_HOST_DEVICE unsigned meanOf(unsigned __a, unsigned __b, bool __up) {
#ifdef INTRINSIFY_ON_AMDGCN
  if (_Count == 4)
    return __builtin_amdgcn_lerp(__a, __b, __up ? lowBits<4>() : 0);
#endif
  const unsigned __half = ((__a ^ __b) & ~lowBits<_Count>()) >> 1;
  return __up ? (__a | __b) - __half : (__a & __b) + __half;
}

/// Rounds away from zero.
template <int _Count> INTRINSIFY_HOST_DEVICE unsigned signedMeanOf(unsigned __a, unsigned __b) {
  const unsigned __top = topBits<_Count>();
  const unsigned __biased = meanOf<_Count>(__a ^ __top, __b ^ __top, false);
  return (__biased + ((__a ^ __b) & __biased >> (32 / _Count - 1) & lowBits<_Count>())) ^ __top;
}

template <int _Count> INTRINSIFY_HOST_DEVICE unsigned sumOfLanes(unsigned __x) {
  if (_Count == 4)
    __x = (__x & 0x00ff00ff) + (__x >> 8 & 0x00ff00ff);
  return (__x & 0xffff) + (__x >> 16);
}

/// Stores whether each 16-bit lane of `__result` is that of `__first`.
INTRINSIFY_HOST_DEVICE unsigned notingChoice(unsigned __result, unsigned __first, bool *__high,
                                             bool *__low) {
  *__high = (__result ^ __first) >> 16 == 0;
  *__low = (__result ^ __first) << 16 == 0;
  return __result;
}

} // namespace detail
} // namespace intrinsify
