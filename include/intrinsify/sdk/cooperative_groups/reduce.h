// Reductions over a group. Declared only.
#ifndef INTRINSIFY_SDK_COOPERATIVE_GROUPS_REDUCE_H
#define INTRINSIFY_SDK_COOPERATIVE_GROUPS_REDUCE_H

#include "../cooperative_groups.h"

namespace cooperative_groups {

#define INTRINSIFY_FUNCTOR(name)                                                                   \
  template <class _Tp> struct name {                                                               \
    __device__ _Tp operator()(_Tp, _Tp) const;                                                     \
  }
INTRINSIFY_FUNCTOR(plus);
INTRINSIFY_FUNCTOR(less);
INTRINSIFY_FUNCTOR(greater);
INTRINSIFY_FUNCTOR(bit_and);
INTRINSIFY_FUNCTOR(bit_or);
INTRINSIFY_FUNCTOR(bit_xor);
#undef INTRINSIFY_FUNCTOR

template <class _Group, class _Tp, class _Op>
__device__ auto reduce(const _Group &, _Tp &&__x, _Op &&__op) -> decltype(__op(__x, __x));

} // namespace cooperative_groups

#endif
