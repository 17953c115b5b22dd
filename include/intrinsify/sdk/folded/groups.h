// Cooperative groups, which CUDA and HIP call by the same names. Declared only.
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
  static __device__ void sync();
  static __device__ unsigned size(), num_threads(), thread_rank();
  static __device__ dim3 group_index(), thread_index(), group_dim(), dim_threads();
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
public:
  template <class _Other> __device__ thread_block_tile(const thread_block_tile<_Size, _Other> &);
  static __device__ constexpr unsigned size() { return _Size; }
  static __device__ constexpr unsigned num_threads() { return _Size; }
  template <class _Tp> __device__ _Tp shfl_xor(_Tp, unsigned) const;
};

template <unsigned = 1024> struct block_tile_memory {};

__device__ grid_group this_grid();
__device__ cluster_group this_cluster();
__device__ thread_block this_thread_block();
template <unsigned _Size> __device__ thread_block this_thread_block(block_tile_memory<_Size> &);
__device__ thread_block_tile<1> this_thread();
__device__ coalesced_group coalesced_threads();

template <unsigned _Size, class _Parent>
__device__ thread_block_tile<_Size, _Parent> tiled_partition(const _Parent &);
__device__ thread_group tiled_partition(const thread_group &, unsigned);
__device__ coalesced_group tiled_partition(const coalesced_group &, unsigned);
__device__ coalesced_group binary_partition(const __warp_group &, bool);
template <class _Label> __device__ coalesced_group labeled_partition(const __warp_group &, _Label);

template <class _Group> __device__ void sync(const _Group &);
template <class _Group>
__device__ auto thread_rank(const _Group &__g) -> decltype(__g.thread_rank());
template <class _Group> __device__ auto group_size(const _Group &__g) -> decltype(__g.size());

} // namespace cooperative_groups

#endif
