// Cooperative groups have CUDA's warps under HIP's headers too, in either order with hipify.
//
// DEFINE: %{arch} =
// DEFINE: %{run} = intrinsify rewrite -q --no-sdk --target %{arch} %S/../sdk/groups.cu > %t.hip \
// DEFINE:   && clang-with-hip %{arch} %for-simulator %t.hip -o %t.bc \
// DEFINE:   && %python -m tests.lower.sdk.groups %t.bc
// REDEFINE: %{arch} = gfx942
// RUN: %{run}
// REDEFINE: %{arch} = gfx1100
// RUN: %{run}
//
// RUN: stable-rewrite gfx942 %s > %t.hip
// RUN: like-hipify %s > %t.cu && intrinsify rewrite -q --target gfx942 %t.cu -- -x cuda \
// RUN:   | grep -v '^ *//' | sed 1d | diff %t.hip -
// RUN: clang-with-hip gfx942 %for-simulator %t.hip -o %t.bc
// RUN: %launch %t.bc 2 64 7 | %lines %s
// RUN: clang-with-hip gfx942 %for-host -include hip/hip_runtime.h \
// RUN:   -include hip/hip_cooperative_groups.h %t.hip -o %t.o
// RUN: not intrinsify rewrite --target gfx1100 %s 2>&1 >/dev/null | FileCheck --check-prefix=LOG %s
#include <cooperative_groups.h>
namespace cg = cooperative_groups;

extern "C" __global__ void k(int *out) {
  const auto active = cg::coalesced_threads();
  if (threadIdx.x % warpSize == 0)
    atomicAdd(out, active.size());
  const auto warp = cg::tiled_partition<32>(cg::this_thread_block());
  const auto wide = cg::tiled_partition<64>(cg::this_thread_block());
  // LOG: groups.cu:[[#@LINE-1]]:{{.*}} a tile must lie within one wave
  const auto odd = warp.ballot(threadIdx.x % 2);
  const int last = wide.shfl(threadIdx.x, 63), any = wide.any(threadIdx.x == 5);
  wide.sync();
  const cg::grid_group grid = cg::this_grid();
  if (grid.thread_rank() == grid.size() - 20) {
    out[1] = sizeof odd * __popc(~odd);
    out[2] = warp.meta_group_rank();
    out[3] = last;
    out[4] = any;
    out[5] = grid.thread_rank();
  }
  const int step = cg::invoke_one_broadcast(warp, [] { return 1; });
  cg::invoke_one(warp, [=] { atomicAdd(out + 6, step); });
}
// CHECK: 128 64 1 63 1 108 4
