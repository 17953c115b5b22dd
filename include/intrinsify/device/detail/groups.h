// Cooperative groups, for the stand-ins and in the place of HIP's. Blocks, and groups within a
// wave, are defined. Clusters, the collectives of wider tiles and, without HIP's headers, a grid's
// barrier are declared only. The vendor's runtime and the warp's helpers come first.
#pragma once
#pragma GCC system_header

#include <type_traits>

namespace cooperative_groups {

// The warp's own operations. Lanes count within a warp of 32.
namespace __warp {
#ifdef INTRINSIFY_DECLARATIONS_ONLY
__device__ unsigned laneOfWarp(), ballotOf(unsigned, bool);
__device__ void synchronizeWarp(unsigned), abortLaunch();
template <char> __device__ unsigned shuffleWord(unsigned, unsigned, unsigned, int);
template <class _Tp> __device__ unsigned matchingLanes(unsigned, _Tp);
#else
using namespace intrinsify::detail;
#endif

/// Stands for what a group wider than a warp cannot do here.
template <class _Tp> __device__ _Tp __needsAWarp();

// Where a wave has 64 lanes, a tile may be as wide.
#if defined(INTRINSIFY_ON_AMDGCN) && defined(__GFX9__) && !defined(INTRINSIFY_DECLARATIONS_ONLY)
constexpr unsigned __widest = 64;
__device__ __forceinline__ bool __anyOfWave(bool __holds) {
  return __builtin_amdgcn_ballot_w64(__holds) != 0;
}
__device__ __forceinline__ unsigned __wordOfWave(unsigned __x, unsigned __lane) {
  return wordOfLane(__x, __lane);
}
#else
constexpr unsigned __widest = 32;
__device__ bool __anyOfWave(bool);
__device__ unsigned __wordOfWave(unsigned, unsigned);
#endif
} // namespace __warp

/// In HIP 5, `threadIdx.x` is an empty object that converts to its value.
template <class _Tp>
using __value_of =
    typename std::conditional<__is_empty(_Tp) && std::is_convertible<_Tp, unsigned>::value,
                              unsigned, _Tp>::type;

class thread_group {
public:
  __device__ __forceinline__ void sync() const {
    if (__lanes)
      __warp::synchronizeWarp(__lanes);
    else if (__size == blockDim.x * blockDim.y * blockDim.z)
      __syncthreads();
#if defined(INTRINSIFY_HIP_HEADERS) && defined(INTRINSIFY_ON_AMDGCN)
    else if (__size ==
             1ull * gridDim.x * gridDim.y * gridDim.z * blockDim.x * blockDim.y * blockDim.z)
      __ockl_grid_sync();
#endif
    else
      __warp::abortLaunch();
  }
  __device__ unsigned long long size() const { return __size; }
  __device__ unsigned long long num_threads() const { return __size; }
  __device__ unsigned long long thread_rank() const { return __rank; }

  unsigned __lanes; // None, unless the group lies within a warp.
  unsigned long long __rank, __size;
};

class thread_block : public thread_group {
public:
  struct arrival_token {};
  __device__ thread_block() : thread_group{0, thread_rank(), size()} {}
  __device__ arrival_token barrier_arrive() const { return {}; }
  __device__ __forceinline__ void barrier_wait(arrival_token &&) const { sync(); }
  static __device__ __forceinline__ void sync() { __syncthreads(); }
  static __device__ unsigned size() { return blockDim.x * blockDim.y * blockDim.z; }
  static __device__ unsigned num_threads() { return size(); }
  static __device__ unsigned thread_rank() {
    return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  }
  static __device__ dim3 group_index() { return dim3(blockIdx.x, blockIdx.y, blockIdx.z); }
  static __device__ dim3 thread_index() { return dim3(threadIdx.x, threadIdx.y, threadIdx.z); }
  static __device__ dim3 group_dim() { return dim3(blockDim.x, blockDim.y, blockDim.z); }
  static __device__ dim3 dim_threads() { return dim3(blockDim.x, blockDim.y, blockDim.z); }
};

class grid_group : public thread_group {
public:
  struct arrival_token {};
  __device__ grid_group() : thread_group{0, thread_rank(), size()} {}
#if defined(INTRINSIFY_HIP_HEADERS) && defined(INTRINSIFY_ON_AMDGCN)
  __device__ bool is_valid() const { return __ockl_grid_is_valid(); }
  __device__ __forceinline__ void sync() const { __ockl_grid_sync(); }
#else
  __device__ bool is_valid() const;
  __device__ void sync() const;
#endif
  __device__ arrival_token barrier_arrive() const { return {}; }
  __device__ __forceinline__ void barrier_wait(arrival_token &&) const { sync(); }
  static __device__ unsigned long long num_blocks() {
    return 1ull * gridDim.x * gridDim.y * gridDim.z;
  }
  static __device__ unsigned long long block_rank() {
    return (1ull * blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  }
  static __device__ unsigned long long size() { return num_blocks() * thread_block::size(); }
  static __device__ unsigned long long num_threads() { return size(); }
  static __device__ unsigned long long thread_rank() {
    return block_rank() * thread_block::size() + thread_block::thread_rank();
  }
  static __device__ dim3 dim_blocks() { return dim3(gridDim.x, gridDim.y, gridDim.z); }
  static __device__ dim3 group_dim() { return dim_blocks(); }
  static __device__ dim3 block_index() { return thread_block::group_index(); }
  static __device__ dim3 dim_threads() {
    return dim3(gridDim.x * blockDim.x, gridDim.y * blockDim.y, gridDim.z * blockDim.z);
  }
  static __device__ dim3 thread_index() {
    return dim3(blockIdx.x * blockDim.x + threadIdx.x, blockIdx.y * blockDim.y + threadIdx.y,
                blockIdx.z * blockDim.z + threadIdx.z);
  }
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
#if defined(__HIP__) && !defined(INTRINSIFY_CUDA_GROUPS)
  typedef unsigned long long __mask;
#else
  typedef unsigned __mask;
#endif

  __device__ __forceinline__ unsigned __members() const {
    if constexpr (_Tile > __warp::__widest)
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

  __device__ int any(int __holds) const {
    return _Tile > 32 && __members() ? __warp::__anyOfWave(__holds)
                                     : __warp::ballotOf(__members(), __holds) != 0;
  }
  __device__ int all(int __holds) const { return !any(!__holds); }
  __device__ __mask ballot(int __holds) const {
    return __byRank(__warp::ballotOf(__members(), __holds));
  }
  template <class _Tp> __device__ __mask match_any(_Tp __x) const {
    return __byRank(__warp::matchingLanes(__members(), __value_of<_Tp>(__x)));
  }
  template <class _Tp> __device__ __mask match_all(_Tp __x, int &__same) const {
    __same = __warp::matchingLanes(__members(), __value_of<_Tp>(__x)) == __lanes;
    return __same ? __byRank(__lanes) : 0;
  }

  template <class _Tp>
  __device__ __forceinline__ __value_of<_Tp> shfl(_Tp __given, int __source) const {
    __value_of<_Tp> __x = __given;
    unsigned __rest = __members();
    if constexpr (_Tile == 0)
      for (int __skipped = 0; __skipped < __source && __rest & (__rest - 1); ++__skipped)
        __rest &= __rest - 1;
    const unsigned __lane = __builtin_ctz(__rest) + (_Tile ? __source & (_Tile - 1) : 0);
    unsigned __words[(sizeof __x + 3) / 4] = {};
    __builtin_memcpy(__words, (const void *)&__x, sizeof __x);
    for (unsigned &__word : __words)
      __word = _Tile > 32 ? __warp::__wordOfWave(__word, __lane)
                          : __warp::shuffleWord<'i'>(__lanes, __word, __lane, 32);
    __builtin_memcpy((void *)&__x, __words, sizeof __x);
    return __x;
  }
  template <class _Tp>
  __device__ __forceinline__ __value_of<_Tp> shfl_up(_Tp __x, unsigned __by) const {
    return shfl(__x, __by <= __rank ? __rank - __by : __rank);
  }
  template <class _Tp>
  __device__ __forceinline__ __value_of<_Tp> shfl_down(_Tp __x, unsigned __by) const {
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
  return {__size > __warp::__widest ? 0
          : __size > 32             ? ~0u
                                    : ~0u >> (32 - __size) << (__rank & (32 - __size)),
          __rank % __size, __size};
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
  template <class _Tp>
  __device__ __forceinline__ __value_of<_Tp> shfl_xor(_Tp __x, unsigned __bits) const {
    return this->shfl(__x, thread_rank() ^ __bits);
  }
};

template <unsigned = 1024> struct block_tile_memory {};

__device__ inline grid_group this_grid() { return {}; }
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

template <class _Group, class _Function, class... _Arguments>
__device__ void invoke_one(const _Group &__g, _Function &&__function, _Arguments &&...__arguments) {
  if (__g.thread_rank() == 0)
    __function(static_cast<_Arguments &&>(__arguments)...);
}
template <class _Group, class _Function, class... _Arguments,
          class _Result = decltype(std::declval<_Function>()(std::declval<_Arguments>()...))>
__device__ typename std::decay<_Result>::type
invoke_one_broadcast(const _Group &__g, _Function &&__function, _Arguments &&...__arguments) {
  typename std::decay<_Result>::type __result{};
  if (__g.thread_rank() == 0)
    __result = __function(static_cast<_Arguments &&>(__arguments)...);
  return __g.shfl(__result, 0);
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
