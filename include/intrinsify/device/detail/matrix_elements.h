// The element types of matrices, and their products in software.
//
// Elements stay packed in `_Word`s, as registers hold them. Where a word sits along k does not
// matter, so long as both operands agree.
#pragma once
#pragma GCC system_header

#include "float16.h"

#ifdef INTRINSIFY_DEVICE
namespace intrinsify {
namespace detail {

template <class _Tp, int _Count> struct Registers {
  _Tp __at[_Count];
};
template <class _Word, class _Packed>
using RegistersOf = Registers<_Word, sizeof(_Packed) / sizeof(_Word)>;
template <class _Word, class _Packed>
INTRINSIFY_DEVICE RegistersOf<_Word, _Packed> registersOf(const _Packed &__packed) {
  return bitCast<RegistersOf<_Word, _Packed>>(__packed);
}

/// On AMD, makes a value be in a register at this point, and hides where it comes from. Unlike
/// `unfused`, it is neither hoisted nor sunk.
template <class _Tp> INTRINSIFY_DEVICE _Tp opaque(_Tp __x) {
#ifdef INTRINSIFY_ON_AMDGCN
  if (!__builtin_constant_p(__x))
    __asm__("" : "+v"(__x));
#endif
  return __x;
}
template <class _Tp, int _Count>
INTRINSIFY_DEVICE Registers<_Tp, _Count> opaque(Registers<_Tp, _Count> __values) {
#pragma unroll
  for (_Tp &__value : __values.__at)
    __value = opaque(__value);
  return __values;
}

/// A half that needs no vendor's header.
struct RawHalf {
  unsigned short __bits;
};
template <> struct Float16<RawHalf> : Float16Of<RawHalf, true> {};

template <class _WordType, class _SumType, int _PerWord> struct ElementsOf {
  typedef _WordType _Word;
  typedef _SumType _Sum;
  static const int __perWord = _PerWord;
};
template <class _Elements> using WordOf = typename _Elements::_Word;
template <class _Elements> using SumOf = typename _Elements::_Sum;

struct ElementsF16 : ElementsOf<unsigned, float, 2> {
  INTRINSIFY_DEVICE float __element(unsigned __word, int __i) {
    return widened(RawHalf{(unsigned short)(__word >> 16 * __i)});
  }
};
struct ElementsBf16 : ElementsOf<unsigned, float, 2> {
  INTRINSIFY_DEVICE float __element(unsigned __word, int __i) {
    return bitCast<float>(__word >> 16 * __i << 16);
  }
};
struct ElementsTf32 : ElementsOf<unsigned, float, 1> {
  /// NVIDIA ignores the others.
  static const unsigned __usedBits = 0xffffe000;
  INTRINSIFY_DEVICE float __element(unsigned __word, int) {
    return bitCast<float>(__word & __usedBits);
  }
};
struct ElementsF64 : ElementsOf<double, double, 1> {
  INTRINSIFY_DEVICE double __element(double __word, int) { return __word; }
};

/// Sums are unsigned because they wrap.
template <class _Byte> struct ElementsInteger : ElementsOf<unsigned, unsigned, 4> {
  INTRINSIFY_DEVICE unsigned __element(unsigned __word, int __i) {
    return unsigned(_Byte(__word >> 8 * __i));
  }
};
typedef ElementsInteger<signed char> ElementsS8;
typedef ElementsInteger<unsigned char> ElementsU8;

template <int _ExponentBits> struct ElementsFp8 : ElementsOf<unsigned, float, 4> {
  /// The even or the odd elements as a pair of halves, to be multiplied by `__scale`.
  static const int __scale = _ExponentBits == 4 ? 256 : 1;
  INTRINSIFY_DEVICE unsigned __asHalves(unsigned __word, int __parity) {
    const unsigned __spread = __word << 8 * (1 - __parity) & 0xff00ff00;
    if (_ExponentBits == 5)
      return __spread;
    // Only NaN has all seven bits set, and so carries into the eighth.
    const unsigned __size = __spread & 0x7f007f00, __isNan = (__size + 0x01000100) & 0x80008000;
    return (__spread ^ __size) | __size >> 1 | __isNan >> 1;
  }
  INTRINSIFY_DEVICE float __element(unsigned __word, int __i) {
    return __scale * ElementsF16::__element(__asHalves(__word, __i % 2), __i / 2);
  }
};
typedef ElementsFp8<4> ElementsE4m3;
typedef ElementsFp8<5> ElementsE5m2;

template <class _Sum> INTRINSIFY_DEVICE _Sum multiplyAdd(_Sum __x, _Sum __y, _Sum __sum) {
  if constexpr (__is_same(_Sum, float))
    return __builtin_fmaf(__x, __y, __sum);
  else if constexpr (__is_same(_Sum, double))
    return __builtin_fma(__x, __y, __sum);
  else
    return __x * __y + __sum;
}

template <class _Xs, class _Ys>
INTRINSIFY_DEVICE SumOf<_Xs> dotOfWords(WordOf<_Xs> __x, WordOf<_Xs> __y, SumOf<_Xs> __sum) {
#pragma unroll
  for (int __i = 0; __i < _Xs::__perWord; ++__i)
    __sum = multiplyAdd(_Xs::__element(__x, __i), _Ys::__element(__y, __i), __sum);
  return __sum;
}

/// Reads an accumulator. One of halves is computed in float, and rounded once at the end.
template <class _Sum, int _Count, class _Packed>
INTRINSIFY_DEVICE Registers<_Sum, _Count> unpackedSums(const _Packed &__packed) {
  if constexpr (sizeof(_Packed) == _Count * sizeof(RawHalf)) {
    Registers<float, _Count> __sums;
#pragma unroll
    for (int __i = 0; __i < _Count; ++__i)
      __sums.__at[__i] = widened(registersOf<RawHalf>(__packed).__at[__i]);
    return __sums;
  } else {
    return registersOf<_Sum>(__packed);
  }
}

template <class _Packed, class _Sum, int _Count>
INTRINSIFY_DEVICE _Packed packedSums(const Registers<_Sum, _Count> &__sums) {
  if constexpr (sizeof(_Packed) == _Count * sizeof(RawHalf)) {
    Registers<RawHalf, _Count> __halves;
#pragma unroll
    for (int __i = 0; __i < _Count; ++__i)
      __halves.__at[__i] = nearest16<RawHalf>(__sums.__at[__i]);
    // Or the rounding sinks to the next use, and until then the sums take twice the registers.
    return bitCast<_Packed>(opaque(registersOf<unsigned>(__halves)));
  } else {
    return bitCast<_Packed>(__sums);
  }
}

/// Only integers can saturate.
template <class _Sum, int _Count>
INTRINSIFY_DEVICE Registers<_Sum, _Count>
addedSums(Registers<_Sum, _Count> __x, const Registers<_Sum, _Count> &__y, bool __saturates) {
#pragma unroll
  for (int __i = 0; __i < _Count; ++__i) {
    const _Sum __first = __x.__at[__i], __second = __y.__at[__i], __sum = __first + __second;
    __x.__at[__i] = __sum;
    if constexpr (__is_same(_Sum, unsigned))
      if (__saturates && hasSignBit((__sum ^ __first) & (__sum ^ __second)))
        __x.__at[__i] = 0x7fffffffu + hasSignBit(__first);
  }
  return __x;
}

} // namespace detail
} // namespace intrinsify
#endif
