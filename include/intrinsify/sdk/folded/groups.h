// Cooperative groups, which CUDA and HIP call by the same names. Blocks and tiles have their ranks,
// sizes and barriers. The rest is declared only.
#ifndef INTRINSIFY_SDK_FOLDED_GROUPS_H
#define INTRINSIFY_SDK_FOLDED_GROUPS_H

#include "../prelude.h"

#include <type_traits>

namespace cooperative_groups {

class thread_group {
public:
  __device__ void sync() const;
  __device__ unsigned long long size() const, num_threads() const, thread_rank() const;
};

class grid_group : public thread_group {
public:
  struct arrival_token {};
  __device__ bool is_valid() const;
  __device__ arrival_token barrier_arrive() const;
  __device__ void barrier_wait(arrival_token &&) const;
  static __device__ unsigned long long size(), num_threads(), thread_rank(), num_blocks(),
      block_rank();
  static __device__ dim3 group_dim(), dim_blocks(), dim_threads(), block_index(), thread_index();
};

class thread_block : public thread_group {
public:
  struct arrival_token {};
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

// What tiles and coalesced groups have in common.
class __warp_group : public thread_group {
#ifdef __HIP__
  typedef unsigned long long __mask;
#else
  typedef unsigned __mask;
#endif

public:
  __device__ unsigned size() const, num_threads() const, thread_rank() const,
      meta_group_rank() const, meta_group_size() const;
  __device__ int any(int) const, all(int) const;
  __device__ __mask ballot(int) const;
  template <class _Tp> __device__ __mask match_any(_Tp) const;
  template <class _Tp> __device__ __mask match_all(_Tp, int &) const;
  template <class _Tp> __device__ _Tp shfl(_Tp, int) const;
  template <class _Tp> __device__ _Tp shfl_up(_Tp, unsigned) const;
  template <class _Tp> __device__ _Tp shfl_down(_Tp, unsigned) const;
};

class coalesced_group : public __warp_group {};

template <unsigned _Size, class _Parent = void> class thread_block_tile : public __warp_group {
  static_assert(_Size && !(_Size & (_Size - 1)), "the size of a tile is a power of two");
  unsigned __index, __siblings;

public:
  __device__ thread_block_tile(unsigned __rankInParent, unsigned __sizeOfParent)
      : __index(__rankInParent / _Size), __siblings((__sizeOfParent + _Size - 1) / _Size) {}
  template <class _Other>
  __device__ thread_block_tile(const thread_block_tile<_Size, _Other> &__other)
      : __index(__other.meta_group_rank()), __siblings(__other.meta_group_size()) {}

  static __device__ unsigned thread_rank() { return thread_block::thread_rank() % _Size; }
  __device__ unsigned meta_group_rank() const { return __index; }
  __device__ unsigned meta_group_size() const { return __siblings; }
  __device__ __forceinline__ void sync() const {
#ifndef INTRINSIFY_DECLARATIONS_ONLY
    if constexpr (_Size > 32)
      thread_group::sync();
    else if constexpr (_Size > 1)
      intrinsify::detail::synchronizeWarp(
          ~0u >> (32 - _Size) << (thread_block::thread_rank() & (32 - _Size)));
#endif
  }
  static __device__ constexpr unsigned size() { return _Size; }
  static __device__ constexpr unsigned num_threads() { return _Size; }
  template <class _Tp> __device__ _Tp shfl_xor(_Tp, unsigned) const;
};

template <unsigned = 1024> struct block_tile_memory {};

__device__ grid_group this_grid();
__device__ cluster_group this_cluster();
__device__ inline thread_block this_thread_block() { return {}; }
template <unsigned _Size> __device__ thread_block this_thread_block(block_tile_memory<_Size> &);
__device__ inline thread_block_tile<1> this_thread() {
  return {thread_block::thread_rank(), thread_block::size()};
}
__device__ coalesced_group coalesced_threads();

template <unsigned _Size, class _Parent>
__device__ thread_block_tile<_Size, _Parent> tiled_partition(const _Parent &__parent) {
  return {unsigned(__parent.thread_rank()), unsigned(__parent.size())};
}
__device__ thread_group tiled_partition(const thread_group &, unsigned);
__device__ coalesced_group tiled_partition(const coalesced_group &, unsigned);
__device__ coalesced_group binary_partition(const __warp_group &, bool);
template <class _Label> __device__ coalesced_group labeled_partition(const __warp_group &, _Label);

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
