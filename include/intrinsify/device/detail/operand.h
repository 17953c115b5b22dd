// Gives an operator or a conversion CUDA's meaning, where the vendor's class has its own.
// float16.h includes this header.
#pragma once
#pragma GCC system_header

#ifdef INTRINSIFY_DEVICE
#define INTRINSIFY_MEMBER __attribute__((host, device, __always_inline__))
#else
#define INTRINSIFY_MEMBER
#endif

namespace intrinsify {
namespace detail {

template <class _Tp> struct Operand {
  _Tp __value;

  template <class _To> INTRINSIFY_MEMBER operator _To() const { return converted16<_To>(__value); }

  template <class _Relation> INTRINSIFY_HOST_DEVICE bool __compare(const _Tp &__a, const _Tp &__b) {
    if constexpr (sizeof(_Tp) == 2)
      return _Relation::__holds(widened(__a), widened(__b));
    else
      return _Relation::__inBothLanes(__a, __b);
  }
#define INTRINSIFY_RELATION(op, ...)                                                               \
  friend INTRINSIFY_MEMBER bool operator op(const _Tp &__a, const Operand &__b) {                  \
    return __compare<Relation<__VA_ARGS__>>(__a, __b.__value);                                     \
  }                                                                                                \
  friend INTRINSIFY_MEMBER bool operator op(const Operand &__a, const _Tp &__b) {                  \
    return __compare<Relation<__VA_ARGS__>>(__a.__value, __b);                                     \
  }
  INTRINSIFY_RELATION(!=, 1, 0, 1, 1)
  INTRINSIFY_RELATION(<, 1, 0, 0, 0)
  INTRINSIFY_RELATION(<=, 1, 1, 0, 0)
  INTRINSIFY_RELATION(>, 0, 0, 1, 0)
  INTRINSIFY_RELATION(>=, 0, 1, 1, 0)
#undef INTRINSIFY_RELATION
};

} // namespace detail
} // namespace intrinsify

#undef INTRINSIFY_MEMBER

/// Any type but those of 16 bits passes unchanged, so that it can stand in a template.
template <class _Tp>
INTRINSIFY_HOST_DEVICE constexpr const _Tp &intrinsify_operand(const _Tp &__x) {
  return __x;
}

/// A float that rounds to a 16-bit type as `__x` itself would.
template <class _Tp> INTRINSIFY_HOST_DEVICE float intrinsify_roundable(const _Tp &__x) {
  if constexpr (__is_class(_Tp))
    return intrinsify::detail::widened(__x);
  else
    return intrinsify::detail::toReal<float, 'o'>(+__x);
}

#define INTRINSIFY_OPERAND(_Tp)                                                                    \
  INTRINSIFY_HOST_DEVICE intrinsify::detail::Operand<_Tp> intrinsify_operand(const _Tp &__x) {     \
    return {__x};                                                                                  \
  }
