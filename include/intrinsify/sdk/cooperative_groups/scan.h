// Prefix sums over a group. Declared only.
#ifndef INTRINSIFY_SDK_COOPERATIVE_GROUPS_SCAN_H
#define INTRINSIFY_SDK_COOPERATIVE_GROUPS_SCAN_H

#include "reduce.h"

namespace cooperative_groups {

#define INTRINSIFY_SCAN(name)                                                                      \
  template <class _Group, class _Tp> __device__ _Tp name(const _Group &, _Tp);                     \
  template <class _Group, class _Tp, class _Op>                                                    \
  __device__ auto name(const _Group &, _Tp &&__x, _Op &&__op) -> decltype(__op(__x, __x))
INTRINSIFY_SCAN(inclusive_scan);
INTRINSIFY_SCAN(exclusive_scan);
#undef INTRINSIFY_SCAN

} // namespace cooperative_groups

#endif
