// nvcuda::wmma on AMD and SPIR-V. ../wmma.h includes this header.
//
// Fragments are opaque, so each is loaded straight into the lanes that will need it. A line is a
// row of A or a column of B. The operand with more lines, or else A, is the wide one. A lane has
// the sums of one wide line with a run of neighbouring narrow lines.
#pragma once
#pragma GCC system_header

#include "mma.h"
#include "wmma_common.h"

namespace intrinsify {
namespace detail {

template <class _Tp> struct ElementsFor;
template <> struct ElementsFor<__half> : Choose<true, ElementsF16, void> {};
#ifdef INTRINSIFY_HAS_BFLOAT16
template <> struct ElementsFor<__nv_bfloat16> : Choose<true, ElementsBf16, void> {};
#endif
template <> struct ElementsFor<float> : Choose<true, ElementsTf32, void> {};
template <> struct ElementsFor<double> : Choose<true, ElementsF64, void> {};
template <> struct ElementsFor<signed char> : Choose<true, ElementsS8, void> {};
template <> struct ElementsFor<unsigned char> : Choose<true, ElementsU8, void> {};

/// Which lanes hold the operands.
enum class Holding {
  /// Each has all the lines that its sums need, and no lane talks to another.
  __whole,
  /// Each has its wide line. The lanes that need the same narrow lines hold one part each.
  __inParts,
  /// As WMMA takes them.
  __forWmma,
  /// As mma.sync takes them. No MFMA on doubles keeps to half a wave, so these have to move.
  __forPtx
};

/// Only half, bfloat16 and bytes have a depth of 16, and only double has one of 4.
constexpr Holding holdingFor(int __depth) {
#if defined(INTRINSIFY_WMMA)
  return __depth == 16 ? Holding::__forWmma : __depth == 4 ? Holding::__forPtx : Holding::__inParts;
#elif defined(INTRINSIFY_AMDGCN)
  return __depth == 4 ? Holding::__forPtx : Holding::__inParts;
#else
  return Holding::__whole;
#endif
}

/// `_Count` elements of a tile in memory, which are neighbours along one of its axes.
template <class _Tp, int _Count> struct Run {
  typedef BitsOf<_Tp> _Bits;
  typedef Registers<_Bits, _Count> _Values;
  typedef _Bits _One __attribute__((__may_alias__));
#ifdef INTRINSIFY_ON_AMDGCN
  // CUDA demands that tiles, and the distance between their lines, are aligned to 16 bytes.
  typedef _Bits _Vector __attribute__((ext_vector_type(_Count)));
  typedef _Vector _All
      __attribute__((__may_alias__, __aligned__(sizeof(_Values) < 16 ? sizeof(_Values) : 16)));
#endif

  INTRINSIFY_DEVICE _Values __load(const _Tp *__tile, unsigned __stride, bool __isDense,
                                   unsigned __line, unsigned __first) {
#ifdef INTRINSIFY_ON_AMDGCN
    if (__isDense)
      return bitCast<_Values>(_Vector(*(const _All *)(__tile + (__line * __stride + __first))));
#endif
    _Values __values;
#pragma unroll
    for (int __i = 0; __i < _Count; ++__i)
      __values.__at[__i] = *__one(__tile, __stride, __isDense, __line, __first, __i);
    return __values;
  }

  INTRINSIFY_DEVICE void __store(_Tp *__tile, unsigned __stride, bool __isDense, unsigned __line,
                                 unsigned __first, const _Values &__values) {
#ifdef INTRINSIFY_ON_AMDGCN
    if (__isDense) {
      *(_All *)(__tile + (__line * __stride + __first)) = bitCast<_Vector>(__values);
      return;
    }
#endif
#pragma unroll
    for (int __i = 0; __i < _Count; ++__i)
      *__one(__tile, __stride, __isDense, __line, __first, __i) = __values.__at[__i];
  }

  /// What differs between lanes stays apart from the rest, which can then be an immediate offset.
  INTRINSIFY_DEVICE _One *__one(const _Tp *__tile, unsigned __stride, bool __isDense,
                                unsigned __line, unsigned __first, unsigned __i) {
    return (_One *)(__isDense ? __tile + (__line * __stride + __first) + __i
                              : __tile + (__first * __stride + __line) + __i * __stride);
  }
};

template <int _Rows, int _Columns, int _Depth> struct WmmaShape {
  static const Holding __holding = holdingFor(_Depth);
  static const bool __aIsWide = _Rows >= _Columns;
  static const int __wide = __aIsWide ? _Rows : _Columns, __narrow = _Rows * _Columns / __wide;
  static const int __perLane = _Rows * _Columns / 32;

  INTRINSIFY_DEVICE unsigned __wideLine(unsigned __lane) {
    return __holding == Holding::__forPtx ? __lane / 4 : __lane % __wide;
  }
  INTRINSIFY_DEVICE unsigned __firstNarrowLine(unsigned __lane) {
    return __perLane * (__holding == Holding::__forPtx ? __lane % 4 : __lane / __wide);
  }
};

template <int _Rows, int _Columns, int _Depth, class _Tp> struct WmmaSums {
  typedef WmmaShape<_Rows, _Columns, _Depth> _Shape;
  typedef Run<_Tp, _Shape::__perLane> _Run;

  INTRINSIFY_DEVICE void __load(_Tp (&__sums)[_Shape::__perLane], const _Tp *__from,
                                unsigned __stride, bool __byColumns) {
    const unsigned __lane = laneOfWarp();
    keepLanesInStep();
    assignBits(__sums, _Run::__load(__from, __stride, __byColumns != _Shape::__aIsWide,
                                    _Shape::__wideLine(__lane), _Shape::__firstNarrowLine(__lane)));
    keepLanesInStep();
  }
  INTRINSIFY_DEVICE void __store(_Tp *__to, const _Tp (&__sums)[_Shape::__perLane],
                                 unsigned __stride, bool __byColumns) {
    const unsigned __lane = laneOfWarp();
    keepLanesInStep();
    _Run::__store(__to, __stride, __byColumns != _Shape::__aIsWide, _Shape::__wideLine(__lane),
                  _Shape::__firstNarrowLine(__lane), registersOf<BitsOf<_Tp>>(__sums));
    keepLanesInStep();
  }
};

/// A lane holds `__lines` lines of an operand, and `__length` elements of each from `__first` on.
template <class _Shape, int _Depth, bool _IsWide, Holding = _Shape::__holding> struct OperandLayout;

template <class _Shape, int _Depth, bool _IsWide>
struct OperandLayout<_Shape, _Depth, _IsWide, Holding::__whole> {
  static const int __lines = _IsWide ? 1 : _Shape::__perLane, __length = _Depth;
  INTRINSIFY_DEVICE unsigned __line(unsigned __lane, int __i) {
    return _IsWide ? _Shape::__wideLine(__lane) : _Shape::__firstNarrowLine(__lane) + __i;
  }
  INTRINSIFY_DEVICE unsigned __first(unsigned) { return 0; }
};

template <class _Shape, int _Depth, bool _IsWide>
struct OperandLayout<_Shape, _Depth, _IsWide, Holding::__inParts> {
  static const int __lines = 1, __length = _IsWide ? _Depth : _Depth * 8 / _Shape::__wide;
  INTRINSIFY_DEVICE unsigned __line(unsigned __lane, int) {
    return _IsWide ? _Shape::__wideLine(__lane) : _Shape::__firstNarrowLine(__lane) + __lane % 8;
  }
  INTRINSIFY_DEVICE unsigned __first(unsigned __lane) {
    return _IsWide ? 0 : _Shape::__wideLine(__lane) / 8 * __length;
  }
};

#ifdef INTRINSIFY_WMMA
/// An instruction takes 16 lines of each. So 32 lines need two, and 8 lines are given twice.
template <class _Shape, int _Depth, bool _IsWide>
struct OperandLayout<_Shape, _Depth, _IsWide, Holding::__forWmma> {
  static const int __lines = _IsWide ? _Shape::__wide / 16 : 1, __length = _Depth / lanesPerLine;
  INTRINSIFY_DEVICE unsigned __line(unsigned __lane, int __i) {
    return _IsWide ? __lane % 16 + 16 * __i : firstOperandLine(__lane) % _Shape::__narrow;
  }
  INTRINSIFY_DEVICE unsigned __first(unsigned __lane) {
    return __lane / 16 % lanesPerLine * __length;
  }
};
#endif

template <class _Shape, int _Depth, bool _IsWide>
struct OperandLayout<_Shape, _Depth, _IsWide, Holding::__forPtx> {
  static const int __lines = 1, __length = 1;
  INTRINSIFY_DEVICE unsigned __line(unsigned __lane, int) { return __lane / 4; }
  INTRINSIFY_DEVICE unsigned __first(unsigned __lane) { return __lane % 4; }
};

#ifdef INTRINSIFY_MFMA
/// Each eight lanes hold one part of the narrow lines, as two blocks. An instruction hands one such
/// block to all lanes that need it, so their sums never leave the warp.
template <class _Elements, int _Step = 0, int _PartWords, int _Words, class _Sums>
INTRINSIFY_DEVICE _Sums blockProduct(const Registers<unsigned, _PartWords> &__part,
                                     const Registers<unsigned, _Words> &__own, _Sums __sums) {
  typedef BlockInstruction<_Elements, _Elements> _Instruction;
  constexpr int __size = _Instruction::__words, __k = _Step / 2 * __size;
  if constexpr (__k < _Words) {
    constexpr int __group = _Words / _PartWords == 2 ? 2 : 3;
    auto __blocks = registersOf<Registers<SumOf<_Elements>, 4>>(__sums);
    __blocks.__at[_Step % 2] =
        _Instruction::template __issue<__group, __k / _PartWords * 2 + _Step % 2>(
            stepOf<_Elements, __size>(__part, __k % _PartWords),
            stepOf<_Elements, __size>(__own, __k), __blocks.__at[_Step % 2]);
    return blockProduct<_Elements, _Step + 1>(__part, __own, bitCast<_Sums>(__blocks));
  } else {
    return __sums;
  }
}
#endif

template <int _Rows, int _Columns, int _Depth, class _Tp> struct Wmma {
  typedef WmmaShape<_Rows, _Columns, _Depth> _Shape;
  typedef typename ElementsFor<_Tp>::__type _Elements;
  typedef WordOf<_Elements> _Word;
  typedef SumOf<_Elements> _Sum;
  typedef Registers<_Sum, _Shape::__perLane> _Sums;

  template <bool _IsA, class _Layout = OperandLayout<_Shape, _Depth, _IsA == _Shape::__aIsWide>>
  struct _Operand : _Layout {
    static const int __count = _Layout::__lines * _Layout::__length;
    typedef Registers<_Word, _Layout::__length / _Elements::__perWord> _Line;
    typedef Registers<_Line, _Layout::__lines> _Lines;
  };
  typedef typename _Operand<_Shape::__aIsWide>::_Lines _Wide;
  typedef typename _Operand<!_Shape::__aIsWide>::_Lines _Narrow;

  template <bool _IsA, bool _ByColumns, int _Count>
  INTRINSIFY_DEVICE void __load(_Tp (&__tile)[_Count], const _Tp *__from, unsigned __stride) {
    typedef _Operand<_IsA> _Layout;
    const unsigned __lane = laneOfWarp();
    typename _Layout::_Lines __lines;
    keepLanesInStep();
#pragma unroll
    for (int __i = 0; __i < _Layout::__lines; ++__i)
      __lines.__at[__i] = registersOf<_Word>(Run<_Tp, _Layout::__length>::__load(
          __from, __stride, _IsA != _ByColumns, _Layout::__line(__lane, __i),
          _Layout::__first(__lane)));
    keepLanesInStep();
    assignBits(__tile, __lines);
  }

  INTRINSIFY_DEVICE _Sums __product(const _Narrow &__narrow, const _Wide &__wide, _Sums __sums) {
    if constexpr (_Shape::__holding == Holding::__whole) {
#pragma unroll
      for (int __i = 0; __i < _Shape::__perLane; ++__i)
#pragma unroll
        for (int __k = 0; __k < _Depth / _Elements::__perWord; ++__k)
          __sums.__at[__i] = dotOfWords<_Elements, _Elements>(
              __narrow.__at[__i].__at[__k], __wide.__at[0].__at[__k], __sums.__at[__i]);
      return __sums;
    } else if constexpr (_Shape::__holding == Holding::__forPtx) {
      return mmaSync<_Sums, _Elements, _Elements>(__wide, __narrow, __sums);
    } else if constexpr (_Shape::__holding == Holding::__inParts) {
#ifdef INTRINSIFY_MFMA
      // With one test and two branches, the back end would copy the sums each time.
      if (INTRINSIFY_WHOLE_WAVE)
        __sums = blockProduct<_Elements>(__narrow.__at[0], __wide.__at[0], __sums);
      if (INTRINSIFY_WHOLE_WAVE)
        return __sums;
#endif
      const unsigned __firstHolder = laneOfWarp() / _Shape::__wide * _Shape::__wide;
      return gatheredProduct<_Elements>(
          __narrow.__at[0], __wide.__at[0], __sums,
          [=](int __i, int __part) { return __firstHolder + 8 * __part + __i; });
    } else {
#ifdef INTRINSIFY_WMMA
      _Sums __low = tileProduct<_Elements, _Elements>(__narrow.__at[0], __wide.__at[0], __sums);
      if constexpr (_Shape::__wide == 32) {
        _Sums __high = tileProduct<_Elements, _Elements>(__narrow.__at[0], __wide.__at[1], __sums);
        swapIf(laneOfWarp() >= 16, __low, __high);
      }
      return __low;
#endif
    }
  }

  template <bool, bool, class _Out, class _Left, class _Right, class _Addend>
  INTRINSIFY_DEVICE void __multiply(_Out (&__d)[_Shape::__perLane], const _Left &__a,
                                    const _Right &__b, const _Addend &__c, bool __saturates) {
    const bool __clamps = __saturates && __is_same(_Sum, unsigned);
    const _Sums __addend = unpackedSums<_Sum, _Shape::__perLane>(__c);
    _Sums __sums = __addend;
    if (__clamps)
      __sums = {};
    if constexpr (_Shape::__aIsWide)
      __sums = __product(bitCast<_Narrow>(__b), bitCast<_Wide>(__a), __sums);
    else
      __sums = __product(bitCast<_Narrow>(__a), bitCast<_Wide>(__b), __sums);
    if (__clamps)
      __sums = addedSums(__sums, __addend, true);
    assignBits(__d, packedSums<Registers<BitsOf<_Out>, _Shape::__perLane>>(__sums));
    if (__saturates && !__clamps)
      makeFinite(__d);
  }
};

} // namespace detail
} // namespace intrinsify
