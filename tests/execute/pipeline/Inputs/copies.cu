// Each kernel copies through shared memory. All but the first few read what another thread
// copied, so that a missing barrier shows.
#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cuda/barrier>
#include <cuda/pipeline>
#include <cuda/std/type_traits>
#include <cuda_pipeline.h>

namespace cg = cooperative_groups;
using Barrier = cuda::barrier<cuda::thread_scope_block>;
#define KERNEL(name) extern "C" __global__ void name(int *out, const int *in)

static_assert(cuda::std::is_same_v<cuda::std::remove_cv_t<const int>, int>);

KERNEL(primitives) {
  __shared__ __align__(16) int tile[4 * 128];
  const int t = threadIdx.x;
  for (int i = 0; i < 4; ++i)
    tile[4 * t + i] = -1;
  if (t % 4 == 0)
    __pipeline_memcpy_async(&tile[4 * t], &in[4 * t], 16);
  else if (t % 4 == 1)
    __pipeline_memcpy_async(&tile[4 * t], &in[4 * t], 8);
  else if (t % 4 == 2)
    __pipeline_memcpy_async(&tile[4 * t], &in[4 * t], 16, 11);
  else
    __pipeline_memcpy_async(&tile[4 * t], &in[4 * t], 4, 4);
  __pipeline_commit();
  __pipeline_wait_prior(0);
  for (int i = 0; i < 4; ++i)
    out[4 * t + i] = tile[4 * t + i];
}

KERNEL(thread_pipeline) {
  __shared__ __align__(16) int tile[4 * 128];
  const int t = threadIdx.x;
  cuda::pipeline<cuda::thread_scope_thread> pipe = cuda::make_pipeline();
  pipe.producer_acquire();
  cuda::memcpy_async(&tile[4 * t], &in[4 * t], cuda::aligned_size_t<16>(16), pipe);
  pipe.producer_commit();
  cuda::pipeline_consumer_wait_prior<0>(pipe);
  for (int i = 0; i < 4; ++i)
    out[4 * t + i] = tile[4 * t + i];
  pipe.consumer_release();
}

// The size is no multiple of the element's, or of the block's.
KERNEL(block_bytes) {
  __shared__ int tile[4 * 128];
  const cg::thread_block block = cg::this_thread_block();
  for (int i = block.thread_rank(); i < 4 * block.size(); i += block.size())
    tile[i] = 0;
  cg::sync(block);
  cg::memcpy_async(block, (char *)tile + 1, (const char *)in + 1, 2);
  cg::memcpy_async(block, tile + 1, in + 1, 16 * block.size() - 7);
  cg::wait(block);
  for (int i = block.thread_rank(); i < 4 * block.size(); i += block.size())
    out[i] = tile[4 * block.size() - 1 - i];
}

KERNEL(block_elements) {
  __shared__ int tile[128];
  const cg::thread_block block = cg::this_thread_block();
  const int t = block.thread_rank();
  tile[t] = 0;
  block.sync();
  cg::memcpy_async(block, tile, 5, in, 9);
  cg::memcpy_async(block, tile + 16, 9, in + 16, 7);
  cg::wait_prior<0>(block);
  out[t] = tile[block.size() - 1 - t];
}

// With a step of 2, the tiles of a wave, or of a warp, diverge.
template <int Size, int Step> __device__ void copyByTiles(int *out, const int *in) {
  __shared__ __align__(16) int tile[4 * 128];
  const auto group = cg::tiled_partition<Size>(cg::this_thread_block());
  const int index = cg::this_thread_block().thread_rank() / Size, first = 4 * Size * index;
  if (index % Step)
    return;
  cg::memcpy_async(group, tile + first, in + first, cuda::aligned_size_t<16>(16 * Size));
  cg::wait(group);
  for (int i = group.thread_rank(); i < 4 * Size; i += Size)
    out[first + i] = tile[first + 4 * Size - 1 - i];
}
KERNEL(tiles_of_32) { copyByTiles<32, 1>(out, in); }
KERNEL(tiles_of_8) { copyByTiles<8, 1>(out, in); }
KERNEL(even_tiles_of_32) { copyByTiles<32, 2>(out, in); }
KERNEL(even_tiles_of_8) { copyByTiles<8, 2>(out, in); }

KERNEL(barrier_rounds) {
  __shared__ int tile[128];
  __shared__ Barrier barrier;
  const cg::thread_block block = cg::this_thread_block();
  const int t = block.thread_rank(), n = block.size();
  if (t == 0)
    init(&barrier, n);
  block.sync();
  for (int round = 0; round < 4; ++round) {
    cuda::memcpy_async(block, tile, in + round * n, n * sizeof(int), barrier);
    barrier.arrive_and_wait();
    out[round * n + t] = tile[n - 1 - t];
    barrier.arrive_and_wait();
  }
}

KERNEL(block_pipeline) {
  __shared__ int tile[2][128];
  __shared__ cuda::pipeline_shared_state<cuda::thread_scope_block, 2> state;
  const cg::thread_block block = cg::this_thread_block();
  const int t = block.thread_rank(), n = block.size();
  auto pipe = cuda::make_pipeline(block, &state);
  for (int used = 0, fetched = 0; used < 4; ++used) {
    for (; fetched < 4 && fetched < used + 2; ++fetched) {
      pipe.producer_acquire();
      cuda::memcpy_async(block, (void *)tile[fetched % 2], in + fetched * n, 4 * n, pipe);
      pipe.producer_commit();
    }
    pipe.consumer_wait();
    out[used * n + t] = tile[used % 2][n - 1 - t];
    pipe.consumer_release();
  }
}

// These are right on NVIDIA, and must trap where they cannot be.
KERNEL(barrier_of_one_warp) {
  __shared__ Barrier barrier;
  if (threadIdx.x == 0)
    init(&barrier, 32);
  __syncthreads();
  if (threadIdx.x < 32)
    barrier.arrive_and_wait();
}

KERNEL(barrier_in_two_branches) {
  __shared__ Barrier barrier;
  if (threadIdx.x == 0)
    init(&barrier, blockDim.x);
  __syncthreads();
  if (threadIdx.x < 32) { // NOLINT
    out[threadIdx.x] = in[0];
    barrier.arrive_and_wait();
  } else {
    barrier.arrive_and_wait();
    out[threadIdx.x] = out[threadIdx.x - 32];
  }
}

KERNEL(waits_of_one_warp) {
  __shared__ cuda::pipeline_shared_state<cuda::thread_scope_block, 1> state;
  auto pipe = cuda::make_pipeline(cg::this_thread_block(), &state);
  pipe.producer_acquire();
  pipe.producer_commit();
  if (threadIdx.x < 32)
    pipe.consumer_wait();
  __syncthreads();
}
