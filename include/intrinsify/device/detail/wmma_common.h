// The parts of nvcuda::wmma that are the same on every target. ../wmma.h includes this header.
#pragma once
#pragma GCC system_header

#include "matrix_elements.h"

namespace intrinsify {
namespace detail {

/// Loads and multiplies the operands of one shape. `_Tp` is the type that they have in memory.
template <int _Rows, int _Columns, int _Depth, class _Tp> struct Wmma;
/// Loads and stores its accumulators.
template <int _Rows, int _Columns, int _Depth, class _Tp> struct WmmaSums;

/// Elements of less than a byte lead to a link error.
template <int _Rows, int _Columns, int _Depth> struct Wmma<_Rows, _Columns, _Depth, void> {
  template <bool, bool, class... _Any> INTRINSIFY_DEVICE void __load(const _Any &...) {
    unsupportedOnThisTarget<void>();
  }
  template <bool, bool, class... _Any> INTRINSIFY_DEVICE void __multiply(const _Any &...) {
    unsupportedOnThisTarget<void>();
  }
};

template <class _Tp, int _Count, class _From>
INTRINSIFY_DEVICE void assignBits(_Tp (&__to)[_Count], const _From &__from) {
  static_assert(sizeof __to == sizeof __from, "an accumulator of another type is needed");
  __builtin_memcpy((void *)__to, __builtin_addressof(__from), sizeof __to);
}

template <int _PerWord, class _Tp, int _Count>
INTRINSIFY_DEVICE void fillWith(_Tp (&__tile)[_Count], const _Tp &__value) {
  if constexpr (_PerWord > 1)
    unsupportedOnThisTarget<void>();
  Registers<BitsOf<_Tp>, _Count> __bits;
#pragma unroll
  for (BitsOf<_Tp> &__each : __bits.__at)
    __each = bitsOf(__value);
  assignBits(__tile, __bits);
}

/// What `satf` does to floating sums: an infinity becomes the largest value, and a NaN +0.
template <class _Tp, int _Count> INTRINSIFY_DEVICE void makeFinite(_Tp (&__tile)[_Count]) {
  typedef BitsOf<_Tp> _Bits;
  const _Bits __infinity = _Bits(sizeof(_Tp) == 2   ? 0x7c00
                                 : sizeof(_Tp) == 4 ? 0x7f800000
                                                    : 0x7ffull << 52);
  Registers<_Bits, _Count> __bits = registersOf<_Bits>(__tile);
#pragma unroll
  for (_Bits &__each : __bits.__at) {
    const _Bits __size = _Bits(__each << 1) >> 1;
    __each = __size > __infinity ? 0 : __each - (__size == __infinity);
  }
  assignBits(__tile, __bits);
}

/// Ties go away from zero.
template <class = void> INTRINSIFY_DEVICE float nearestTf32(float __x) {
  const bool __isNan = (bitsOf(__x) & 0x7fffffff) > 0x7f800000;
  return bitCast<float>((__isNan ? 0x7fffffff : bitsOf(__x) + 0x1000) & ElementsTf32::__usedBits);
}

} // namespace detail
} // namespace intrinsify
