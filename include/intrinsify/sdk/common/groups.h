// Cooperative groups, which CUDA and HIP call by the same names. Blocks, and groups of up to 32
// lanes, are defined. Grids, clusters and the collectives of wider tiles are declared only.
#ifndef INTRINSIFY_SDK_COMMON_GROUPS_H
#define INTRINSIFY_SDK_COMMON_GROUPS_H

#include "../prelude.h"

#include <type_traits>

namespace cooperative_groups {

// The warp's own operations. Lanes count within a warp of 32.
namespace __warp {
#ifdef INTRINSIFY_DECLARATIONS_ONLY
__device__ unsigned laneOfWarp(), ballotOf(unsigned, bool);
__device__ void synchronizeWarp(unsigned);
template <char> __device__ unsigned shuffleWord(unsigned, unsigned, unsigned, int);
template <class _Tp> __device__ unsigned matchingLanes(unsigned, _Tp);
#else
using namespace intrinsify::detail;
#endif

/// Stands for what a group wider than a warp cannot do here.
template <class _Tp> __device__ _Tp __needsAWarp();
} // namespace __warp

class thread_group {
public:
  __device__ __forceinline__ void sync() const {
    if (__lanes)
      __warp::synchronizeWarp(__lanes);
    else if (__size == blockDim.x * blockDim.y * blockDim.z)
      __syncthreads();
    else
      __builtin_trap();
  }
  __device__ unsigned long long size() const { return __size; }
  __device__ unsigned long long num_threads() const { return __size; }
  __device__ unsigned long long thread_rank() const { return __rank; }

  unsigned __lanes; // None, unless the group lies within a warp.
  unsigned long long __rank, __size;
};

class grid_group : public thread_group {
public:
  struct arrival_token {};
  __device__ bool is_valid() const;
  __device__ void sync() const;
  __device__ arrival_token barrier_arrive() const;
  __device__ void barrier_wait(arrival_token &&) const;
  static __device__ unsigned long long size(), num_threads(), thread_rank(), num_blocks(),
      block_rank();
  static __device__ dim3 group_dim(), dim_blocks(), dim_threads(), block_index(), thread_index();
};

class thread_block : public thread_group {
public:
  struct arrival_token {};
  __device__ thread_block() : thread_group{0, thread_rank(), size()} {}
  __device__ arrival_token barrier_arrive() const;
  __device__ void barrier_wait(arrival_token &&) const;
  static __device__ __forceinline__ void sync() { __syncthreads(); }
  static __device__ unsigned size() { return blockDim.x * blockDim.y * blockDim.z; }
  static __device__ unsigned num_threads() { return size(); }
  static __device__ unsigned thread_rank() {
    return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  }
  static __device__ dim3 group_index() { return blockIdx; }
  static __device__ dim3 thread_index() { return threadIdx; }
  static __device__ dim3 group_dim() { return blockDim; }
  static __device__ dim3 dim_threads() { return blockDim; }
};

class cluster_group : public thread_group {
public:
  static __device__ void sync();
  static __device__ unsigned size(), num_threads(), thread_rank(), num_blocks(), block_rank();
  static __device__ dim3 dim_blocks(), dim_threads(), block_index(), thread_index();
  static __device__ unsigned query_shared_rank(const void *);
  template <class _Tp> static __device__ _Tp *map_shared_rank(_Tp *, int);
};

/// What tiles and coalesced groups have in common. `_Tile` is 0 for the latter, which may have
/// holes. Ranks, and the bits of a mask, count only the members.
template <unsigned _Tile> class __warp_group : public thread_group {
#ifdef __HIP__
  typedef unsigned long long __mask;
#else
  typedef unsigned __mask;
#endif

  __device__ __forceinline__ unsigned __members() const {
    if constexpr (_Tile > 32)
      return __warp::__needsAWarp<unsigned>();
    return __lanes;
  }
  __device__ __forceinline__ unsigned __byRank(unsigned __byLane) const {
    if constexpr (_Tile != 0)
      return __byLane >> __builtin_ctz(__lanes);
    unsigned __packed = 0, __bit = 1;
    for (unsigned __rest = __lanes; __rest; __rest &= __rest - 1, __bit *= 2)
      __packed |= __byLane & __rest & -__rest ? __bit : 0;
    return __packed;
  }

public:
  __device__ __warp_group(thread_group __group, unsigned __groupRank, unsigned __groups)
      : thread_group(__group), __index(__groupRank), __siblings(__groups) {}

  __device__ __forceinline__ void sync() const { __warp::synchronizeWarp(__members()); }
  __device__ unsigned size() const { return __size; }
  __device__ unsigned num_threads() const { return __size; }
  __device__ unsigned thread_rank() const { return __rank; }
  __device__ unsigned meta_group_rank() const { return __index; }
  __device__ unsigned meta_group_size() const { return __siblings; }

  __device__ int any(int __holds) const { return __warp::ballotOf(__members(), __holds) != 0; }
  __device__ int all(int __holds) const { return !any(!__holds); }
  __device__ __mask ballot(int __holds) const {
    return __byRank(__warp::ballotOf(__members(), __holds));
  }
  template <class _Tp> __device__ __mask match_any(_Tp __x) const {
    return __byRank(__warp::matchingLanes(__members(), __x));
  }
  template <class _Tp> __device__ __mask match_all(_Tp __x, int &__same) const {
    __same = __warp::matchingLanes(__members(), __x) == __lanes;
    return __same ? __byRank(__lanes) : 0;
  }

  template <class _Tp> __device__ __forceinline__ _Tp shfl(_Tp __x, int __source) const {
    unsigned __rest = __members();
    if constexpr (_Tile == 0)
      for (int __skipped = 0; __skipped < __source && __rest & (__rest - 1); ++__skipped)
        __rest &= __rest - 1;
    const unsigned __lane = __builtin_ctz(__rest) + (_Tile ? __source & (_Tile - 1) : 0);
    unsigned __words[(sizeof(_Tp) + 3) / 4] = {};
    __builtin_memcpy(__words, (const void *)&__x, sizeof(_Tp));
    for (unsigned &__word : __words)
      __word = __warp::shuffleWord<'i'>(__lanes, __word, __lane, 32);
    __builtin_memcpy((void *)&__x, __words, sizeof(_Tp));
    return __x;
  }
  template <class _Tp> __device__ __forceinline__ _Tp shfl_up(_Tp __x, unsigned __by) const {
    return shfl(__x, __by <= __rank ? __rank - __by : __rank);
  }
  template <class _Tp> __device__ __forceinline__ _Tp shfl_down(_Tp __x, unsigned __by) const {
    return shfl(__x, __rank + __by < __size ? __rank + __by : __rank);
  }

private:
  unsigned __index, __siblings;
};

class coalesced_group : public __warp_group<0> {
public:
  __device__ explicit coalesced_group(unsigned __members, unsigned __groupRank = 0,
                                      unsigned __groups = 1)
      : __warp_group({__members,
                      (unsigned)__builtin_popcount(__members & ~(~0u << __warp::laneOfWarp())),
                      (unsigned)__builtin_popcount(__members)},
                     __groupRank, __groups) {}
};

/// Threads fill a block's warps in the order of their ranks.
__device__ inline thread_group __tile_of(unsigned __size) {
  const unsigned __rank = thread_block::thread_rank();
  return {__size > 32 ? 0 : ~0u >> (32 - __size) << (__rank & (32 - __size)), __rank % __size,
          __size};
}

template <unsigned _Size, class _Parent = void>
class thread_block_tile : public __warp_group<_Size> {
  static_assert(_Size && !(_Size & (_Size - 1)), "the size of a tile is a power of two");

public:
  __device__ thread_block_tile(unsigned __rankInParent, unsigned __sizeOfParent)
      : __warp_group<_Size>(__tile_of(_Size), __rankInParent / _Size,
                            (__sizeOfParent + _Size - 1) / _Size) {}
  template <class _Other>
  __device__ thread_block_tile(const thread_block_tile<_Size, _Other> &__other)
      : __warp_group<_Size>(__other) {}

  static __device__ unsigned thread_rank() { return thread_block::thread_rank() % _Size; }
  static __device__ constexpr unsigned size() { return _Size; }
  static __device__ constexpr unsigned num_threads() { return _Size; }
  template <class _Tp> __device__ __forceinline__ _Tp shfl_xor(_Tp __x, unsigned __bits) const {
    return this->shfl(__x, thread_rank() ^ __bits);
  }
};

template <unsigned = 1024> struct block_tile_memory {};

__device__ grid_group this_grid();
__device__ cluster_group this_cluster();
__device__ inline thread_block this_thread_block() { return {}; }
template <unsigned _Size> __device__ thread_block this_thread_block(block_tile_memory<_Size> &) {
  return {};
}
__device__ inline thread_block_tile<1> this_thread() {
  return {thread_block::thread_rank(), thread_block::size()};
}
__device__ __forceinline__ coalesced_group coalesced_threads() {
  return coalesced_group(__warp::ballotOf(~0u, true));
}

template <unsigned _Size, class _Parent>
__device__ thread_block_tile<_Size, _Parent> tiled_partition(const _Parent &__parent) {
  return {unsigned(__parent.thread_rank()), unsigned(__parent.size())};
}
__device__ inline coalesced_group tiled_partition(const coalesced_group &__parent,
                                                  unsigned __size) {
  const unsigned __index = __parent.thread_rank() / __size;
  return coalesced_group(__warp::matchingLanes(__parent.__lanes, __index), __index,
                         (__parent.size() + __size - 1) / __size);
}
__device__ inline thread_group tiled_partition(const thread_group &__parent, unsigned __size) {
  if (__parent.__lanes)
    return tiled_partition(coalesced_group(__parent.__lanes), __size);
  return __tile_of(__size);
}
template <unsigned _Tile>
__device__ coalesced_group binary_partition(const __warp_group<_Tile> &__parent, bool __side) {
  static_assert(_Tile <= 32, "only a warp can be partitioned by a value");
  const unsigned __set = __warp::ballotOf(__parent.__lanes, __side);
  if (__set == 0 || __set == __parent.__lanes)
    return coalesced_group(__parent.__lanes);
  return coalesced_group(__side ? __set : __parent.__lanes ^ __set, __side, 2);
}
template <unsigned _Tile, class _Label>
__device__ coalesced_group labeled_partition(const __warp_group<_Tile> &__parent, _Label __label) {
  static_assert(_Tile <= 32, "only a warp can be partitioned by a value");
  if constexpr (__is_same(_Label, bool))
    return binary_partition(__parent, __label);
  // The groups are numbered in the order of their first lanes.
  const unsigned __peers = __warp::matchingLanes(__parent.__lanes, (unsigned long long)__label);
  const unsigned __first = __builtin_ctz(__peers);
  const unsigned __firsts = __warp::ballotOf(__parent.__lanes, __first == __warp::laneOfWarp());
  return coalesced_group(__peers, __builtin_popcount(__firsts & ~(~0u << __first)),
                         __builtin_popcount(__firsts));
}

template <class _Group> __device__ void sync(const _Group &__g) { __g.sync(); }
template <class _Group>
__device__ auto thread_rank(const _Group &__g) -> decltype(__g.thread_rank()) {
  return __g.thread_rank();
}
template <class _Group> __device__ auto group_size(const _Group &__g) -> decltype(__g.size()) {
  return __g.size();
}

} // namespace cooperative_groups

#endif
