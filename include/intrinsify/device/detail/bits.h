// What the helpers for intrinsics all stand on.
//
// These headers hold templates where they can, so that a helper costs compile time only if it is
// used. Names are reserved or unusual, because the including file may define any macro.
#pragma once
#pragma GCC system_header

#include "../math.h"

// Set only in the pass that compiles for the device. The host takes the software paths.
#if defined(__HIP_DEVICE_COMPILE__) && defined(INTRINSIFY_AMDGCN)
#define INTRINSIFY_ON_AMDGCN
#elif defined(__HIP_DEVICE_COMPILE__) && defined(INTRINSIFY_SPIRV)
#define INTRINSIFY_ON_SPIRV
#elif defined(__CUDA_ARCH__) && defined(INTRINSIFY_NVPTX)
#define INTRINSIFY_ON_NVPTX
#endif

namespace intrinsify {
namespace detail {

template <bool, class _Then, class _Else> struct Choose {
  typedef _Then __type;
};
template <class _Then, class _Else> struct Choose<false, _Then, _Else> {
  typedef _Else __type;
};
template <bool _Test, class _Then, class _Else>
using Either = typename Choose<_Test, _Then, _Else>::__type;

/// Keeps an argument out of template deduction, so that it converts as it would for an overload.
template <class _Tp> using Undeduced = typename Choose<true, _Tp, void>::__type;

template <unsigned _Size>
using UnsignedOfSize =
    Either<_Size == 1, unsigned char,
           Either<_Size == 2, unsigned short, Either<_Size == 4, unsigned, unsigned long long>>>;
template <class _Tp> using BitsOf = UnsignedOfSize<sizeof(_Tp)>;

/// Some of the vendors' types have a copy constructor, which `__builtin_bit_cast` refuses.
template <class _To, class _From> INTRINSIFY_HOST_DEVICE _To bitCast(const _From &__x) {
  static_assert(sizeof(_To) == sizeof(_From), "a bit cast keeps the size");
  _To __result;
  __builtin_memcpy((void *)__builtin_addressof(__result), __builtin_addressof(__x), sizeof(_To));
  return __result;
}

template <class _Tp> INTRINSIFY_HOST_DEVICE BitsOf<_Tp> bitsOf(const _Tp &__x) {
  return bitCast<BitsOf<_Tp>>(__x);
}

template <class _Tp> INTRINSIFY_HOST_DEVICE bool hasSignBit(const _Tp &__x) {
  return bitsOf(__x) >> (8 * sizeof(_Tp) - 1);
}

template <class _Tp> INTRINSIFY_HOST_DEVICE _Tp smallerOf(_Tp __a, _Tp __b) {
  return __a < __b ? __a : __b;
}
template <class _Tp> INTRINSIFY_HOST_DEVICE _Tp largerOf(_Tp __a, _Tp __b) {
  return __a > __b ? __a : __b;
}
template <class _Tp> INTRINSIFY_HOST_DEVICE _Tp clampedTo(_Tp __x, _Tp __low, _Tp __high) {
  return smallerOf(largerOf(__x, __low), __high);
}

/// Two values side by side, as the vendors' pair types hold them.
template <class _Lane> struct LanePair {
  _Lane __low, __high;
};
template <class _Pair, class _Lane> INTRINSIFY_HOST_DEVICE _Pair pairOf(_Lane __low, _Lane __high) {
  return bitCast<_Pair>(LanePair<_Lane>{__low, __high});
}
template <class _Lane, class _Pair> INTRINSIFY_HOST_DEVICE _Lane lowLane(const _Pair &__pair) {
  return bitCast<LanePair<_Lane>>(__pair).__low;
}
template <class _Lane, class _Pair> INTRINSIFY_HOST_DEVICE _Lane highLane(const _Pair &__pair) {
  return bitCast<LanePair<_Lane>>(__pair).__high;
}

/// On AMD, puts a value in a register and hides all that is known of it. It emits no instruction.
template <class _Tp> INTRINSIFY_HOST_DEVICE _Tp concealed(_Tp __x) {
#ifdef INTRINSIFY_ON_AMDGCN
#if __has_cpp_attribute(_Clang::__noconvergent__)
  // Or a loop around it would neither hoist it nor unroll.
  [[_Clang::__noconvergent__]]
#endif
  __asm__("" : "+v"(__x));
#endif
  return __x;
}

/// Hides where a value comes from, so that no operation is fused with the one that made it. On AMD
/// no pragma does that under `-ffp-contract=fast`, and none keeps two conversions from cancelling.
template <class _Tp> INTRINSIFY_HOST_DEVICE _Tp unfused(_Tp __x) {
#ifdef INTRINSIFY_ON_AMDGCN
  if (!__builtin_constant_p(__x))
    return concealed(__x);
#endif
  return __x;
}

#ifdef INTRINSIFY_DEVICE
/// Ends the launch with an error.
template <class = void> INTRINSIFY_DEVICE void abortLaunch() {
#ifdef INTRINSIFY_ON_SPIRV
  // SPIR-V has no trap: `__builtin_trap` only promises that no lane gets here, so its test is
  // dropped. A device that ignores this store is left to its watchdog.
  for (;;)
    *(volatile __attribute__((address_space(1))) int *)(__UINTPTR_TYPE__)0 = 0;
#else
  __builtin_trap();
#endif
}
#endif

} // namespace detail
} // namespace intrinsify
