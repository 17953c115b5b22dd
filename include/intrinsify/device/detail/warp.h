// CUDA's warps of 32 lanes. On a wave of 64, each half is a warp of its own.
#pragma once
#pragma GCC system_header

#include "bits.h"

#ifdef INTRINSIFY_ON_SPIRV
__attribute__((device, __const__)) unsigned __spirv_BuiltInSubgroupLocalInvocationId();
__attribute__((device, __const__)) __SIZE_TYPE__ __spirv_BuiltInLocalInvocationId(int);
__attribute__((device, __const__)) __SIZE_TYPE__ __spirv_BuiltInWorkgroupSize(int);
__attribute__((device)) unsigned __spirv_GroupNonUniformShuffle(int, unsigned, unsigned);
#endif

#ifdef INTRINSIFY_DEVICE
namespace intrinsify {
namespace detail {

#ifdef INTRINSIFY_ON_AMDGCN
/// 0 to 31, or to 63.
INTRINSIFY_DEVICE unsigned laneOfWave() {
  return __builtin_amdgcn_mbcnt_hi(~0u, __builtin_amdgcn_mbcnt_lo(~0u, 0));
}
INTRINSIFY_DEVICE unsigned wordOfLane(unsigned __x, unsigned __laneOfWave) {
  return __builtin_amdgcn_ds_bpermute(4 * __laneOfWave, __x);
}
#elif defined(INTRINSIFY_ON_SPIRV)
/// Counts along x first, as warps are formed.
INTRINSIFY_DEVICE unsigned rankInBlock() {
  unsigned __rank = 0;
#pragma unroll
  for (int __axis = 2; __axis >= 0; --__axis)
    __rank =
        __rank * __spirv_BuiltInWorkgroupSize(__axis) + __spirv_BuiltInLocalInvocationId(__axis);
  return __rank;
}

/// A subgroup stands for the wave.
INTRINSIFY_DEVICE unsigned laneOfWave() { return __spirv_BuiltInSubgroupLocalInvocationId(); }

/// Only the driver knows whether a subgroup holds whole groups of this many threads, a power of
/// two.
INTRINSIFY_DEVICE void requireSubgroupsOf(unsigned __size) {
  if ((laneOfWave() ^ rankInBlock()) & (__size - 1))
    abortLaunch();
}
INTRINSIFY_DEVICE unsigned wordOfLane(unsigned __x, unsigned __laneOfWave) {
  const int __subgroupScope = 3;
  return __spirv_GroupNonUniformShuffle(__subgroupScope, __x, __laneOfWave);
}
#endif

/// The kinds are PTX's: 'i'ndex, 'u'p, 'd'own and 'x'or.
template <char _Kind>
INTRINSIFY_DEVICE unsigned shuffleWord(unsigned __members, unsigned __x, unsigned __lane,
                                       int __width) {
#if defined(INTRINSIFY_ON_AMDGCN) || defined(INTRINSIFY_ON_SPIRV)
  const unsigned __self = laneOfWave(), __inGroup = (__width - 1) & 31;
  const unsigned __first = __self & ~__inGroup, __last = __self | __inGroup;
  __lane &= 31;
#ifdef INTRINSIFY_ON_SPIRV
  requireSubgroupsOf(_Kind == 'x' && __lane > __inGroup ? 32 : __inGroup + 1);
#endif
  const unsigned __source = _Kind == 'i'   ? __first | (__lane & __inGroup)
                            : _Kind == 'u' ? __self - __lane
                            : _Kind == 'd' ? __self + __lane
                                           : __self ^ __lane;
  const bool __isInRange =
      _Kind == 'i' || (_Kind == 'u' ? int(__source) >= int(__first) : __source <= __last);
  return wordOfLane(__x, __isInRange ? __source : __self);
#elif defined(INTRINSIFY_ON_NVPTX)
  const int __limits = (32 - __width) << 8 | (_Kind == 'u' ? 0 : 31);
  return _Kind == 'i'   ? __nvvm_shfl_sync_idx_i32(__members, __x, __lane, __limits)
         : _Kind == 'u' ? __nvvm_shfl_sync_up_i32(__members, __x, __lane, __limits)
         : _Kind == 'd' ? __nvvm_shfl_sync_down_i32(__members, __x, __lane, __limits)
                        : __nvvm_shfl_sync_bfly_i32(__members, __x, __lane, __limits);
#else
  return unsupportedOnThisTarget<unsigned>();
#endif
}

template <char _Kind, class _Tp>
INTRINSIFY_DEVICE _Tp shuffled(unsigned __members, _Tp __x, unsigned __lane, int __width) {
  const BitsOf<_Tp> __bits = bitsOf(__x);
  BitsOf<_Tp> __result =
      BitsOf<_Tp>(shuffleWord<_Kind>(__members, unsigned(__bits), __lane, __width));
  if constexpr (sizeof(_Tp) == 8)
    __result |= BitsOf<_Tp>(shuffleWord<_Kind>(__members, unsigned(__bits >> 32), __lane, __width))
                << 32;
  return bitCast<_Tp>(__result);
}

} // namespace detail
} // namespace intrinsify
#endif

#include "votes.h"
