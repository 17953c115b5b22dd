// The stand-ins' tiles and coalesced groups compute what CUDA documents, on waves of 64 and of 32.
//
// REQUIRES: simulator
// DEFINE: %{arch} =
// DEFINE: %{run} = clang++ $(intrinsify flags --target=%{arch}) -O2 -frecord-command-line \
// DEFINE:   -emit-llvm -c %s -o %t.bc && %python -m tests.lower.sdk.groups %t.bc
// REDEFINE: %{arch} = gfx942
// RUN: %{run}
// REDEFINE: %{arch} = gfx1100
// RUN: %{run}
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>

namespace cg = cooperative_groups;

struct Wide {
  char low;
  long long high;
};

template <class Group> __device__ void record(const Group &group, int *out) {
  const int x = threadIdx.x * 7 % 11;
  const cg::thread_group &generic = group;
  generic.sync();
  out += 16 * threadIdx.x;
  *out++ = generic.thread_rank();
  *out++ = generic.size();
  *out++ = group.meta_group_rank();
  *out++ = group.meta_group_size();
  *out++ = group.shfl(x, group.size() / 2);
  *out++ = group.shfl_up(x, 2);
  *out++ = group.shfl_down(Wide{0, 1ll * x << 40}, 3).high >> 40;
  *out++ = group.ballot(x > 4);
  *out++ = group.any(x == 3);
  *out++ = group.all(x != 5);
  *out++ = group.match_any(x / 4);
  *out++ = cg::reduce(group, float(x), cg::plus<float>());
  *out++ = cg::reduce(group, x, cg::greater<int>());
  *out++ = cg::inclusive_scan(group, x);
  *out++ = cg::exclusive_scan(group, x);
  *out++ = cg::inclusive_scan(group, x, cg::less<int>());
}

#define KERNEL(name) extern "C" __global__ void name(int *out)
#define WARP cg::tiled_partition<32>(cg::this_thread_block())

KERNEL(warps) { record(WARP, out); }
KERNEL(tiles) { record(cg::tiled_partition<8>(WARP), out); }
KERNEL(halves) { record(cg::binary_partition(WARP, threadIdx.x % 3 == 1), out); }
KERNEL(labels) { record(cg::labeled_partition(WARP, threadIdx.x % 5), out); }
KERNEL(branch) {
  if (threadIdx.x % 3)
    record(cg::tiled_partition(cg::coalesced_threads(), 4), out);
}
