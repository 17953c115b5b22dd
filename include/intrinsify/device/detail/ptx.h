// What the instructions of inline PTX need, beyond the intrinsics.
#pragma once
#pragma GCC system_header

#include "../integer.h"
#include "../rounding.h"
#include "../warp.h"
#include "memory.h"

#ifdef INTRINSIFY_DEVICE
namespace intrinsify {
namespace detail {

/// A count past the width leaves only the sign.
template <class _Integer> INTRINSIFY_DEVICE _Integer shiftedRight(_Integer __x, unsigned __count) {
  return __count < 8 * sizeof __x ? __x >> __count : -_Integer(__x < 0);
}

template <class _Integer>
INTRINSIFY_DEVICE _Integer extractField(_Integer __x, unsigned __start, unsigned __length) {
  const _Integer __shifted = shiftedRight(__x, __start);
  if (__length == 0 || __length >= 8 * sizeof __x)
    return __length ? __shifted : 0;
  const unsigned __above = 8 * sizeof __x - __length;
  return _Integer(bitsOf(__shifted) << __above) >> __above;
}

template <class _Unsigned>
INTRINSIFY_DEVICE _Unsigned insertField(_Unsigned __field, _Unsigned __into, unsigned __start,
                                        unsigned __length) {
  if (__start >= 8 * sizeof __into)
    return __into;
  const _Unsigned __mask =
      (__length < 8 * sizeof __into ? (_Unsigned(1) << __length) - 1 : ~_Unsigned(0)) << __start;
  return (__into & ~__mask) | (__field << __start & __mask);
}

/// Bit 4a + 2b + c of the table is the result. As a sum of products modulo 2, a constant table
/// folds to few operations: 0x6a to (a & b) ^ c.
INTRINSIFY_DEVICE unsigned lookUp3(unsigned __a, unsigned __b, unsigned __c, unsigned __table) {
  __table ^= (__table & 0x55) << 1;
  __table ^= (__table & 0x33) << 2;
  __table ^= (__table & 0x0f) << 4;
  auto __term = [=](int __i, unsigned __product) { return __table >> __i & 1 ? __product : 0; };
  return __term(0, ~0u) ^ __term(1, __c) ^ __term(2, __b) ^ __term(3, __b & __c) ^
         (__a & (__term(4, ~0u) ^ __term(5, __c) ^ __term(6, __b) ^ __term(7, __b & __c)));
}

/// Bit 3 of a selector's nibble fills the byte with its sign.
INTRINSIFY_DEVICE unsigned permuteWithSigns(unsigned __low, unsigned __high, unsigned __selector) {
  const unsigned __bytes = intrinsify_byte_perm(__low, __high, __selector);
  const unsigned __filled = spreadSelector(__selector >> 3 & 0x1111) * 0xff;
  return (__bytes & ~__filled) | ((__bytes >> 7 & 0x01010101) * 0xff & __filled);
}

INTRINSIFY_DEVICE float flushed(float __x) {
  return bitsOf(__x) & 0x7f800000 ? __x : bitCast<float>(bitsOf(__x) & 0x80000000);
}

/// The value, and whether its lane was in range. `__limits` has a segment mask above a clamp.
template <char _Kind>
INTRINSIFY_DEVICE intrinsify_words2 shuffleWithLimits(unsigned __members, unsigned __x,
                                                      unsigned __lane, unsigned __limits) {
  const int __self = laneOfWarp(), __segment = __limits >> 8 & 31, __distance = __lane & 31;
  const int __first = __self & __segment, __limit = __first | (__limits & 31 & ~__segment);
  const int __source = _Kind == 'i'   ? __first | (__distance & ~__segment)
                       : _Kind == 'u' ? __self - __distance
                       : _Kind == 'd' ? __self + __distance
                                      : __self ^ __distance;
  const bool __isInRange = _Kind == 'u' ? __source >= __limit : __source <= __limit;
  return {{shuffleWord<'i'>(__members, __x, __isInRange ? __source : __self, 32), __isInRange}};
}

/// Memory that PTX reaches may hold any type, and is aligned to the size of the access.
template <unsigned _Size> struct Access {
  typedef UnsignedOfSize<_Size> _Type __attribute__((__may_alias__));
};
template <> struct Access<16> {
  typedef unsigned _Type __attribute__((vector_size(16), __may_alias__));
};
template <> struct Access<32> {
  typedef unsigned _Type __attribute__((vector_size(32), aligned(16), __may_alias__));
};
template <unsigned _Size> using AccessOf = typename Access<_Size>::_Type;

// An access is 'p'lain or 'v'olatile. Or it acquires or releases, for the threads of the 'b'lock,
// the 'd'evice or the 's'ystem.
template <char _Order, bool _Acquires> INTRINSIFY_DEVICE void fenceFor() {
#ifdef INTRINSIFY_ON_AMDGCN
// The builtin takes only literals.
#define INTRINSIFY_FENCE(scope, portable)                                                          \
  (_Acquires ? __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, scope)                                     \
             : __builtin_amdgcn_fence(__ATOMIC_RELEASE, scope))
#else
#define INTRINSIFY_FENCE(scope, portable) portable()
#endif
  if (_Order == 'b')
    INTRINSIFY_FENCE("workgroup", __threadfence_block);
  else if (_Order == 'd')
    INTRINSIFY_FENCE("agent", __threadfence);
  else if (_Order == 's')
    INTRINSIFY_FENCE("", __threadfence_system);
#undef INTRINSIFY_FENCE
}

// The compiler finds the address space of a plain access only. Without it, AMD's are slower.
#ifdef INTRINSIFY_ON_AMDGCN
#define INTRINSIFY_VOLATILE volatile __attribute__((address_space(_IsShared ? 3 : 0)))
#else
#define INTRINSIFY_VOLATILE volatile
#endif

// An atomic that itself acquires or releases would order only its own address space under some
// releases of Clang. So it is relaxed, and has a fence beside it. No atomic takes a wide vector.
template <class _Tp, char _Order, bool _IsShared = false>
INTRINSIFY_DEVICE _Tp loadFrom(const void *__place) {
  typedef AccessOf<sizeof(_Tp)> _Bits;
  _Bits __bits;
  if constexpr (_Order == 'p')
    __bits = *(const _Bits *)__place;
#ifdef INTRINSIFY_ON_AMDGCN
  else if constexpr (sizeof(_Tp) <= 8)
    __bits = __atomic_load_n((const INTRINSIFY_VOLATILE _Bits *)__place, __ATOMIC_RELAXED);
#endif
  else
    __bits = *(const INTRINSIFY_VOLATILE _Bits *)__place;
  fenceFor<_Order, /*_Acquires=*/true>();
  return bitCast<_Tp>(__bits);
}

template <char _Order, bool _IsShared = false, class _Tp>
INTRINSIFY_DEVICE void storeTo(void *__place, _Tp __x) {
  typedef AccessOf<sizeof(_Tp)> _Bits;
  fenceFor<_Order, /*_Acquires=*/false>();
  if constexpr (_Order == 'p')
    *(_Bits *)__place = bitCast<_Bits>(__x);
#ifdef INTRINSIFY_ON_AMDGCN
  else if constexpr (sizeof(_Tp) <= 8)
    __atomic_store_n((INTRINSIFY_VOLATILE _Bits *)__place, bitCast<_Bits>(__x), __ATOMIC_RELAXED);
#endif
  else
    *(INTRINSIFY_VOLATILE _Bits *)__place = bitCast<_Bits>(__x);
}
#undef INTRINSIFY_VOLATILE

/// Reads the first `__read` bytes of `__size`, and fills the rest with zeros.
INTRINSIFY_DEVICE void copyToShared(unsigned __address, const void *__from, unsigned __size,
                                    unsigned __read) {
  unsigned char *const __to = sharedPointer<unsigned char>(__address);
  const bool __isWhole = __read >= __size;
  if (__size == 16)
    storeTo<'p'>(__to, __isWhole ? loadFrom<intrinsify_words4, 'p'>(__from) : intrinsify_words4{});
  else if (__size == 8)
    storeTo<'p'>(__to, __isWhole ? loadFrom<unsigned long long, 'p'>(__from) : 0);
  else
    storeTo<'p'>(__to, __isWhole ? loadFrom<unsigned, 'p'>(__from) : 0);
  for (unsigned __i = 0; !__isWhole && __i < __read; ++__i)
    __to[__i] = ((const unsigned char *)__from)[__i];
}

} // namespace detail
} // namespace intrinsify
#endif
