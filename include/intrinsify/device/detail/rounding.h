// Arithmetic that names a rounding mode. Each operation rounds to nearest, finds out on which side
// the exact result lies, and steps there. No target needs a mode register for that, and float needs
// no double.
#pragma once
#pragma GCC system_header

#include "../vendor/runtime.h"
#include "conversions.h"

#ifdef INTRINSIFY_DEVICE
#ifdef INTRINSIFY_AMDGCN
#define INTRINSIFY_DIRECTED(mode)                                                                  \
  __attribute__((device, const)) float __ocml_cvt##mode##_f32_s32(int),                            \
      __ocml_cvt##mode##_f32_u32(unsigned), __ocml_cvt##mode##_f32_s64(__INT64_TYPE__),            \
      __ocml_cvt##mode##_f32_u64(__UINT64_TYPE__);                                                 \
  __attribute__((device, const)) double __ocml_cvt##mode##_f64_s64(__INT64_TYPE__),                \
      __ocml_cvt##mode##_f64_u64(__UINT64_TYPE__)
extern "C" {
INTRINSIFY_DIRECTED(rtz);
INTRINSIFY_DIRECTED(rtp);
INTRINSIFY_DIRECTED(rtn);
}
#undef INTRINSIFY_DIRECTED
#endif

// At file scope it would last into the user's code.
#define INTRINSIFY_AS_WRITTEN _Pragma("clang fp contract(off) reassociate(off) reciprocal(off)")

namespace intrinsify {
namespace detail {

template <class _Real> INTRINSIFY_DEVICE Inexactness signOf(_Real __x) {
  return {__x < 0, __x > 0};
}

/// What rounding took from `__sum`. An overflow gives the other infinity, and an infinite term NaN.
template <class _Real> INTRINSIFY_DEVICE _Real errorOfSum(_Real __a, _Real __b, _Real __sum) {
  INTRINSIFY_AS_WRITTEN
  const bool __firstIsLarger = intrinsify_generic_fabs(__a) >= intrinsify_generic_fabs(__b);
  return (__firstIsLarger ? __b : __a) - (__sum - (__firstIsLarger ? __a : __b));
}

/// Where a * b lies, seen from c. A difference that underflows still has its sign, and only an
/// exact zero is positive both ways round.
template <class _Real>
INTRINSIFY_DEVICE Inexactness compareProduct(_Real __a, _Real __b, _Real __c) {
  const _Real __excess = intrinsify_generic_fma(__a, __b, -__c);
  const bool __isNumber = __excess == __excess;
  return {__isNumber && hasSignBit(__excess),
          __isNumber && hasSignBit(intrinsify_generic_fma(-__a, __b, __c))};
}

INTRINSIFY_DEVICE Inexactness reversed(Inexactness __x) { return {__x.__above, __x.__below}; }

template <char _Mode, class _Real> INTRINSIFY_DEVICE _Real roundedSum(_Real __a, _Real __b) {
  INTRINSIFY_AS_WRITTEN
  // This also makes an exact zero negative.
  if constexpr (_Mode == 'd')
    return -roundedSum<'u'>(-__a, -__b);
  // AMD would fuse a + a with the next sum, and so miss an overflow.
  const _Real __sum = unfused(__a + __b);
  return redirected<_Mode>(__sum, signOf(errorOfSum(__a, __b, __sum)));
}

template <char _Mode, class _Real> INTRINSIFY_DEVICE _Real roundedProduct(_Real __a, _Real __b) {
  INTRINSIFY_AS_WRITTEN
  const _Real __product = unfused(__a * __b);
  return redirected<_Mode>(__product, compareProduct(__a, __b, __product));
}

/// Where a * b + c lies, seen from `__nearest`. The terms are scaled so that nothing underflows.
template <class _Real>
INTRINSIFY_DEVICE Inexactness compareFma(_Real __a, _Real __b, _Real __c, _Real __nearest) {
  INTRINSIFY_AS_WRITTEN
  if (__a == 0 || __b == 0 || __builtin_isinf(__a) || __builtin_isinf(__b) || __builtin_isinf(__c))
    return {false, false};
  int __first, __second, __third;
  __a = intrinsify_generic_frexp(__a, &__first);
  __b = intrinsify_generic_frexp(__b, &__second);
  __c = intrinsify_generic_frexp(__c, &__third);
  // A term that is this far below the other counts only by its sign.
  const int __reach = sizeof(_Real) == 4 ? 2 * 24 + 4 : 2 * 53 + 4;
  const int __gap = __third - __first - __second;
  __c = intrinsify_generic_ldexp(__c, clampedTo(__gap, -__reach, __reach));
  __nearest =
      __gap > __reach && __c != 0 ? __c : intrinsify_generic_ldexp(__nearest, -__first - __second);
  const _Real __scaled = intrinsify_generic_fma(__a, __b, __c);
  if (__scaled != __nearest)
    return {__scaled<__nearest, __scaled> __nearest};

  // The error of an fma, after Boldo and Muller.
  const _Real __high = unfused(__a * __b), __low = intrinsify_generic_fma(__a, __b, -__high);
  const _Real __tail = __c + __low, __head = __high + __tail;
  return signOf(((__head - __scaled) + errorOfSum(__high, __tail, __head)) +
                errorOfSum(__c, __low, __tail));
}

/// Whether the compiler knows that `__x` has these bits.
template <class _Tp> INTRINSIFY_DEVICE bool isKnownAs(_Tp __x, _Tp __value) {
  const bool __isSame = bitsOf(__x) == bitsOf(__value);
  return __builtin_constant_p(__isSame) && __isSame;
}

/// An fma that stays one. With a factor of 1 or -1, two constant factors or an addend of -0, the
/// compiler would make it a sum or a product, and fuse that with its neighbour.
template <class _Real> INTRINSIFY_DEVICE _Real nearestFma(_Real __a, _Real __b, _Real __c) {
#ifdef INTRINSIFY_ON_AMDGCN
  INTRINSIFY_AS_WRITTEN
  if (isKnownAs(__builtin_elementwise_abs(__a), _Real(1)) ||
      isKnownAs(__builtin_elementwise_abs(__b), _Real(1)) ||
      (__builtin_constant_p(bitsOf(__a)) && __builtin_constant_p(bitsOf(__b))))
    __a = unfused(__a), __b = unfused(__b), __c = unfused(__c);
  const _Real __result = __builtin_elementwise_fma(__a, __b, __c);
  return isKnownAs(__c, -_Real(0)) ? unfused(__result) : __result;
#else
  return intrinsify_generic_fma(__a, __b, __c);
#endif
}

template <char _Mode, class _Real>
INTRINSIFY_DEVICE _Real roundedFma(_Real __a, _Real __b, _Real __c) {
  if constexpr (_Mode == 'd')
    return -roundedFma<'u'>(-__a, __b, -__c);
  const _Real __nearest = nearestFma(__a, __b, __c);
  return _Mode == 'n' ? __nearest
                      : redirected<_Mode>(__nearest, compareFma(__a, __b, __c, __nearest));
}

/// A division by a power of two becomes a product, which must not fuse either.
template <class _Real> INTRINSIFY_DEVICE _Real nearestQuotient(_Real __a, _Real __b) {
  INTRINSIFY_AS_WRITTEN
  return unfused(__a / __b);
}
template <class _Real> INTRINSIFY_DEVICE _Real nearestRoot(_Real __x) {
  return unfused(intrinsify_generic_sqrt(__x));
}

#ifdef INTRINSIFY_ON_AMDGCN
// -fno-hip-fp32-correctly-rounded-divide-sqrt marks `/` and the builtin root as approximate.

/// Rounding this twice does no harm, and the optimizer makes it an unmarked division of floats.
INTRINSIFY_DEVICE float nearestQuotient(float __a, float __b) {
  INTRINSIFY_AS_WRITTEN
  return unfused(float(double(__a) / double(__b)));
}
__attribute__((device, __const__)) float unmarkedRoot(float) __asm__("llvm.sqrt.f32");
INTRINSIFY_DEVICE float nearestRoot(float __x) { return unfused(unmarkedRoot(__x)); }
#endif

#ifdef INTRINSIFY_ON_SPIRV
// OpenCL allows float division and square root an error, so these work in integers.

/// The magnitude of a finite float other than zero, as 24 bits and their power of two.
struct Unpacked {
  unsigned long __digits;
  int __exponent;
};
INTRINSIFY_DEVICE Unpacked unpacked(float __x) {
  int __exponent;
  const float __fraction = intrinsify_frexpf(__builtin_fabsf(__x), &__exponent);
  return {unsigned(__fraction * 16777216.0f), __exponent - 24};
}
/// From more than 24 bits of a result, and whether more follow.
INTRINSIFY_DEVICE float packed(unsigned __digits, bool __isInexact, int __exponent) {
  const unsigned long __all = 2ul * __digits + __isInexact;
  const int __excess = clampedTo(-148 - __exponent, 9 - __builtin_clz(__digits), 40);
  return intrinsify_ldexpf(float(unsigned(dropBits(__all, __excess))), __exponent - 1 + __excess);
}
INTRINSIFY_DEVICE bool isFiniteAndNotZero(float __x) {
  return (bitsOf(__x) & 0x7fffffff) - 1 < 0x7f7fffff;
}
INTRINSIFY_DEVICE float packedRoot(unsigned long __square, bool __isInexact, int __exponent) {
  unsigned long __root = (unsigned long)intrinsify_sqrtf(float(__square));
  __root = (__root + __square / __root) / 2;
  __root -= __root * __root > __square;
  return packed(unsigned(__root), __isInexact || __root * __root != __square, __exponent / 2);
}

INTRINSIFY_DEVICE float nearestQuotient(float __a, float __b) {
  if (!isFiniteAndNotZero(__a) || !isFiniteAndNotZero(__b))
    return __a / __b;
  const Unpacked __top = unpacked(__a), __bottom = unpacked(__b);
  const unsigned long __scaled = __top.__digits << 26;
  const float __size = packed(unsigned(__scaled / __bottom.__digits), __scaled % __bottom.__digits,
                              __top.__exponent - __bottom.__exponent - 26);
  return hasSignBit(__a) != hasSignBit(__b) ? -__size : __size;
}
INTRINSIFY_DEVICE float nearestRoot(float __x) {
  if (!isFiniteAndNotZero(__x) || __x < 0)
    return intrinsify_sqrtf(__x);
  const Unpacked __parts = unpacked(__x);
  const int __shift = 28 + (__parts.__exponent & 1);
  return packedRoot(__parts.__digits << __shift, false, __parts.__exponent - __shift);
}
INTRINSIFY_DEVICE float nearestReciprocalRoot(float __x) {
  if (!isFiniteAndNotZero(__x) || __x < 0)
    return 1 / intrinsify_sqrtf(__x);
  const Unpacked __parts = unpacked(__x);
  const int __shift = 26 + (__parts.__exponent & 1);
  const unsigned long __one = 1ul << 50, __rest = __one % __parts.__digits << __shift;
  return packedRoot((__one / __parts.__digits << __shift) + __rest / __parts.__digits,
                    __rest % __parts.__digits, -50 - __shift - __parts.__exponent);
}
#else
/// No reciprocal root of a float is near enough to a tie for two roundings in double to matter.
INTRINSIFY_DEVICE float nearestReciprocalRoot(float __x) {
  return unfused(float(1 / unfused(__builtin_sqrt(double(__x)))));
}
#endif

template <char _Mode, class _Real> INTRINSIFY_DEVICE _Real roundedQuotient(_Real __a, _Real __b) {
  const _Real __nearest = nearestQuotient(__a, __b);
  return redirected<_Mode>(__nearest,
                           reversed(compareProduct(__nearest, intrinsify_generic_fabs(__b),
                                                   hasSignBit(__b) ? -__a : __a)));
}

template <char _Mode, class _Real> INTRINSIFY_DEVICE _Real roundedRoot(_Real __x) {
  const _Real __nearest = nearestRoot(__x);
  return redirected<_Mode>(
      __nearest, reversed(compareProduct(__nearest, __nearest, intrinsify_generic_fabs(__x))));
}

} // namespace detail
} // namespace intrinsify
#undef INTRINSIFY_AS_WRITTEN
#endif
