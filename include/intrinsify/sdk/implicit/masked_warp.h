// HIP's warp functions that take a mask. Declared only. ROCm 6 has them only on request, so each
// ends in a pack, which makes it yield to the SDK's and to the user's own.
#ifndef INTRINSIFY_SDK_IMPLICIT_MASKED_WARP_H
#define INTRINSIFY_SDK_IMPLICIT_MASKED_WARP_H

#define INTRINSIFY_MASKED(Result, name, ...)                                                       \
  template <class _Mask, class _Tp, class... _None>                                                \
  __attribute__((device)) Result __##name##_sync(_Mask, __VA_ARGS__, _None...)
INTRINSIFY_MASKED(_Tp, shfl, _Tp, int, int = 0);
INTRINSIFY_MASKED(_Tp, shfl_up, _Tp, unsigned, int = 0);
INTRINSIFY_MASKED(_Tp, shfl_down, _Tp, unsigned, int = 0);
INTRINSIFY_MASKED(_Tp, shfl_xor, _Tp, int, int = 0);
INTRINSIFY_MASKED(unsigned long long, match_any, _Tp);
INTRINSIFY_MASKED(unsigned long long, match_all, _Tp, int *);
INTRINSIFY_MASKED(_Tp, reduce_add, _Tp);
INTRINSIFY_MASKED(_Tp, reduce_min, _Tp);
INTRINSIFY_MASKED(_Tp, reduce_max, _Tp);
INTRINSIFY_MASKED(_Tp, reduce_and, _Tp);
INTRINSIFY_MASKED(_Tp, reduce_or, _Tp);
INTRINSIFY_MASKED(_Tp, reduce_xor, _Tp);
#undef INTRINSIFY_MASKED

#define INTRINSIFY_VOTE(Result, name)                                                              \
  template <class _Mask, class... _None>                                                           \
  __attribute__((device)) Result __##name##_sync(_Mask, int, _None...)
INTRINSIFY_VOTE(unsigned long long, ballot);
INTRINSIFY_VOTE(int, all);
INTRINSIFY_VOTE(int, any);
INTRINSIFY_VOTE(int, uni);
#undef INTRINSIFY_VOTE

template <class = void> __attribute__((device)) unsigned long long __activemask();

#endif
