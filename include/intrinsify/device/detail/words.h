// The operands of PTX instructions: registers that hold bits, vectors of them, and addresses.
#pragma once
#pragma GCC system_header

#include "bits.h"

struct intrinsify_words2 {
  unsigned __word[2];
};
struct intrinsify_words4 {
  unsigned __word[4];
};
struct intrinsify_words8 {
  unsigned __word[8];
};

#ifdef INTRINSIFY_DEVICE
namespace intrinsify {
namespace detail {

#ifdef INTRINSIFY_ON_SPIRV
/// Programs keep a shared address in 32 bits, so here it is the distance from a fixed place.
INTRINSIFY_DEVICE char *sharedOrigin() {
  static __attribute__((shared, aligned(16))) char __origin[16];
  return __origin;
}
template <class _Tp> INTRINSIFY_DEVICE _Tp *sharedPointer(unsigned __address) {
  return (_Tp *)((long)sharedOrigin() + int(__address));
}
INTRINSIFY_DEVICE unsigned sharedAddress(const void *__pointer) {
  return unsigned((long)__pointer - (long)sharedOrigin());
}
#else
template <class _Tp> INTRINSIFY_DEVICE _Tp *sharedPointer(unsigned __address) {
  return (_Tp *)(__attribute__((address_space(3))) _Tp *)(unsigned long)__address;
}
INTRINSIFY_DEVICE unsigned sharedAddress(const void *__pointer) {
  return unsigned((unsigned long)(const __attribute__((address_space(3))) void *)__pointer);
}
#endif

/// Only a value that goes whole keeps its type, which tells the compiler where a pointer points.
template <class _To, class _From> INTRINSIFY_DEVICE _To resized(const _From &__x) {
  if constexpr (__is_same(_To, bool))
    return bitsOf(__x) != 0;
  else if constexpr (__is_pointer(_To) && (__is_pointer(_From) || __is_array(_From)))
    return (_To)__x;
  else if constexpr (__is_integral(_From))
    return bitCast<_To>(BitsOf<_To>(__x));
  else if constexpr (sizeof(_To) == sizeof(_From))
    return bitCast<_To>(__x);
  else
    return bitCast<_To>(BitsOf<_To>(bitsOf(__x)));
}

template <class _Whole, unsigned _Count> struct Parts {
  typedef UnsignedOfSize<sizeof(_Whole) / _Count> _Part;
  _Part __each[_Count];
};

template <class _Unsigned> INTRINSIFY_DEVICE long long signExtended(_Unsigned __bits) {
  const unsigned __above = 64 - 8 * sizeof __bits;
  return (long long)((unsigned long long)__bits << __above) >> __above;
}

} // namespace detail
} // namespace intrinsify

/// For the lambda that stands for an asm statement. Like the statement, it must be no call.
#define INTRINSIFY_INLINED __attribute__((__always_inline__))

/// Reads a register as an instruction's operand, or joins a vector of them, lowest first.
template <class _To, class... _From>
INTRINSIFY_DEVICE _To intrinsify_read(const _From &...__parts) {
  typedef intrinsify::detail::Parts<_To, sizeof...(_From)> _Parts;
  if constexpr (sizeof...(_From) == 1)
    return intrinsify::detail::resized<_To>(__parts...);
  else
    return intrinsify::detail::bitCast<_To>(
        _Parts{{intrinsify::detail::resized<typename _Parts::_Part>(__parts)...}});
}

/// An "n" operand. nvcc prints it as a signed number, whatever its type.
template <class _Tp> INTRINSIFY_DEVICE long long intrinsify_immediate(_Tp __x) {
  return intrinsify::detail::signExtended(intrinsify::detail::bitsOf(__x));
}

/// Keeps the compiler from moving or merging the accesses of a volatile statement.
INTRINSIFY_DEVICE void intrinsify_keep_order() {
#ifdef INTRINSIFY_ON_SPIRV
  __atomic_signal_fence(__ATOMIC_SEQ_CST);
#else
  // After a mere fence, AMD's back end could still read through the scalar cache.
  __asm__ __volatile__("" ::: "memory");
#endif
}

INTRINSIFY_DEVICE unsigned intrinsify_offset(unsigned __address, long __bytes) {
  return __address + __bytes;
}
template <class _Void> INTRINSIFY_DEVICE _Void *intrinsify_offset(_Void *__address, long __bytes) {
  return (_Void *)((const char *)__address + __bytes);
}

/// PTX's sink, `_`.
struct intrinsify_unused {
  unsigned __bits;
};

/// Writes a result to a register, or splits it among a vector of them.
template <class _From, class... _To>
INTRINSIFY_DEVICE void intrinsify_write(const _From &__result, _To &&...__parts) {
  if constexpr (sizeof...(_To) == 1) {
    ((__parts = intrinsify::detail::resized<__remove_cvref(_To)>(__result)), ...);
  } else {
    const auto __split =
        intrinsify::detail::bitCast<intrinsify::detail::Parts<_From, sizeof...(_To)>>(__result);
    unsigned __i = 0;
    ((__parts = intrinsify::detail::resized<__remove_cvref(_To)>(__split.__each[__i++])), ...);
  }
}

/// Splits a vector of signed elements, whose signs fill the registers.
template <class _From, class... _To>
INTRINSIFY_DEVICE void intrinsify_write_signed(const _From &__result, _To &&...__parts) {
  const auto __split =
      intrinsify::detail::bitCast<intrinsify::detail::Parts<_From, sizeof...(_To)>>(__result);
  unsigned __i = 0;
  (intrinsify_write(intrinsify::detail::signExtended(__split.__each[__i++]), __parts), ...);
}
#endif
