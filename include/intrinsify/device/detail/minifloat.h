// The floats of 8, 6 and 4 bits, and the scale factor E8M0, in CUDA's encodings.
#pragma once
#pragma GCC system_header

#include "../bfloat16.h"
#include "../half.h"

// gfx942 converts to formats whose bias is one more, and which have neither -0 nor infinity.
#if defined(INTRINSIFY_ON_AMDGCN) && defined(__gfx942__)
#define INTRINSIFY_FP8_SCALE 0.5f
#elif defined(INTRINSIFY_ON_AMDGCN) && (defined(__gfx950__) || defined(__GFX12__))
#define INTRINSIFY_FP8_SCALE 1.0f
#endif

namespace intrinsify {
namespace detail {

/// A float that rounds to any of these formats as the source does.
INTRINSIFY_HOST_DEVICE float roundable(float __x) { return __x; }
template <class = void> INTRINSIFY_HOST_DEVICE float roundable(double __x) {
  return toReal<float, 'o'>(__x);
}
template <class = void> INTRINSIFY_HOST_DEVICE float roundable(__half_raw __x) {
  return widened(bitCast<__half>(__x));
}
template <class = void> INTRINSIFY_HOST_DEVICE float roundable(__nv_bfloat16_raw __x) {
  return widened(bitCast<__nv_bfloat16>(__x));
}

/// A format takes `__bits` in a pair. Its `__encode` saturates and rounds to nearest by default.
template <int _ExponentBits, int _FractionBits> struct Fp8 {
  typedef NarrowFormat<_ExponentBits, _FractionBits> _Format;
  static const int __bits = 8;
  static const unsigned __largest = _ExponentBits == 4 ? 0x7e : 0x7b;

  template <class _From>
  INTRINSIFY_HOST_DEVICE unsigned __encode(_From __from, bool __saturates = true) {
    const float __x = roundable(__from);
    // The code after the largest is E4M3's NaN, and E5M2's infinity.
    unsigned __code = smallerOf(_Format::__encode(__x), __largest + !__saturates);
#ifdef INTRINSIFY_FP8_SCALE
    const float __size =
        __builtin_fminf(__builtin_fabsf(__x), _Format::__decode(__largest)) * INTRINSIFY_FP8_SCALE;
    if (__saturates)
      __code =
          0xff & (_ExponentBits == 4 ? __builtin_amdgcn_cvt_pk_fp8_f32(__size, __size, 0, false)
                                     : __builtin_amdgcn_cvt_pk_bf8_f32(__size, __size, 0, false));
#endif
    // Only a double's NaN keeps its sign, and what there is room for of its payload.
    if (__x != __x && sizeof(_From) == 8)
      __code = _ExponentBits == 4 ? 0x7f : 0x7e | (bitsOf(__x) >> 21 & 1);
    return __x != __x && sizeof(_From) != 8 ? 0x7f : __code | (bitsOf(__x) >> 24 & 0x80);
  }
  INTRINSIFY_HOST_DEVICE float __decode(unsigned __code) {
    if (_ExponentBits == 5)
      return widened(bitCast<__half>((unsigned short)(__code << 8)));
#ifdef INTRINSIFY_FP8_SCALE
    if (INTRINSIFY_FP8_SCALE == 1)
      return __builtin_amdgcn_cvt_f32_fp8(__code, 0);
#endif
    // Half has one more bit of exponent.
    const unsigned short __half16 = (__code & 0x7f) << 7 | (__code & 0x80) << 8;
    return (__code & 0x7f) == 0x7f ? __builtin_nanf("") : 256 * widened(bitCast<__half>(__half16));
  }
};

/// These have neither infinity nor NaN. A NaN gives the largest positive value.
template <int _ExponentBits, int _FractionBits> struct FiniteFormat {
  typedef NarrowFormat<_ExponentBits, _FractionBits> _Format;
  static const unsigned __sign = 1u << (_ExponentBits + _FractionBits);
  static const int __bits = __sign == 8 ? 4 : 8;

  template <class _From>
  INTRINSIFY_HOST_DEVICE unsigned __encode(_From __from, bool __toNearest = true) {
    const float __x = roundable(__from);
    return smallerOf(_Format::__encode(__x, __toNearest), __sign - 1) |
           (hasSignBit(__x) && __x == __x ? __sign : 0);
  }
  INTRINSIFY_HOST_DEVICE float __decode(unsigned __code) {
    const float __size = _Format::__decode(__code & (__sign - 1));
    return __code & __sign ? -__size : __size;
  }
};

/// Powers of two from 2^-127, with no sign. They round up by default, and otherwise down.
struct E8m0 {
  static const int __bits = 8;

  template <class _From>
  INTRINSIFY_HOST_DEVICE unsigned __encode(_From __from, bool __saturates = true,
                                           bool __up = true) {
    const unsigned __size = bitsOf(roundable(__from)) & 0x7fffffff;
    if (__size > 0x7f800000)
      return 0xff;
    // The smallest, 2^-127, is a subnormal float.
    const unsigned __code = (__size + (__up && __size > 0x400000 ? 0x7fffff : 0)) >> 23;
    return smallerOf(__code, 0xffu - __saturates);
  }
  INTRINSIFY_HOST_DEVICE float __decode(unsigned __code) {
    __code &= 0xff;
    return bitCast<float>(__code == 0xff ? 0x7fff0000 : __code ? __code << 23 : 0x400000);
  }
};

typedef Fp8<4, 3> E4m3;
typedef Fp8<5, 2> E5m2;
typedef FiniteFormat<2, 3> E2m3;
typedef FiniteFormat<3, 2> E3m2;
typedef FiniteFormat<2, 1> E2m1;

} // namespace detail
} // namespace intrinsify

#undef INTRINSIFY_FP8_SCALE

#include "../vendor/minifloat.h"
