// Votes, matches and reductions among the 32 lanes of a warp. warp.h includes this header.
#pragma once
#pragma GCC system_header

#ifdef INTRINSIFY_ON_SPIRV
typedef unsigned intrinsify_spirv_ballot __attribute__((ext_vector_type(4)));
__attribute__((device)) intrinsify_spirv_ballot __spirv_GroupNonUniformBallot(int, bool);
__attribute__((device)) void __spirv_ControlBarrier(int, int, int);
#endif

#ifdef INTRINSIFY_DEVICE
namespace intrinsify {
namespace detail {

INTRINSIFY_DEVICE unsigned laneOfWarp() {
#if defined(INTRINSIFY_ON_AMDGCN)
  return laneOfWave() & 31;
#elif defined(INTRINSIFY_ON_SPIRV)
  // This way it works with subgroups of any size.
  return rankInBlock() & 31;
#elif defined(INTRINSIFY_ON_NVPTX)
  return __nvvm_read_ptx_sreg_laneid();
#else
  return unsupportedOnThisTarget<unsigned>();
#endif
}

/// The members that are here, and for which `__holds` does.
INTRINSIFY_DEVICE unsigned ballotOf(unsigned __members, bool __holds) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return __members & unsigned(__builtin_amdgcn_ballot_w64(__holds) >> (laneOfWave() & 32));
#elif defined(INTRINSIFY_ON_SPIRV)
  const intrinsify_spirv_ballot __all = __spirv_GroupNonUniformBallot(/*Subgroup*/ 3, __holds);
  requireSubgroupsOf(32);
  const unsigned __warp = laneOfWave() / 32;
  // A ballot has no bits for further lanes.
  if (__warp > 3)
    abortLaunch();
  return __members & (__warp == 0   ? __all[0]
                      : __warp == 1 ? __all[1]
                      : __warp == 2 ? __all[2]
                                    : __all[3]);
#elif defined(INTRINSIFY_ON_NVPTX)
  return __nvvm_vote_ballot_sync(__members, __holds);
#else
  return unsupportedOnThisTarget<unsigned>();
#endif
}

/// Takes no short cut, since every member must reach both votes.
INTRINSIFY_DEVICE bool isUnanimous(unsigned __members, bool __holds) {
  const unsigned __for = ballotOf(__members, __holds), __against = ballotOf(__members, !__holds);
  return !__for || !__against;
}

INTRINSIFY_DEVICE void synchronizeWarp(unsigned __members) {
#if defined(INTRINSIFY_ON_AMDGCN)
  // A wave keeps step, so only the compiler must be held back.
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
  __builtin_amdgcn_wave_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
#elif defined(INTRINSIFY_ON_SPIRV)
  const unsigned __differingBits = __builtin_ctz(__members) ^ (31 - __builtin_clz(__members));
  requireSubgroupsOf(1u << (31 - __builtin_clz(2 * __differingBits + 1)));
  // Among the subgroup, sequentially consistent, for local and global memory.
  __spirv_ControlBarrier(3, 3, 0x10 | 0x100 | 0x200);
#elif defined(INTRINSIFY_ON_NVPTX)
  __nvvm_bar_warp_sync(__members);
#endif
}

/// The members whose value has the same bits.
template <class _Tp> INTRINSIFY_DEVICE unsigned matchingLanes(unsigned __members, _Tp __x) {
  unsigned __matches = 0;
  for (unsigned __lane = 0; __lane < 32; ++__lane)
    __matches |= unsigned(shuffled<'i'>(__members, bitsOf(__x), __lane, 32) == bitsOf(__x))
                 << __lane;
  return __matches & ballotOf(__members, true);
}

template <class _Tp>
INTRINSIFY_DEVICE unsigned allMatch(unsigned __members, _Tp __x, int *__answer) {
  const unsigned __present = ballotOf(__members, true);
  *__answer = matchingLanes(__members, __x) == __present;
  return *__answer ? __members : 0;
}

template <class _Tp, class _Operation>
INTRINSIFY_DEVICE _Tp reduced(unsigned __members, _Tp __x, _Operation __operation) {
  const unsigned __present = ballotOf(__members, true);
#ifndef INTRINSIFY_ON_SPIRV // There, all lanes of a subgroup must take one path.
  if (__present == ~0u) {
    for (unsigned __distance = 16; __distance; __distance /= 2)
      __x = __operation(__x, shuffled<'x'>(__members, __x, __distance, 32));
    return __x;
  }
#endif
  _Tp __result = __x;
  for (unsigned __lane = 0; __lane < 32; ++__lane) {
    const _Tp __other = shuffled<'i'>(__members, __x, __lane, 32);
    if (__present >> __lane & 1 && __lane != laneOfWarp())
      __result = __operation(__result, __other);
  }
  return __result;
}

/// `expression` combines `__x` and `__y`.
#define INTRINSIFY_REDUCE(Type, members, value, expression)                                        \
  ::intrinsify::detail::reduced(members, value, [](Type __x, Type __y) { return Type(expression); })

} // namespace detail
} // namespace intrinsify
#endif
