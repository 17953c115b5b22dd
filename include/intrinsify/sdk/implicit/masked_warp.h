// HIP's warp functions that take a mask. Declared only. ROCm 6 has them only on request, so each
// ends in a pack, which makes it yield to the SDK's and to the user's own.
#ifndef INTRINSIFY_SDK_IMPLICIT_MASKED_WARP_H
#define INTRINSIFY_SDK_IMPLICIT_MASKED_WARP_H

// A mask of 32 bits means CUDA source, where a small integer is promoted and a ballot has 32 bits.
template <class _Mask, class _Tp,
          bool = (sizeof(_Mask) <= 4 && sizeof(_Tp) < 4 && !__is_class(_Tp))>
struct __intrinsify_exchanged {
  typedef _Tp __type;
};
template <class _Mask, class _Tp> struct __intrinsify_exchanged<_Mask, _Tp, true> {
  typedef int __type;
};
#define INTRINSIFY_VALUE typename __intrinsify_exchanged<_Mask, _Tp>::__type
#define INTRINSIFY_LANES decltype(_Mask() + 0u)

#define INTRINSIFY_MASKED(Result, name, ...)                                                       \
  template <class _Mask, class _Tp, class... _None>                                                \
  __attribute__((device)) Result __##name##_sync(_Mask, __VA_ARGS__, _None...)
INTRINSIFY_MASKED(INTRINSIFY_VALUE, shfl, _Tp, int, int = 0);
INTRINSIFY_MASKED(INTRINSIFY_VALUE, shfl_up, _Tp, unsigned, int = 0);
INTRINSIFY_MASKED(INTRINSIFY_VALUE, shfl_down, _Tp, unsigned, int = 0);
INTRINSIFY_MASKED(INTRINSIFY_VALUE, shfl_xor, _Tp, int, int = 0);
INTRINSIFY_MASKED(INTRINSIFY_LANES, match_any, _Tp);
INTRINSIFY_MASKED(INTRINSIFY_LANES, match_all, _Tp, int *);
INTRINSIFY_MASKED(INTRINSIFY_VALUE, reduce_add, _Tp);
INTRINSIFY_MASKED(INTRINSIFY_VALUE, reduce_min, _Tp);
INTRINSIFY_MASKED(INTRINSIFY_VALUE, reduce_max, _Tp);
INTRINSIFY_MASKED(INTRINSIFY_VALUE, reduce_and, _Tp);
INTRINSIFY_MASKED(INTRINSIFY_VALUE, reduce_or, _Tp);
INTRINSIFY_MASKED(INTRINSIFY_VALUE, reduce_xor, _Tp);
#undef INTRINSIFY_MASKED

#define INTRINSIFY_VOTE(Result, name)                                                              \
  template <class _Mask, class... _None>                                                           \
  __attribute__((device)) Result __##name##_sync(_Mask, int, _None...)
INTRINSIFY_VOTE(INTRINSIFY_LANES, ballot);
INTRINSIFY_VOTE(int, all);
INTRINSIFY_VOTE(int, any);
INTRINSIFY_VOTE(int, uni);
#undef INTRINSIFY_VOTE
#undef INTRINSIFY_LANES
#undef INTRINSIFY_VALUE

template <class = void> __attribute__((device)) unsigned long long __activemask();

#endif
