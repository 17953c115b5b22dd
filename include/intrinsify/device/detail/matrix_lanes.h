// Moves the parts of matrices between the lanes of a warp, and between lanes and shared memory.
//
// PTX gives lane 4g + t of a warp the word t of row g in a matrix of eight rows.
#pragma once
#pragma GCC system_header

#include "matrix_elements.h"
#include "words.h"

#ifdef INTRINSIFY_DEVICE
namespace intrinsify {
namespace detail {

/// Keeps the compiler from moving a load or a store across an operation of the whole warp.
template <class = void> INTRINSIFY_DEVICE void keepLanesInStep() {
#ifdef INTRINSIFY_ON_AMDGCN
  __builtin_amdgcn_wave_barrier();
#endif
}

template <class _Word> INTRINSIFY_DEVICE _Word fromLane(_Word __x, unsigned __lane) {
  return shuffled<'i'>(~0u, __x, __lane, 32);
}
template <class _Word, int _Count>
INTRINSIFY_DEVICE Registers<_Word, _Count> fromLane(Registers<_Word, _Count> __words,
                                                    unsigned __lane) {
#pragma unroll
  for (_Word &__word : __words.__at)
    __word = fromLane(__word, __lane);
  return __words;
}

template <class _Tp> INTRINSIFY_DEVICE void swapIf(bool __swaps, _Tp &__x, _Tp &__y) {
  const _Tp __first = __x, __second = __y;
  __x = __swaps ? __second : __first;
  __y = __swaps ? __first : __second;
}
template <class _Tp, int _Count>
INTRINSIFY_DEVICE void swapIf(bool __swaps, Registers<_Tp, _Count> &__x,
                              Registers<_Tp, _Count> &__y) {
#pragma unroll
  for (int __i = 0; __i < _Count; ++__i)
    swapIf(__swaps, __x.__at[__i], __y.__at[__i]);
}

/// Transposes the 2 by 2 matrix that two registers form in two lanes, `__distance` apart.
template <class _Word>
INTRINSIFY_DEVICE void transposePairs(unsigned __distance, _Word &__x, _Word &__y) {
  const unsigned __lane = laneOfWarp();
  swapIf(__lane & __distance, __x, __y);
  __y = fromLane(__y, __lane ^ __distance);
  swapIf(__lane & __distance, __x, __y);
}

/// Half `__which` of each word, side by side.
template <class = void>
INTRINSIFY_DEVICE unsigned halvesOf(unsigned __low, unsigned __high, bool __which) {
  return __which ? __low >> 16 | (__high & 0xffff0000) : (__low & 0xffff) | __high << 16;
}

/// Transposes the 4 by 4 matrix of 16-bit elements in each four lanes.
template <class = void> INTRINSIFY_DEVICE void transposeQuads(Registers<unsigned, 2> &__row) {
  transposePairs(2, __row.__at[0], __row.__at[1]);
  unsigned __even = halvesOf(__row.__at[0], __row.__at[1], 0);
  unsigned __odd = halvesOf(__row.__at[0], __row.__at[1], 1);
  transposePairs(1, __even, __odd);
  __row = {{halvesOf(__even, __odd, 0), halvesOf(__even, __odd, 1)}};
}

/// movmatrix.
template <class = void> INTRINSIFY_DEVICE unsigned transposedMatrix(unsigned __word) {
  const unsigned __lane = laneOfWarp(), __source = 8 * (__lane % 4) + __lane / 8;
  return halvesOf(fromLane(__word, __source), fromLane(__word, __source + 4), __lane & 4);
}

/// A lane's word of one matrix in shared memory. Lane 8m + r has the address of row r of matrix m.
template <bool _Transposed> struct SharedWord {
  typedef Either<_Transposed, unsigned short, unsigned> _Bits;
  typedef _Bits _Piece __attribute__((__may_alias__));
  static const int __pieces = _Transposed ? 2 : 1;

  INTRINSIFY_DEVICE _Piece *__place(unsigned __address, int __matrix, int __piece) {
    const unsigned __group = laneOfWarp() / 4, __member = laneOfWarp() % 4;
    const unsigned __row = _Transposed ? 2 * __member + __piece : __group;
    return sharedPointer<_Bits>(fromLane(__address, 8 * __matrix + __row) +
                                sizeof(_Bits) * (_Transposed ? __group : __member));
  }
};

/// ldmatrix. The lanes exchange addresses, so that each loads just what it keeps.
template <class _Result, bool _Transposed>
INTRINSIFY_DEVICE _Result loadedMatrices(unsigned __address) {
  typedef SharedWord<_Transposed> _Shared;
  RegistersOf<unsigned, _Result> __words = {};
#pragma unroll
  for (int __matrix = 0; __matrix < sizeof(_Result) / 4; ++__matrix)
#pragma unroll
    for (int __piece = 0; __piece < _Shared::__pieces; ++__piece)
      __words.__at[__matrix] |= unsigned(*_Shared::__place(__address, __matrix, __piece))
                                << 16 * __piece;
  keepLanesInStep();
  return bitCast<_Result>(__words);
}

/// stmatrix.
template <bool _Transposed, class _Words>
INTRINSIFY_DEVICE void storeMatrices(unsigned __address, const _Words &__words) {
  typedef SharedWord<_Transposed> _Shared;
#pragma unroll
  for (int __matrix = 0; __matrix < sizeof(_Words) / 4; ++__matrix)
#pragma unroll
    for (int __piece = 0; __piece < _Shared::__pieces; ++__piece)
      *_Shared::__place(__address, __matrix, __piece) =
          registersOf<unsigned>(__words).__at[__matrix] >> 16 * __piece;
  keepLanesInStep();
}

/// Adds to sum `i` the product of this lane's line `__own` and a line that other lanes hold in
/// equal parts. `__holder(i, part)` names each of them.
template <class _Elements, int _PartWords, int _Words, class _Sum, int _Count, class _Holder>
INTRINSIFY_DEVICE Registers<_Sum, _Count>
gatheredProduct(const Registers<unsigned, _PartWords> &__part,
                const Registers<unsigned, _Words> &__own, const Registers<_Sum, _Count> &__before,
                _Holder __holder) {
  // What is opaque keeps the code around the MFMA from being shaped to suit this fallback.
  Registers<_Sum, _Count> __sums = opaque(__before);
  // This stands beside every MFMA, so it stays a loop. The sums rotate, since an index that is no
  // constant would put them in memory.
#pragma nounroll
  for (int __i = 0; __i < _Count; ++__i) {
    _Sum __sum = __sums.__at[0];
#pragma unroll
    for (int __k = 0; __k < _Words; ++__k)
      __sum = dotOfWords<_Elements, _Elements>(
          fromLane(__part.__at[__k % _PartWords], __holder(__i, __k / _PartWords)),
          opaque(__own.__at[__k]), __sum);
#pragma unroll
    for (int __j = 1; __j < _Count; ++__j)
      __sums.__at[__j - 1] = __sums.__at[__j];
    __sums.__at[_Count - 1] = __sum;
  }
  return opaque(__sums);
}

} // namespace detail
} // namespace intrinsify
#endif
