// Loads and stores that get past a cache which is not coherent.
#pragma once
#pragma GCC system_header

#include "../vendor/runtime.h"
#include "words.h"

#ifdef INTRINSIFY_DEVICE
namespace intrinsify {
namespace detail {

/// A class cannot be copied as a volatile, so it goes in the widest words that it is aligned for.
template <class _Tp> struct Words {
  typedef UnsignedOfSize<alignof(_Tp)> _Word __attribute__((__may_alias__));
  static const unsigned __count = sizeof(_Tp) / sizeof(_Word);
  _Word __each[__count];
};

template <class _Tp> INTRINSIFY_DEVICE _Tp volatileLoad(const _Tp *__from) {
  Words<_Tp> __words;
  for (unsigned __i = 0; __i < __words.__count; ++__i)
    __words.__each[__i] = ((const volatile typename Words<_Tp>::_Word *)__from)[__i];
  return bitCast<_Tp>(__words);
}

template <class _Tp> INTRINSIFY_DEVICE void volatileStore(_Tp *__to, const _Tp &__x) {
  const Words<_Tp> __words = bitCast<Words<_Tp>>(__x);
  for (unsigned __i = 0; __i < __words.__count; ++__i)
    ((volatile typename Words<_Tp>::_Word *)__to)[__i] = __words.__each[__i];
}

} // namespace detail
} // namespace intrinsify
#endif
