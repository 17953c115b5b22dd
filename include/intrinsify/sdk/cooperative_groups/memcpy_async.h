// Asynchronous copies by a group. Declared only.
#ifndef INTRINSIFY_SDK_COOPERATIVE_GROUPS_MEMCPY_ASYNC_H
#define INTRINSIFY_SDK_COOPERATIVE_GROUPS_MEMCPY_ASYNC_H

#include "../cooperative_groups.h"

namespace cooperative_groups {

template <class _Group, class _Tp, class _Size>
__device__ void memcpy_async(const _Group &, _Tp *, const _Tp *, const _Size &);
template <class _Group, class _Tp, class _ToSize, class _FromSize>
__device__ void memcpy_async(const _Group &, _Tp *, const _ToSize &, const _Tp *,
                             const _FromSize &);
template <class _Group> __device__ void wait(const _Group &);
template <unsigned _Stages, class _Group> __device__ void wait_prior(const _Group &);

} // namespace cooperative_groups

#endif
