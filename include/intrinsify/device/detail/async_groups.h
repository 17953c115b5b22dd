// cooperative_groups::memcpy_async, on whichever groups the build has.
#pragma once
#pragma GCC system_header

#include "async_copy.h"

#ifdef INTRINSIFY_STAND_IN_HEADERS
#include "../../sdk/common/groups.h"
#elif !defined(HIP_INCLUDE_HIP_HIP_COOPERATIVE_GROUP_H)
// Source that has included HIP's groups by now may already have named them.
#include "../groups.h"
#endif

// With HIP's headers there may be two kinds of group, and both namespaces get these.
#ifdef INTRINSIFY_HIP_HEADERS
namespace intrinsify_groups {
#else
namespace cooperative_groups {
#endif

template <class _Group, class _Tp, class _Size>
__device__ __forceinline__ void memcpy_async(const _Group &__group, _Tp *__to, const _Tp *__from,
                                             const _Size &__bytes) {
  intrinsify::detail::copyAligned<_Size>(__group, __to, __from, __bytes);
}

/// Here the sizes count elements, and the smaller one holds.
template <class _Group, class _Tp, class _ToSize, class _FromSize>
__device__ __forceinline__ void memcpy_async(const _Group &__group, _Tp *__to,
                                             const _ToSize &__room, const _Tp *__from,
                                             const _FromSize &__supply) {
  const size_t __count = size_t(__room) < size_t(__supply) ? size_t(__room) : size_t(__supply);
  intrinsify::detail::copyAligned<size_t>(__group, __to, __from, __count * sizeof(_Tp));
}

template <class _Group> __device__ __forceinline__ void wait(const _Group &__group) {
  __group.sync();
}
template <unsigned, class _Group>
__device__ __forceinline__ void wait_prior(const _Group &__group) {
  __group.sync();
}

} // namespace cooperative_groups

#if defined(INTRINSIFY_HIP_HEADERS) && !defined(cooperative_groups)
namespace cooperative_groups {
using intrinsify_groups::memcpy_async;
using intrinsify_groups::wait;
using intrinsify_groups::wait_prior;
} // namespace cooperative_groups
#endif
