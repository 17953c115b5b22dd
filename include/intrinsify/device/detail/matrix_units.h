// AMD's matrix instructions, behind one interface for all element types.
//
// An instruction adds to sum (x, y) the product of line x of its first operand and line y of its
// second. Lines have the same place in both operands: that of y in the result.
#pragma once
#pragma GCC system_header

#include "guards.h"
#include "matrix_elements.h"

#if !defined(INTRINSIFY_ON_AMDGCN)
#elif defined(INTRINSIFY_GUARD_MFMA)
#define INTRINSIFY_MFMA
#elif !__has_builtin(__builtin_amdgcn_ballot_w32)
// WMMA has other layouts under -mwavefrontsize64.
#elif defined(INTRINSIFY_GUARD_WMMA11)
#define INTRINSIFY_WMMA 11
#elif defined(INTRINSIFY_GUARD_WMMA12)
#define INTRINSIFY_WMMA 12
#endif

#if defined(INTRINSIFY_MFMA) || defined(INTRINSIFY_WMMA)
namespace intrinsify {
namespace detail {

template <class _Tp, int _Count> struct VectorOf {
  typedef _Tp __type __attribute__((ext_vector_type(_Count)));
};

/// `_Count` registers from `__first` on, with zeros past the end.
template <int _Count, class _Tp, int _All>
INTRINSIFY_DEVICE Registers<_Tp, _Count> sliceOf(const Registers<_Tp, _All> &__all, int __first) {
  Registers<_Tp, _Count> __slice;
#pragma unroll
  for (int __i = 0; __i < _Count; ++__i)
    __slice.__at[__i] = __first + __i < _All ? __all.__at[__first + __i] : 0;
  return __slice;
}

/// Registers as the vector, or the scalar, that a builtin takes.
template <class _Tp, class _Packed,
          class _Result = Either<sizeof(_Packed) == sizeof(_Tp), _Tp,
                                 typename VectorOf<_Tp, sizeof(_Packed) / sizeof(_Tp)>::__type>>
INTRINSIFY_DEVICE _Result operandOf(const _Packed &__packed) {
  return bitCast<_Result>(__packed);
}

/// An instruction on `_Xs` and `_Ys` that takes `__words` of each from a lane, or none.
template <class _Xs, class _Ys> struct TileInstruction {
  static const int __words = 0;
};
template <class _Xs, class _Ys> struct BlockInstruction;

/// The arguments see the operands as `__x`, `__y` and `__sums`.
#define INTRINSIFY_INSTRUCTION(_Kind, _Xs, _Ys, _Words, _Operand, _SumOperand, ...)                \
  template <> struct _Kind<Elements##_Xs, Elements##_Ys> {                                         \
    static const int __words = _Words;                                                             \
    template <int _Group = 0, int _Block = 0, class _Line, class _Sums>                            \
    INTRINSIFY_DEVICE _Sums __issue(const _Line &__first, const _Line &__second,                   \
                                    const _Sums &__before) {                                       \
      const auto __x = operandOf<_Operand>(__first), __y = operandOf<_Operand>(__second);          \
      const auto __sums = operandOf<_SumOperand>(__before);                                        \
      return bitCast<_Sums>(__VA_ARGS__);                                                          \
    }                                                                                              \
  };

#ifdef INTRINSIFY_MFMA
/// MFMA reads and writes all 64 lanes, whether they are active or not. So it may run only if both
/// warps have come here together.
#define INTRINSIFY_WHOLE_WAVE __builtin_expect(__builtin_amdgcn_ballot_w64(true) == ~0ull, true)

#define INTRINSIFY_MFMA_ROW(_Kind, _Xs, _Ys, _Words, _Operand, _SumOperand, __name)                \
  INTRINSIFY_INSTRUCTION(_Kind##Instruction, _Xs, _Ys, _Words, _Operand, _SumOperand,              \
                         __builtin_amdgcn_mfma_##__name(__x, __y, __sums, _Group, _Block, 0))

// A product of 4 by 4 lines in each four lanes. Each 2^_Group of these blocks all take their first
// operand from number `_Block` among them. Nothing passes from one half of the wave to the other.
INTRINSIFY_MFMA_ROW(Block, Tf32, Tf32, 1, float, float, f32_4x4x1f32)
INTRINSIFY_MFMA_ROW(Block, S8, S8, 1, int, int, i32_4x4x4i8)

// One product of 16 by 16 lines. Lane 16q + y holds a quarter of line y.
INTRINSIFY_MFMA_ROW(Tile, F64, F64, 1, double, double, f64_16x16x4f64)
#ifdef __gfx942__
INTRINSIFY_MFMA_ROW(Tile, Tf32, Tf32, 2, float, float, f32_16x16x8_xf32)
#else
INTRINSIFY_MFMA_ROW(Tile, Tf32, Tf32, 1, float, float, f32_16x16x4f32)
#endif
#ifdef __gfx90a__
INTRINSIFY_MFMA_ROW(Tile, S8, S8, 1, int, int, i32_16x16x16i8)
#else
INTRINSIFY_MFMA_ROW(Tile, S8, S8, 2, long, int, i32_16x16x32_i8)
#endif
// gfx942 has these too, but for other encodings than CUDA's.
#ifdef __gfx950__
INTRINSIFY_MFMA_ROW(Tile, E4m3, E4m3, 2, long, float, f32_16x16x32_fp8_fp8)
INTRINSIFY_MFMA_ROW(Tile, E4m3, E5m2, 2, long, float, f32_16x16x32_fp8_bf8)
INTRINSIFY_MFMA_ROW(Tile, E5m2, E4m3, 2, long, float, f32_16x16x32_bf8_fp8)
INTRINSIFY_MFMA_ROW(Tile, E5m2, E5m2, 2, long, float, f32_16x16x32_bf8_bf8)
#endif

#if defined(__gfx90a__) && !defined(INTRINSIFY_MAY_FLUSH_HALVES)
/// This unit flushes the subnormals of 16-bit types, so each of a lane's four goes in as a float.
template <class _Narrow, class _OnFloats> struct ThroughFloats {
  static const int __words = 2;
  template <int _Group = 0, int _Block = 0, class _Line, class _Sums>
  INTRINSIFY_DEVICE _Sums __issue(const _Line &__first, const _Line &__second, _Sums __sums) {
    const auto __x = operandOf<_Narrow>(__first), __y = operandOf<_Narrow>(__second);
#pragma unroll
    for (int __i = 0; __i < 4; ++__i)
      __sums =
          _OnFloats::template __issue<_Group, _Block>(float(__x[__i]), float(__y[__i]), __sums);
    return __sums;
  }
};
#define INTRINSIFY_THROUGH_FLOATS(_Kind, _Elements, _Narrow)                                       \
  template <>                                                                                      \
  struct _Kind<_Elements, _Elements> : ThroughFloats<_Narrow, _Kind<ElementsTf32, ElementsTf32>> { \
  };
INTRINSIFY_THROUGH_FLOATS(BlockInstruction, ElementsF16, _Float16)
INTRINSIFY_THROUGH_FLOATS(TileInstruction, ElementsF16, _Float16)
INTRINSIFY_THROUGH_FLOATS(BlockInstruction, ElementsBf16, __bf16)
INTRINSIFY_THROUGH_FLOATS(TileInstruction, ElementsBf16, __bf16)
#undef INTRINSIFY_THROUGH_FLOATS
#else
INTRINSIFY_MFMA_ROW(Block, Bf16, Bf16, 2, short, float, f32_4x4x4bf16_1k)
INTRINSIFY_MFMA_ROW(Tile, Bf16, Bf16, 2, short, float, f32_16x16x16bf16_1k)
INTRINSIFY_MFMA_ROW(Block, F16, F16, 2, _Float16, float, f32_4x4x4f16)
INTRINSIFY_MFMA_ROW(Tile, F16, F16, 2, _Float16, float, f32_16x16x16f16)
#endif
#ifdef __gfx90a__
/// bfloat16 that is known to have no subnormals.
struct ElementsNormalBf16;
INTRINSIFY_MFMA_ROW(Tile, NormalBf16, NormalBf16, 2, short, float, f32_16x16x16bf16_1k)
#endif
#undef INTRINSIFY_MFMA_ROW

template <class _Line> INTRINSIFY_DEVICE _Line flipped(_Line __line, unsigned __bits) {
#pragma unroll
  for (unsigned &__word : __line.__at)
    __word ^= __bits;
  return __line;
}

/// MFMA has only signed bytes. An unsigned one is s + 128, where s has the top bit flipped, and
/// 128 s is the signed product (-128)(~s) less 128. `_Lanes` share a line.
template <class _Signed, int _Lanes, bool _XIsUnsigned, bool _YIsUnsigned> struct ThroughSigned {
  static const int __words = _Signed::__words;
  template <int _Group = 0, int _Block = 0, class _Line, class _Sums>
  INTRINSIFY_DEVICE _Sums __issue(const _Line &__first, const _Line &__second, _Sums __sums) {
    const unsigned __tops = 0x80808080;
    const _Line __lowest = flipped(_Line{}, __tops);
    const _Line __x = flipped(__first, _XIsUnsigned * __tops);
    const _Line __y = flipped(__second, _YIsUnsigned * __tops);
    __sums = _Signed::template __issue<_Group, _Block>(__x, __y, __sums);
    if (_XIsUnsigned)
      __sums = _Signed::template __issue<_Group, _Block>(__lowest, flipped(__y, ~0u), __sums);
    if (_YIsUnsigned)
      __sums = _Signed::template __issue<_Group, _Block>(flipped(__x, ~0u), __lowest, __sums);
#pragma unroll
    for (unsigned &__sum : __sums.__at)
      __sum += 4 * __words * _Lanes * (_XIsUnsigned && _YIsUnsigned ? 128 * 128 - 256 : -128);
    return __sums;
  }
};
template <>
struct BlockInstruction<ElementsU8, ElementsU8>
    : ThroughSigned<BlockInstruction<ElementsS8, ElementsS8>, 1, true, true> {};
template <class _XByte, class _YByte>
struct TileInstruction<ElementsInteger<_XByte>, ElementsInteger<_YByte>>
    : ThroughSigned<TileInstruction<ElementsS8, ElementsS8>, 4, __is_unsigned(_XByte),
                    __is_unsigned(_YByte)> {};

#else
// One product of 16 by 16 lines. Lanes y and y + 16 hold line y: half each, or on gfx11 both all.
#if INTRINSIFY_WMMA == 11
constexpr int lanesPerLine = 1;
#define INTRINSIFY_WMMA_NAME(__name) __builtin_amdgcn_wmma_##__name##_w32
#else
constexpr int lanesPerLine = 2;
#define INTRINSIFY_WMMA_NAME(__name) __builtin_amdgcn_wmma_##__name##_w32_gfx12
#endif
#define INTRINSIFY_WMMA_ROW(_Xs, _Ys, _Words, _Operand, __name)                                    \
  INTRINSIFY_INSTRUCTION(TileInstruction, _Xs, _Ys, _Words / lanesPerLine, _Operand, float,        \
                         INTRINSIFY_WMMA_NAME(f32_16x16x16_##__name)(__x, __y, __sums))
#define INTRINSIFY_INTEGER_ROW(_Xs, _Ys, __xIsSigned, __yIsSigned)                                 \
  INTRINSIFY_INSTRUCTION(                                                                          \
      TileInstruction, _Xs, _Ys, 4 / lanesPerLine, int, int,                                       \
      INTRINSIFY_WMMA_NAME(i32_16x16x16_iu8)(__xIsSigned, __x, __yIsSigned, __y, __sums, false))
INTRINSIFY_WMMA_ROW(F16, F16, 8, _Float16, f16)
INTRINSIFY_WMMA_ROW(Bf16, Bf16, 8, short, bf16)
INTRINSIFY_INTEGER_ROW(S8, S8, true, true)
INTRINSIFY_INTEGER_ROW(S8, U8, true, false)
INTRINSIFY_INTEGER_ROW(U8, S8, false, true)
INTRINSIFY_INTEGER_ROW(U8, U8, false, false)
#if INTRINSIFY_WMMA == 12
INTRINSIFY_WMMA_ROW(E4m3, E4m3, 4, int, fp8_fp8)
INTRINSIFY_WMMA_ROW(E4m3, E5m2, 4, int, fp8_bf8)
INTRINSIFY_WMMA_ROW(E5m2, E4m3, 4, int, bf8_fp8)
INTRINSIFY_WMMA_ROW(E5m2, E5m2, 4, int, bf8_bf8)
#endif
#undef INTRINSIFY_INTEGER_ROW
#undef INTRINSIFY_WMMA_ROW
#undef INTRINSIFY_WMMA_NAME

/// A lane's eight sums have the x from 8 (lane / 16) on, if line x of the first operand is loaded
/// into the lanes for which this gives x.
template <class = void> INTRINSIFY_DEVICE unsigned firstOperandLine(unsigned __lane) {
  return INTRINSIFY_WMMA == 11 ? __lane % 2 * 8 + __lane % 16 / 2 : __lane % 16;
}
#endif
#undef INTRINSIFY_INSTRUCTION

/// Every 8-bit float is a half and a bfloat16, which serve where there is no instruction for it.
template <int _XBits, int _YBits> struct TileInstruction<ElementsFp8<_XBits>, ElementsFp8<_YBits>> {
#ifdef __gfx90a__
  // The smallest are subnormal as halves, and this unit would flush them.
  typedef TileInstruction<ElementsNormalBf16, ElementsNormalBf16> _Wider;
  template <class _Elements> INTRINSIFY_DEVICE unsigned __pair(unsigned __word, int __parity) {
    return bitsOf(_Elements::__element(__word, __parity)) >> 16 |
           (bitsOf(_Elements::__element(__word, __parity + 2)) & 0xffff0000);
  }
#else
  typedef TileInstruction<ElementsF16, ElementsF16> _Wider;
  template <class _Elements> INTRINSIFY_DEVICE unsigned __pair(unsigned __word, int __parity) {
    return bitsOf(bitCast<NativePair>(_Elements::__asHalves(__word, __parity)) *
                  _Float16(_Elements::__scale));
  }
#endif
  static const int __words = _Wider::__words / 2;

  template <class _Elements>
  INTRINSIFY_DEVICE Registers<unsigned, 2 * __words>
  __widened(const Registers<unsigned, __words> &__line) {
    Registers<unsigned, 2 * __words> __pairs;
#pragma unroll
    for (int __i = 0; __i < 2 * __words; ++__i)
      __pairs.__at[__i] = __pair<_Elements>(__line.__at[__i / 2], __i % 2);
    return __pairs;
  }
  template <class _Line, class _Sums>
  INTRINSIFY_DEVICE _Sums __issue(const _Line &__x, const _Line &__y, const _Sums &__sums) {
    return _Wider::__issue(__widened<ElementsFp8<_XBits>>(__x), __widened<ElementsFp8<_YBits>>(__y),
                           __sums);
  }
};

/// The part of a line that one instruction takes.
template <class _Elements, int _Count, class _Word, int _All>
INTRINSIFY_DEVICE Registers<_Word, _Count> stepOf(const Registers<_Word, _All> &__line,
                                                  int __first) {
  Registers<_Word, _Count> __step = sliceOf<_Count>(__line, __first);
  if constexpr (__is_same(_Elements, ElementsTf32))
#pragma unroll
    for (unsigned &__word : __step.__at)
      __word &= ElementsTf32::__usedBits;
  return __step;
}

/// Takes as many instructions as the lines need.
template <class _Xs, class _Ys, class _Word, int _Words, class _Sums>
INTRINSIFY_DEVICE _Sums tileProduct(const Registers<_Word, _Words> &__x,
                                    const Registers<_Word, _Words> &__y, _Sums __sums) {
  constexpr int __step = TileInstruction<_Xs, _Ys>::__words;
#pragma unroll
  for (int __k = 0; __k < _Words; __k += __step)
    __sums = TileInstruction<_Xs, _Ys>::__issue(stepOf<_Xs, __step>(__x, __k),
                                                stepOf<_Ys, __step>(__y, __k), __sums);
  return __sums;
}

} // namespace detail
} // namespace intrinsify
#endif
