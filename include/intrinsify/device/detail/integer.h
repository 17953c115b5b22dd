// Bit manipulation and integer dot products.
#pragma once
#pragma GCC system_header

#include "../vendor/runtime.h"
#include "bits.h"

#ifdef INTRINSIFY_SPIRV
__attribute__((device)) unsigned long __spirv_ocl_bitselect(unsigned long, unsigned long,
                                                            unsigned long);
__attribute__((device)) unsigned long __spirv_ocl_u_mul_hi(unsigned long, unsigned long);
__attribute__((device)) long __spirv_ocl_s_mul_hi(long, long);
#endif

namespace intrinsify {
namespace detail {

#ifdef INTRINSIFY_ON_SPIRV
/// OpenCL kernels can reverse neither bits nor bytes. This swaps neighbouring groups, then pairs of
/// them, and so on, through a call that the optimizer cannot turn back into a reversal.
template <class _Unsigned> INTRINSIFY_HOST_DEVICE _Unsigned reverseGroups(_Unsigned __x, int __n) {
  for (; __n < int(8 * sizeof __x); __n *= 2)
    __x = _Unsigned(__spirv_ocl_bitselect(__x << __n, __x >> __n, ~0ul / ((1ul << __n) + 1)));
  return __x;
}
#endif

INTRINSIFY_HOST_DEVICE unsigned long long joinedWords(unsigned __low, unsigned __high) {
  return (unsigned long long)__high << 32 | __low;
}

/// In signed halves, which AMD multiplies and adds in one instruction.
INTRINSIFY_HOST_DEVICE long long highProduct(long long __a, long long __b) {
  const long long __aLow = unsigned(__a), __aHigh = __a >> 32, __bLow = unsigned(__b),
                  __bHigh = __b >> 32;
  const long long __middle =
      __aHigh * __bLow + (long long)((unsigned long long)__aLow * __bLow >> 32);
  return __aHigh * __bHigh + (__middle >> 32) + ((__aLow * __bHigh + unsigned(__middle)) >> 32);
}

/// The low 24 bits, extended as their type says.
template <class _Integer> INTRINSIFY_HOST_DEVICE unsigned low24Bits(_Integer __x) {
  return unsigned(_Integer(unsigned(__x) << 8) >> 8);
}

/// Moves the low three bits of each of four nibbles into a byte of their own.
INTRINSIFY_HOST_DEVICE unsigned spreadSelector(unsigned __nibbles) {
  const unsigned __halves = (__nibbles & 0xff) | (__nibbles & 0xff00) << 8;
  return (__halves | __halves << 4) & 0x07070707;
}

INTRINSIFY_HOST_DEVICE unsigned selectBytes(unsigned long long __bytes, unsigned __nibbles) {
  unsigned __result = 0;
  for (int __i = 0; __i < 4; ++__i)
    __result |= unsigned(__bytes >> 8 * (__nibbles >> 4 * __i & 7) & 0xff) << 8 * __i;
  return __result;
}

/// The place of the nth set bit, counting up from `__base` or down from it. All ones if none is.
INTRINSIFY_HOST_DEVICE unsigned findNthSet(unsigned __mask, unsigned __base, int __n) {
  if (__n == 0)
    return __base < 32 && __mask >> __base & 1 ? __base : ~0u;
  for (const int __step = __n < 0 ? -1 : 1; __base < 32; __base += __step)
    if (__mask >> __base & 1 && (__n -= __step) == 0)
      return __base;
  return ~0u;
}

/// Lane `__i` of a word, extended as the word's type says.
template <int _Bits, class _Integer> INTRINSIFY_HOST_DEVICE _Integer laneOf(_Integer __x, int __i) {
  return _Integer(unsigned(__x) << (32 - _Bits * (__i + 1))) >> (32 - _Bits);
}

/// Multiplies the lanes of `__a` by bytes of `__b`, from `__firstByte` on. The sum wraps.
template <int _Bits, class _Integer>
INTRINSIFY_HOST_DEVICE _Integer dotProduct(_Integer __a, _Integer __b, unsigned __sum,
                                           int __firstByte = 0) {
  for (int __i = 0; __i < 32 / _Bits; ++__i)
    __sum += laneOf<_Bits>(__a, __i) * laneOf<8>(__b, __firstByte + __i);
  return _Integer(__sum);
}

} // namespace detail
} // namespace intrinsify
