// PTX's mma.sync, with operands and results in the lanes where NVIDIA has them.
//
// Lane 4g + t holds word t + 4j of row g + 8i of A in register i + 2j, that word of column g of B
// in register j, and the sum of row g + 8i and column 2t + c in register 2i + c. Shapes with eight
// rows have only i = 0. C is added last, since it would take more moves to pass it through.
#pragma once
#pragma GCC system_header

#include "matrix_lanes.h"
#include "matrix_units.h"

#ifdef INTRINSIFY_DEVICE
namespace intrinsify {
namespace detail {

/// `_Bands` of eight rows, and `_Slabs` of four words along k.
template <class _As, class _Bs, int _Bands, int _Slabs> struct WarpProduct {
  typedef WordOf<_As> _Word;
  typedef SumOf<_As> _Sum;
  typedef Registers<_Word, _Bands * _Slabs> _Left;
  typedef Registers<_Word, _Slabs> _Right;
  typedef Registers<_Sum, 2 * _Bands> _Sums;

  INTRINSIFY_DEVICE _Sums __inSoftware(const _Left &__a, const _Right &__b) {
    const unsigned __lane = laneOfWarp();
    _Sums __sums = {};
    // This stands beside every MFMA, so it stays a loop.
#pragma nounroll
    for (unsigned __t = 0; __t < 4; ++__t)
#pragma unroll
      for (int __j = 0; __j < _Slabs; ++__j) {
        const _Word __even = fromLane(__b.__at[__j], __lane % 4 * 8 + __t);
        const _Word __odd = fromLane(__b.__at[__j], __lane % 4 * 8 + 4 + __t);
#pragma unroll
        for (int __i = 0; __i < _Bands; ++__i) {
          const _Word __row = fromLane(__a.__at[__i + _Bands * __j], __lane / 4 * 4 + __t);
          __sums.__at[2 * __i] = dotOfWords<_As, _Bs>(__row, __even, __sums.__at[2 * __i]);
          __sums.__at[2 * __i + 1] = dotOfWords<_As, _Bs>(__row, __odd, __sums.__at[2 * __i + 1]);
        }
      }
    return __sums;
  }

#if defined(INTRINSIFY_MFMA)
  template <class _Tp> INTRINSIFY_DEVICE _Tp __fromWave(_Tp __value, unsigned __lane) {
    RegistersOf<unsigned, _Tp> __words = registersOf<unsigned>(__value);
#pragma unroll
    for (unsigned &__word : __words.__at)
      __word = wordOfLane(__word, __lane);
    return bitCast<_Tp>(__words);
  }

  /// One instruction takes a band of A, and B, from both warps. The sums that mix the warps are
  /// dropped, and nothing is padded with zeros, which would spread a NaN.
  INTRINSIFY_DEVICE _Sums __onUnit(const _Left &__a, const _Right &__b) {
    const unsigned __lane = laneOfWave(), __line = __lane % 16, __quarter = __lane / 16;
    // Sum c + 2w of quarter t is to be column 2t + c of warp w. Doubles come out in another order.
    const unsigned __t = sizeof(_Sum) == 8 ? __line % 4 : __line / 4;
    const unsigned __place = sizeof(_Sum) == 8 ? __line / 4 : __line % 4;
    const unsigned __column = 8 * (__place / 2) + 2 * __t + __place % 2;
    const _Right __columns = __fromWave(__b, 4 * __column + __quarter);
    const _Left __rows = __fromWave(__a, 4 * __line + __quarter);

    _Sums __sums;
#pragma unroll
    for (int __i = 0; __i < _Bands; ++__i) {
      _Right __band;
#pragma unroll
      for (int __j = 0; __j < _Slabs; ++__j)
        __band.__at[__j] = __rows.__at[__i + _Bands * __j];
      Registers<_Sum, 4> __tile = tileProduct<_Bs, _As>(__columns, __band, Registers<_Sum, 4>{});
#pragma unroll
      for (int __c = 0; __c < 2; ++__c) {
        swapIf(__line >= 8, __tile.__at[__c], __tile.__at[__c + 2]);
        __sums.__at[2 * __i + __c] = __tile.__at[__c];
      }
    }
    return __fromWave(__sums, __lane / 4 + __lane % 4 * 16);
  }

#elif defined(INTRINSIFY_WMMA)
  /// Gives register `__picks` of the lanes `__source` and `__source + __distance`. Each of these
  /// says by `__isSecond` which it is. They offer opposite registers, so that two moves will do.
  template <class _Tp>
  INTRINSIFY_DEVICE void __crossOver(_Tp &__first, _Tp &__second, bool __isSecond, bool __picks,
                                     unsigned __source, unsigned __distance) {
    swapIf(__isSecond, __first, __second);
    __first = fromLane(__first, __source + __distance * __picks);
    __second = fromLane(__second, __source + __distance * !__picks);
    swapIf(__picks, __first, __second);
  }

  /// B has half the lines that an instruction takes, and is given twice.
  INTRINSIFY_DEVICE _Sums __onUnit(const _Left &__a, const _Right &__b) {
    constexpr int __perSlab = 4 / lanesPerLine;
    const unsigned __lane = laneOfWarp(), __line = firstOperandLine(__lane);
    const unsigned __column = __line % 4 + __line / 8 * 4;
    const unsigned __firstWord = __lane / 16 % lanesPerLine * __perSlab;
    Registers<_Word, _Slabs * __perSlab> __columns, __rows;
#pragma unroll
    for (int __k = 0; __k < _Slabs * __perSlab; ++__k) {
      const int __j = __k / __perSlab;
      const unsigned __t = __firstWord + __k % __perSlab;
      __columns.__at[__k] = fromLane(__b.__at[__j], 4 * __column + __t);
      __rows.__at[__k] = __a.__at[__k % _Bands + _Bands * __j];
      if (__k % 2)
        __crossOver(__rows.__at[__k - 1], __rows.__at[__k], __lane & 1, __lane & 8,
                    __lane % 8 * 4 + __t - 1, 1);
    }

    Registers<_Sum, 8> __tile = tileProduct<_Bs, _As>(__columns, __rows, Registers<_Sum, 8>{});
#pragma unroll
    for (int __c = 0; __c < 2; ++__c)
      __crossOver(__tile.__at[__c], __tile.__at[__c + 2], __lane & 8, __lane & 1,
                  __lane / 4 + (__lane & 2) * 8, 8);
    return sliceOf<2 * _Bands>(__tile, 0);
  }
#endif

  INTRINSIFY_DEVICE _Sums __of(const _Left &__a, const _Right &__b) {
#if defined(INTRINSIFY_MFMA)
    if (INTRINSIFY_WHOLE_WAVE)
      return __onUnit(__a, __b);
#elif defined(INTRINSIFY_WMMA)
    if constexpr (TileInstruction<_Bs, _As>::__words != 0)
      return __onUnit(__a, __b);
    else
#endif
    return __inSoftware(__a, __b);
  }
};

/// The sizes of the operands give the shape, and say which sums are halves.
template <class _Result, class _As, class _Bs, bool _Saturates = false, class _Left, class _Right,
          class _Addend>
INTRINSIFY_DEVICE _Result mmaSync(const _Left &__a, const _Right &__b, const _Addend &__c) {
  typedef WordOf<_As> _Word;
  constexpr int __bands = sizeof(_Left) / sizeof(_Right), __slabs = sizeof(_Right) / sizeof(_Word);
  const auto __product = WarpProduct<_As, _Bs, __bands, __slabs>::__of(registersOf<_Word>(__a),
                                                                       registersOf<_Word>(__b));
  // If the additions sank to the next use, each product would keep its registers until then.
  return packedSums<_Result>(
      opaque(addedSums(__product, unpackedSums<SumOf<_As>, 2 * __bands>(__c), _Saturates)));
}

/// Lanes 4q to 4q + 3, and those 16 on, form product q. Each lane has a row of its A and a column
/// of its B, and gets the sums of that row.
template <class _Elements> struct QuadPairProduct {
  typedef Registers<unsigned, 2> _Line;
  typedef Registers<float, 8> _Sums;

  INTRINSIFY_DEVICE unsigned __holder(unsigned __product, unsigned __line) {
    return 4 * __product + __line % 4 + __line / 4 * 16;
  }

#if defined(INTRINSIFY_MFMA)
  INTRINSIFY_DEVICE _Sums __onUnit(const _Line &__row, const _Line &__column) {
    typedef BlockInstruction<_Elements, _Elements> _Instruction;
    _Line __first = __column, __second = fromLane(__column, laneOfWarp() ^ 16);
    swapIf(laneOfWarp() & 16, __first, __second);
    const Registers<float, 4> __zeros = {};
    const Registers<float, 4> __blocks[] = {_Instruction::__issue(__first, __row, __zeros),
                                            _Instruction::__issue(__second, __row, __zeros)};
    return bitCast<_Sums>(__blocks);
  }
#elif defined(INTRINSIFY_WMMA)
  /// An instruction has two products on a diagonal. The second one takes the other diagonal, so
  /// that every lane gets one row.
  INTRINSIFY_DEVICE _Sums __onUnit(const _Line &__row, const _Line &__column) {
    const unsigned __lane = laneOfWarp(), __x = firstOperandLine(__lane), __y = __lane % 16;
    _Sums __tiles[2];
#pragma unroll
    for (unsigned __i = 0; __i < 2; ++__i) {
      _Line __columns = fromLane(__column, __holder(2 * __i + (__x / 8 ^ __i), __x % 8));
      _Line __rows = fromLane(__row, __holder(2 * __i + __y / 8, __y % 8));
      if (__lane / 16 % lanesPerLine)
        __columns = __rows = _Line{};
      __tiles[__i] = tileProduct<_Elements, _Elements>(__columns, __rows, _Sums{});
    }
    swapIf(__lane / 16 != __y / 8, __tiles[0], __tiles[1]);
    const unsigned __side = __lane / 4 % 2, __instruction = __lane / 8 % 2;
    return fromLane(__tiles[0],
                    __lane % 4 + __lane / 16 * 4 + 8 * __side + 16 * (__side ^ __instruction));
  }
#endif

  INTRINSIFY_DEVICE _Sums __of(const _Line &__row, const _Line &__column) {
#if defined(INTRINSIFY_MFMA)
    if (INTRINSIFY_WHOLE_WAVE)
      return __onUnit(__row, __column);
#elif defined(INTRINSIFY_WMMA)
    return __onUnit(__row, __column);
#endif
    const unsigned __product = laneOfWarp() / 4 % 4;
    return gatheredProduct<_Elements>(__column, __row, _Sums{},
                                      [=](int __i, int) { return __holder(__product, __i); });
  }
};

/// m8n8k4 on halves, which is four products at once.
template <class _Result, bool _AIsByRows, bool _BIsByRows, class _Addend,
          class _Elements = ElementsF16>
INTRINSIFY_DEVICE _Result mmaSyncOfQuadPairs(intrinsify_words2 __a, intrinsify_words2 __b,
                                             const _Addend &__c) {
  Registers<unsigned, 2> __row = registersOf<unsigned>(__a), __column = registersOf<unsigned>(__b);
  if (!_AIsByRows)
    transposeQuads(__row);
  if (_BIsByRows)
    transposeQuads(__column);

  // Halves lie by rows. Floats have the second bit of the row exchanged with that of the column.
  const bool __addsFloats = sizeof(_Addend) == 8 * sizeof(float);
  Registers<float, 8> __sums = QuadPairProduct<_Elements>::__of(__row, __column);
  if (!__addsFloats)
    __sums = addedSums(__sums, unpackedSums<float, 8>(__c), false);
  if (sizeof(_Result) == 8 * sizeof(float))
#pragma unroll
    for (int __i = 0; __i < 8; ++__i)
      if (__i & 2)
        transposePairs(2, __sums.__at[__i - 2], __sums.__at[__i]);
  if (__addsFloats)
    __sums = addedSums(__sums, unpackedSums<float, 8>(__c), false);
  return packedSums<_Result>(__sums);
}

} // namespace detail
} // namespace intrinsify
#endif
