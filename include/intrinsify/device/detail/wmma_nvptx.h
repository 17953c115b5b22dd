// nvcuda::wmma on Clang's builtins for NVIDIA, where there is no SDK. ../wmma.h includes this
// header.
#pragma once
#pragma GCC system_header

#include "wmma_common.h"

// The host pass sees the calls too.
#ifdef INTRINSIFY_ON_NVPTX
#define INTRINSIFY_CALL(...) __VA_ARGS__
#else
#define INTRINSIFY_CALL(...) unsupportedOnThisTarget<void>()
#endif

namespace intrinsify {
namespace detail {

/// The builtins take most registers and addresses as pointers to int.
template <class _Tp>
using BuiltinUnit = Either<__is_same(_Tp, float) || __is_same(_Tp, double), _Tp, int>;

template <int _Rows, int _Columns, int _Depth, class _Tp> struct WmmaBuiltins;

template <int _Rows, int _Columns, int _Depth, class _Tp> struct Wmma {
  typedef WmmaBuiltins<_Rows, _Columns, _Depth, _Tp> _Builtins;
  typedef Either<__is_same(_Tp, double), double, int> _Unit;

  template <bool _IsA, bool _ByColumns>
  INTRINSIFY_DEVICE void __load(_Tp *__tile, const _Tp *__from, unsigned __stride) {
    _Builtins::template __load<_IsA, _ByColumns>((_Unit *)__tile, (const _Unit *)__from, __stride);
  }

  /// PTX has dropped the saturation of floating sums.
  template <bool _AByColumns, bool _BByColumns, class _Out, int _Count, class _Sum>
  INTRINSIFY_DEVICE void __multiply(_Out (&__d)[_Count], const _Tp *__a, const _Tp *__b,
                                    const _Sum *__c, bool __saturates) {
    constexpr int __layouts = 2 * _AByColumns + _BByColumns;
    constexpr bool __clamps = __is_same(_Out, int);
    const auto __result = (BuiltinUnit<_Out> *)__d;
    const auto __left = (const _Unit *)__a, __right = (const _Unit *)__b;
    const auto __addend = (const BuiltinUnit<_Sum> *)__c;
    if (__saturates && __clamps)
      _Builtins::template __multiply<__layouts, __clamps>(__result, __left, __right, __addend);
    else
      _Builtins::template __multiply<__layouts, 0>(__result, __left, __right, __addend);
    if (__saturates && !__clamps)
      makeFinite(__d);
  }
};

#define INTRINSIFY_MULTIPLY(_Out, _Sum, __builtin)                                                 \
  template <int _Layouts, int _Clamps, class _Unit>                                                \
  INTRINSIFY_DEVICE void __multiply(_Out *__d, const _Unit *__a, const _Unit *__b,                 \
                                    const _Sum *__c) {                                             \
    INTRINSIFY_CALL(__builtin(__d, __a, __b, __c, _Layouts, _Clamps));                             \
  }
#define INTRINSIFY_OPERANDS(_Rows, _Columns, _Depth, _Tp, __prefix, __suffix, ...)                 \
  template <> struct WmmaBuiltins<_Rows, _Columns, _Depth, _Tp> {                                  \
    template <bool _IsA, int _ByColumns, class _Unit>                                              \
    INTRINSIFY_DEVICE void __load(_Unit *__tile, const _Unit *__from, unsigned __stride) {         \
      INTRINSIFY_CALL(_IsA ? __prefix##_ld_a##__suffix(__tile, __from, __stride, _ByColumns)       \
                           : __prefix##_ld_b##__suffix(__tile, __from, __stride, _ByColumns));     \
    }                                                                                              \
    __VA_ARGS__                                                                                    \
  };
#define INTRINSIFY_SUMS(_Rows, _Columns, _Depth, _Tp, __loader, __storer)                          \
  template <> struct WmmaSums<_Rows, _Columns, _Depth, _Tp> {                                      \
    template <class _Unit = BuiltinUnit<_Tp>>                                                      \
    INTRINSIFY_DEVICE void __load(_Tp *__tile, const _Tp *__from, unsigned __stride,               \
                                  bool __byColumns) {                                              \
      INTRINSIFY_CALL(__byColumns ? __loader((_Unit *)__tile, (_Unit *)__from, __stride, 1)        \
                                  : __loader((_Unit *)__tile, (_Unit *)__from, __stride, 0));      \
    }                                                                                              \
    template <class _Unit = BuiltinUnit<_Tp>>                                                      \
    INTRINSIFY_DEVICE void __store(_Tp *__to, const _Tp *__tile, unsigned __stride,                \
                                   bool __byColumns) {                                             \
      INTRINSIFY_CALL(__byColumns ? __storer((_Unit *)__to, (_Unit *)__tile, __stride, 1)          \
                                  : __storer((_Unit *)__to, (_Unit *)__tile, __stride, 0));        \
    }                                                                                              \
  };

// clang-format off
#define INTRINSIFY_DEEP_SHAPE(_Rows, _Columns, __shape)                                            \
  INTRINSIFY_OPERANDS(_Rows, _Columns, 16, __half, __hmma_##__shape, ,                             \
                      INTRINSIFY_MULTIPLY(int, int, __hmma_##__shape##_mma_f16f16)                 \
                      INTRINSIFY_MULTIPLY(int, float, __hmma_##__shape##_mma_f16f32)               \
                      INTRINSIFY_MULTIPLY(float, int, __hmma_##__shape##_mma_f32f16)               \
                      INTRINSIFY_MULTIPLY(float, float, __hmma_##__shape##_mma_f32f32))            \
  INTRINSIFY_OPERANDS(_Rows, _Columns, 16, __nv_bfloat16, __mma_bf16_##__shape, ,                  \
                      INTRINSIFY_MULTIPLY(float, float, __mma_bf16_##__shape##_mma_f32))           \
  INTRINSIFY_OPERANDS(_Rows, _Columns, 16, signed char, __imma_##__shape, _s8,                     \
                      INTRINSIFY_MULTIPLY(int, int, __imma_##__shape##_mma_s8))                    \
  INTRINSIFY_OPERANDS(_Rows, _Columns, 16, unsigned char, __imma_##__shape, _u8,                   \
                      INTRINSIFY_MULTIPLY(int, int, __imma_##__shape##_mma_u8))                    \
  INTRINSIFY_SUMS(_Rows, _Columns, 16, __half, __hmma_##__shape##_ld_c_f16,                        \
                  __hmma_##__shape##_st_c_f16)                                                     \
  INTRINSIFY_SUMS(_Rows, _Columns, 16, float, __hmma_##__shape##_ld_c_f32,                         \
                  __hmma_##__shape##_st_c_f32)                                                     \
  INTRINSIFY_SUMS(_Rows, _Columns, 16, int, __imma_##__shape##_ld_c, __imma_##__shape##_st_c_i32)

INTRINSIFY_DEEP_SHAPE(16, 16, m16n16k16)
INTRINSIFY_DEEP_SHAPE(32, 8, m32n8k16)
INTRINSIFY_DEEP_SHAPE(8, 32, m8n32k16)

INTRINSIFY_OPERANDS(16, 16, 8, float, __mma_tf32_m16n16k8, ,
                    INTRINSIFY_MULTIPLY(float, float, __mma_tf32_m16n16k8_mma_f32))
INTRINSIFY_SUMS(16, 16, 8, float, __mma_tf32_m16n16k8_ld_c, __mma_m16n16k8_st_c_f32)

INTRINSIFY_OPERANDS(8, 8, 4, double, __dmma_m8n8k4, ,
                    INTRINSIFY_MULTIPLY(double, double, __dmma_m8n8k4_mma_f64))
INTRINSIFY_SUMS(8, 8, 4, double, __dmma_m8n8k4_ld_c, __dmma_m8n8k4_st_c_f64)

INTRINSIFY_SUMS(8, 8, 32, int, __imma_m8n8k32_ld_c, __imma_m8n8k32_st_c_i32)
INTRINSIFY_SUMS(8, 8, 128, int, __bmma_m8n8k128_ld_c, __bmma_m8n8k128_st_c_i32)
// clang-format on

#undef INTRINSIFY_DEEP_SHAPE
#undef INTRINSIFY_SUMS
#undef INTRINSIFY_OPERANDS
#undef INTRINSIFY_MULTIPLY
#undef INTRINSIFY_CALL

} // namespace detail
} // namespace intrinsify
