// Threads of one wave cannot meet from different branches.
//
// RUN: refuses-marked gfx942 'lane|warp' %s
// RUN: refuses-marked gfx1100 lane %s
// RUN: refuses-marked spirv64 'lane|warp|wave' %s
#include <cooperative_groups.h>
namespace cg = cooperative_groups;

__device__ void meet() { asm volatile("bar.sync 0;" ::: "memory"); }
__device__ int warpIndex() { return threadIdx.x >> 5; }

__global__ void roles(int *o) {
  if (threadIdx.x < 32) { o[0] = 1; meet(); } else { meet(); o[1] = o[0]; } // refused: warp
}
__global__ void rolesInSequence(int *o) {
  if (threadIdx.x < 32) { o[0] = 1; __syncthreads(); }
  if (threadIdx.x >= 32) { __syncthreads(); o[1] = o[0]; } // refused: warp
}
__global__ void halvesInSequence(int *o) {
  int lane = threadIdx.x % 32;
  if (lane < 16) o[lane] = __shfl_sync(~0u, lane, 31);
  if (lane >= 16) o[lane] = __shfl_sync(~0u, 2 * lane, 0); // refused: lane
}
__global__ void bySwitch(int *o) {
  switch (warpIndex()) { case 0: __syncthreads(); break; default: *o = 1; __syncthreads(); } // refused: warp
}
__global__ void earlyReturn(int *o) {
  auto block = cg::this_thread_block();
  if (block.thread_rank() & 1) { block.sync(); return; } // refused: lane
  *o = 1;
  cg::sync(block);
}
__global__ void wholeWaves(int *o) {
  if (threadIdx.x < 128) { *o = 1; __syncthreads(); } else { __syncthreads(); } // refused: wave
}
__global__ void shuffles(unsigned *o) {
  unsigned t = threadIdx.x;
  if (t & 1) o[t] = __shfl_xor_sync(~0u, t, 1); else o[t] += __shfl_xor_sync(~0u, t + 9, 1); // refused: lane
}
__global__ void votes(unsigned *o) {
  o[threadIdx.x] = o[threadIdx.x] > 7 ? __ballot_sync(0xffffffff, 1) : __ballot_sync(0xffffffff, 0); // refused: lane
}
__global__ void handOver(volatile int *o) {
  unsigned all = __activemask();
  if (threadIdx.x % 32 == 0) { *o = 1; __syncwarp(all); } else { __syncwarp(all); o[1] = *o; } // refused: lane
}

// These are right as they are.
struct Options { int lane; bool wide; };
__device__ void either(const Options &options, int *o) { if (options.wide) __syncthreads(); else { *o = 1; __syncthreads(); } }
__global__ void uniform(int *o, int n) {
  Options options;
  options.lane = threadIdx.x;
  options.wide = o[blockIdx.x] > n;
  either(options, o + options.lane);
}
__global__ void guarded(int *o, int n) {
  if (threadIdx.x >= n) return;
  for (int i = 0; i < n; ++i) { if (i & 1) __syncthreads(); else { o[i] = 1; __syncthreads(); } }
}
__global__ void byWarp(int *o, int n) {
  int warp = (blockIdx.x * blockDim.x + threadIdx.x) / warpSize;
  if (o[warp] > n) o[0] = __shfl_down_sync(~0u, n, 1); else o[1] = __shfl_down_sync(~0u, n, 2);
}
__global__ void byVote(int *o) {
  int x = o[threadIdx.x];
  if (__any_sync(~0u, x) || __shfl_sync(~0u, x, 0)) o[0] = __shfl_up_sync(~0u, x, 1); else o[1] = __shfl_up_sync(~0u, x, 2);
}
__global__ void ownMasks(int *o) {
  int x = o[threadIdx.x];
  unsigned mask = __ballot_sync(~0u, x);
  if (x) o[0] = __shfl_sync(mask, x, __ffs(mask) - 1); else o[1] = __shfl_sync(~mask, x, __ffs(~mask) - 1);
  if (threadIdx.x % 32 < 16) o[2] = __shfl_sync(0xffff, x, 0); else o[3] = __shfl_sync(0xffff0000, x, 16);
}
