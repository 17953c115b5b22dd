// Half and bfloat16, alone and in pairs, in the vendor's own types.
//
// AMD computes in half itself. Everything else goes through float, which has enough bits that
// rounding a sum, a product, a quotient or a root twice does no harm.
#pragma once
#pragma GCC system_header

#include "rounding.h"
#include "warp.h"

namespace intrinsify {
namespace detail {

/// What a vendor's type is. Each header that brings such types specializes it.
template <class _Tp> struct Float16;
template <class _Scalar, bool _IsHalf> struct Float16Of {
  typedef _Scalar _Lane;
  static const bool __isHalf = _IsHalf;
};
template <class _Tp> using LaneOf = typename Float16<_Tp>::_Lane;

#ifdef INTRINSIFY_ON_AMDGCN
typedef _Float16 NativePair __attribute__((ext_vector_type(2)));
template <class _Tp> using NativeOf = Either<sizeof(_Tp) == 2, _Float16, NativePair>;
template <class _Tp> INTRINSIFY_HOST_DEVICE NativeOf<_Tp> asNative(const _Tp &__x) {
  return bitCast<NativeOf<_Tp>>(__x);
}
/// Returns from a function on `_Tp` where the hardware computes in that type.
#define INTRINSIFY_NATIVELY(...)                                                                   \
  if constexpr (Float16<_Tp>::__isHalf)                                                            \
  return __VA_ARGS__
#else
#define INTRINSIFY_NATIVELY(...)
#endif

/// As a vector, the pair lets AMD's back end merge the conversions that made its lanes.
template <class _Tp>
INTRINSIFY_HOST_DEVICE _Tp pairOf16(const LaneOf<_Tp> &__low, const LaneOf<_Tp> &__high) {
#ifdef INTRINSIFY_ON_AMDGCN
  typedef Either<Float16<_Tp>::__isHalf, _Float16, __bf16> _Native;
  typedef _Native _Vector __attribute__((ext_vector_type(2)));
  return bitCast<_Tp>(_Vector{bitCast<_Native>(__low), bitCast<_Native>(__high)});
#else
  return pairOf<_Tp>(__low, __high);
#endif
}

template <class _Tp> INTRINSIFY_HOST_DEVICE float widened(const _Tp &__x) {
  INTRINSIFY_NATIVELY(float(asNative(__x)));
  const unsigned __bits = bitsOf(__x), __size = __bits & 0x7fff;
  if (!Float16<_Tp>::__isHalf)
    return bitCast<float>(__bits << 16);
  const unsigned __wide =
      __size >= 0x7c00 ? 0x7f800000 | __size << 13 : bitsOf(NarrowFormat<5, 10>::__decode(__size));
  return bitCast<float>(__wide | (__bits & 0x8000) << 16);
}
template <class _Tp> INTRINSIFY_HOST_DEVICE float widenedLow(const _Tp &__x) {
  return widened(lowLane<LaneOf<_Tp>>(__x));
}
template <class _Tp> INTRINSIFY_HOST_DEVICE float widenedHigh(const _Tp &__x) {
  return widened(highLane<LaneOf<_Tp>>(__x));
}

/// Arithmetic through float passes through bits, which nothing fuses across. A pair is hidden as a
/// word, so that its lanes are no longer those of a vector.
template <class _Tp> INTRINSIFY_HOST_DEVICE _Tp unfused16(const _Tp &__x) {
  INTRINSIFY_NATIVELY(
      bitCast<_Tp>(unfused(bitCast<Either<sizeof(_Tp) == 2, _Float16, unsigned>>(__x))));
  return __x;
}

/// For a float that the user's code gets. If AMD's back end saw where it comes from, it would turn
/// two fmas on the lanes of pairs into `v_dot2`, which rounds otherwise and may flush subnormals.
/// Where floats are flushed, it would also fuse a product of halves into the next sum of floats.
template <class _Tp> INTRINSIFY_HOST_DEVICE float unfusedFloat(const _Tp &__x) {
  return widened(unfused16(__x));
}

template <class _Tp> INTRINSIFY_HOST_DEVICE _Tp nearest16(float __x) {
  typedef unsigned short _Bits;
#ifdef INTRINSIFY_ON_AMDGCN
  return bitCast<_Tp>(Either<Float16<_Tp>::__isHalf, _Float16, __bf16>(__x));
#else
  if (__x != __x)
    return bitCast<_Tp>(_Bits(0x7fff));
  if (!Float16<_Tp>::__isHalf)
    return bitCast<_Tp>(_Bits(dropBits(bitsOf(__x), 16)));
  return bitCast<_Tp>(
      _Bits(smallerOf(NarrowFormat<5, 10>::__encode(__x), 0x7c00u) | (bitsOf(__x) >> 16 & 0x8000)));
#endif
}

/// Mode 'x' says that the value is exact in the narrow type.
template <class _Tp, char _Mode = 'n'> INTRINSIFY_HOST_DEVICE _Tp narrowed(float __x) {
  if constexpr (!Float16<_Tp>::__isHalf && _Mode != 'n') {
    // Cutting a NaN short may leave an infinity.
    const unsigned __bits = bitsOf(__x);
    const bool __grows = (_Mode == 'u' || _Mode == 'd') && (_Mode == 'd') == hasSignBit(__x);
    return bitCast<_Tp>((unsigned short)(_Mode != 'x' && __x != __x
                                             ? 0x7fff
                                             : (__bits + (__grows ? 0xffff : 0)) >> 16));
  } else {
    if constexpr (_Mode == 'z') {
      INTRINSIFY_NATIVELY(lowLane<_Tp>(__builtin_amdgcn_cvt_pkrtz(__x, 0.0f)));
    }
    const _Tp __nearest = nearest16<_Tp>(__x);
    const float __back = widened(__nearest);
    return redirected<_Mode == 'x' ? 'n' : _Mode>(__nearest, {__x<__back, __x> __back});
  }
}

/// From a double or an integer. Two roundings in one direction are as good as one.
template <class _Tp, char _Mode = 'n', class _From>
INTRINSIFY_HOST_DEVICE _Tp narrowedOnce(_From __x) {
  // A float holds every integer that does not overflow a half.
  if (_From(1) / 2 == 0 && (sizeof(_From) < 4 || Float16<_Tp>::__isHalf))
    return narrowed<_Tp, _Mode>(float(__x));
  return narrowed<_Tp, _Mode>(toReal<float, _Mode == 'n' ? 'o' : _Mode>(__x));
}

template <class _Tp> INTRINSIFY_HOST_DEVICE _Tp narrowedPair(float __low, float __high) {
#ifdef INTRINSIFY_ON_AMDGCN
  typedef float _Wide __attribute__((ext_vector_type(2)));
  typedef Either<Float16<_Tp>::__isHalf, _Float16, __bf16> _Narrow
      __attribute__((ext_vector_type(2)));
  return bitCast<_Tp>(__builtin_convertvector((_Wide{__low, __high}), _Narrow));
#else
  return pairOf<_Tp>(nearest16<LaneOf<_Tp>>(__low), nearest16<LaneOf<_Tp>>(__high));
#endif
}

/// Applies a float function to each lane.
template <char _Mode = 'n', class _Function, class _Tp, class... _More>
INTRINSIFY_HOST_DEVICE _Tp throughFloat(_Function __function, const _Tp &__a,
                                        const _More &...__more) {
  if constexpr (sizeof(_Tp) == 2) {
    return narrowed<_Tp, _Mode>(__function(widened(__a), widened(__more)...));
  } else {
    const float __low = __function(widenedLow(__a), widenedLow(__more)...);
    const float __high = __function(widenedHigh(__a), widenedHigh(__more)...);
    return _Mode == 'n' ? narrowedPair<_Tp>(__low, __high)
                        : pairOf<_Tp>(narrowed<LaneOf<_Tp>, _Mode>(__low),
                                      narrowed<LaneOf<_Tp>, _Mode>(__high));
  }
}

#ifdef INTRINSIFY_ON_AMDGCN
template <class _Function, class _Tp>
INTRINSIFY_HOST_DEVICE _Tp throughHalf(_Function __function, const _Tp &__x) {
  if constexpr (sizeof(_Tp) == 2)
    return bitCast<_Tp>(__function(asNative(__x)));
  else
    return bitCast<_Tp>(NativePair{__function(asNative(__x)[0]), __function(asNative(__x)[1])});
}
#endif

/// `expression` sees each lane of `value` as `__x`.
#define INTRINSIFY_IN_FLOAT(mode, value, expression)                                               \
  ::intrinsify::detail::throughFloat<mode>([](float __x) { return expression; }, value)
#define INTRINSIFY_IN_HALF(value, expression)                                                      \
  ::intrinsify::detail::throughHalf([](_Float16 __x) { return _Float16(expression); }, value)

/// The same bits in each lane.
template <class _Tp> INTRINSIFY_HOST_DEVICE BitsOf<_Tp> inEachLane(unsigned __bits) {
  return BitsOf<_Tp>(__bits * 0x10001);
}
template <class _Tp> INTRINSIFY_HOST_DEVICE unsigned short bitsOfOne() {
  return Float16<_Tp>::__isHalf ? 0x3c00 : 0x3f80;
}

template <class _Tp> INTRINSIFY_HOST_DEVICE _Tp one16() {
  return bitCast<_Tp>(inEachLane<_Tp>(bitsOfOne<_Tp>()));
}

/// What a C++ conversion to or from a scalar does.
template <class _To, class _From> INTRINSIFY_HOST_DEVICE _To converted16(const _From &__x) {
  if constexpr (__is_same(_From, float))
    return narrowed<_To>(unfused(__x));
  else if constexpr (!__is_class(_From))
    return narrowedOnce<_To>(__x);
  else if constexpr (__is_same(_To, _From))
    return __x;
  else if constexpr (__is_same(_To, float))
    return unfusedFloat(__x);
  else if constexpr (__is_class(_To) || __is_same(_To, double) || __is_same(_To, bool))
    return _To(widened(__x));
  else
    return toInteger<_To, 'z'>(widened(__x));
}

template <class _Tp> INTRINSIFY_HOST_DEVICE _Tp negated16(const _Tp &__x) {
  INTRINSIFY_NATIVELY(bitCast<_Tp>(-asNative(__x)));
  return bitCast<_Tp>(BitsOf<_Tp>(bitsOf(__x) ^ inEachLane<_Tp>(0x8000)));
}
template <class _Tp> INTRINSIFY_HOST_DEVICE _Tp magnitude16(const _Tp &__x) {
  INTRINSIFY_NATIVELY(bitCast<_Tp>(__builtin_elementwise_abs(asNative(__x))));
  return bitCast<_Tp>(BitsOf<_Tp>(bitsOf(__x) & inEachLane<_Tp>(0x7fff)));
}

template <char _Operator> struct Operation {
  template <class _Tp> INTRINSIFY_HOST_DEVICE _Tp __of(_Tp __a, _Tp __b) {
#ifdef INTRINSIFY_ON_SPIRV
    if (_Operator == '/')
      return nearestQuotient(__a, __b);
#endif
    return _Operator == '+'   ? __a + __b
           : _Operator == '-' ? __a - __b
           : _Operator == '*' ? __a * __b
                              : __a / __b;
  }
};
template <char _Operator, class _Tp>
INTRINSIFY_HOST_DEVICE _Tp arithmetic16(const _Tp &__a, const _Tp &__b) {
  // A division by a power of two becomes a product, which must not fuse.
  if constexpr (_Operator == '/') {
    INTRINSIFY_NATIVELY(unfused16(bitCast<_Tp>(asNative(__a) / asNative(__b))));
  }
  INTRINSIFY_NATIVELY(bitCast<_Tp>(Operation<_Operator>::__of(asNative(__a), asNative(__b))));
  return throughFloat([](float __x, float __y) { return Operation<_Operator>::__of(__x, __y); },
                      __a, __b);
}

/// The larger or the smaller, where +0 is above -0. A NaN wins if `_KeepsNan`, and loses otherwise.
template <bool _Larger, bool _KeepsNan, class _Tp>
INTRINSIFY_HOST_DEVICE _Tp extremum16(const _Tp &__a, const _Tp &__b) {
#if defined(INTRINSIFY_ON_AMDGCN) && __has_builtin(__builtin_elementwise_maximumnum)
#define INTRINSIFY_EXTREMUM(x, y)                                                                  \
  (_KeepsNan ? _Larger ? __builtin_elementwise_maximum(x, y) : __builtin_elementwise_minimum(x, y) \
   : _Larger ? __builtin_elementwise_maximumnum(x, y)                                              \
             : __builtin_elementwise_minimumnum(x, y))
#else
#define INTRINSIFY_EXTREMUM(x, y)                                                                  \
  (x != x || y != y     ? (x != x) == _KeepsNan ? x : y                                            \
   : x == y             ? hasSignBit(x) == _Larger ? y : x                                         \
   : (x > y) == _Larger ? x                                                                        \
                        : y)
#endif
#if __has_builtin(__builtin_elementwise_maximumnum)
  INTRINSIFY_NATIVELY(bitCast<_Tp>(INTRINSIFY_EXTREMUM(asNative(__a), asNative(__b))));
#endif
  return throughFloat<'x'>([](float __x, float __y) { return INTRINSIFY_EXTREMUM(__x, __y); }, __a,
                           __b);
#undef INTRINSIFY_EXTREMUM
}

/// Clamps to [+0, 1]. A NaN gives +0.
template <class _Tp> INTRINSIFY_HOST_DEVICE _Tp saturated16(const _Tp &__x) {
  return extremum16<false, false>(extremum16<true, false>(__x, bitCast<_Tp>(inEachLane<_Tp>(0))),
                                  one16<_Tp>());
}
template <class _Tp> INTRINSIFY_HOST_DEVICE _Tp rectified16(const _Tp &__x) {
  return extremum16<true, true>(__x, bitCast<_Tp>(inEachLane<_Tp>(0)));
}

/// A comparison, by the outcomes for which it holds.
template <bool _Less, bool _Equal, bool _Greater, bool _Unordered> struct Relation {
  INTRINSIFY_HOST_DEVICE bool __holds(float __a, float __b) {
    return (_Less && __a < __b) | (_Equal && __a == __b) | (_Greater && __a > __b) |
           (_Unordered && __builtin_isunordered(__a, __b));
  }
  template <class _Tp> INTRINSIFY_HOST_DEVICE bool __inBothLanes(const _Tp &__a, const _Tp &__b) {
    return __holds(widenedLow(__a), widenedLow(__b)) & __holds(widenedHigh(__a), widenedHigh(__b));
  }
  /// Has `__truth` in the lanes where it holds, and 0 in the others.
  template <class _Result, class _Tp>
  INTRINSIFY_HOST_DEVICE _Result __byLane(const _Tp &__a, const _Tp &__b, unsigned __truth) {
    return bitCast<_Result>(pairOf16<_Tp>(
        bitCast<LaneOf<_Tp>>(
            (unsigned short)(__holds(widenedLow(__a), widenedLow(__b)) ? __truth : 0)),
        bitCast<LaneOf<_Tp>>(
            (unsigned short)(__holds(widenedHigh(__a), widenedHigh(__b)) ? __truth : 0))));
  }
};

#ifdef INTRINSIFY_DEVICE
template <class _Tp> INTRINSIFY_DEVICE _Tp fma16(const _Tp &__a, const _Tp &__b, const _Tp &__c) {
  INTRINSIFY_NATIVELY(bitCast<_Tp>(nearestFma(asNative(__a), asNative(__b), asNative(__c))));
  // Rounds to odd. The product fits a float, so taking the result from the larger term is exact.
  auto __odd = [](float __x, float __y, float __z) {
    const float __nearest = __builtin_fmaf(__x, __y, __z);
    const bool __productLeads = __builtin_fabsf(__x * __y) >= __builtin_fabsf(__z);
    const float __rest = __builtin_fmaf(__x, __y, (__productLeads ? 0 : __z) - __nearest);
    return redirected<'o'>(__nearest, signOf(__rest + (__productLeads ? __z : 0)));
  };
  return throughFloat(__odd, __a, __b, __c);
}

/// (a.x b.x + c.x) - a.y b.y and (a.x b.y + c.y) + a.y b.x, each with two roundings.
template <class _Tp>
INTRINSIFY_DEVICE _Tp complexFma16(const _Tp &__a, const _Tp &__b, const _Tp &__c) {
  typedef LaneOf<_Tp> _Lane;
  const _Lane __first = lowLane<_Lane>(__a), __second = highLane<_Lane>(__a);
  return fma16(pairOf<_Tp>(negated16(__second), __second),
               pairOf<_Tp>(highLane<_Lane>(__b), lowLane<_Lane>(__b)),
               fma16(pairOf<_Tp>(__first, __first), __b, __c));
}

/// Swaps the whole word that holds the value, since not every target can swap 16 bits.
template <class _Tp> INTRINSIFY_DEVICE _Tp atomicSum16(_Tp *__place, const _Tp &__x) {
  const unsigned __offset = sizeof(_Tp) == 2 ? (__UINTPTR_TYPE__)__place & 2 : 0;
  unsigned *const __word = (unsigned *)((char *)__place - __offset);
  for (unsigned __seen = __scoped_atomic_load_n(__word, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE);
       ;) {
    const BitsOf<_Tp> __old = BitsOf<_Tp>(__seen >> 8 * __offset);
    const unsigned __change =
        __old ^ bitsOf(arithmetic16<'+'>(bitCast<_Tp>(__old), unfused16(__x)));
    if (__scoped_atomic_compare_exchange_n(__word, &__seen, __seen ^ __change << 8 * __offset,
                                           false, __ATOMIC_RELAXED, __ATOMIC_RELAXED,
                                           __MEMORY_SCOPE_DEVICE))
      return bitCast<_Tp>(__old);
  }
}
#endif

#undef INTRINSIFY_NATIVELY

} // namespace detail
} // namespace intrinsify

#include "operand.h"
