// Cross-lane operations see the lanes that hardware would have active, in waves of 32 and of 64.
// The last wave of each block is only partly filled.
//
// REQUIRES: simulator
// DEFINE: %{arch} =
// DEFINE: %{level} =
// DEFINE: %{check} = intrinsify flags --target=%{arch} > %t.flags && \
// DEFINE:   clang++ @%t.flags %{level} -emit-llvm -c %s -o %t.bc && \
// DEFINE:   launch-kernel %t.bc 2 144 position branches early_exit shuffle loop two_callers barrier \
// DEFINE:     lock_step spin
// REDEFINE: %{arch} = gfx942
// REDEFINE: %{level} = -O0
// RUN: %{check}
// REDEFINE: %{level} = -O2
// RUN: %{check}
// REDEFINE: %{arch} = gfx1100
// RUN: %{check}

#include "Inputs/expect.h"

using Mask = unsigned long long;

__device__ unsigned lane() { return threadIdx.x % warpSize; }
__device__ Mask ballot(bool vote) { return __builtin_amdgcn_ballot_w64(vote); }
__device__ __noinline__ Mask active() { return ballot(true); }

/// The launched lanes of this wave for which `holds` is true.
template <class Predicate> __device__ Mask lanesWhere(Predicate holds) {
  Mask mask = 0;
  for (unsigned i = 0; i < warpSize && threadIdx.x - lane() + i < blockDim.x; ++i)
    mask |= Mask(holds(i)) << i;
  return mask;
}
#define LANES(condition) lanesWhere([&](unsigned i) { return condition; })

KERNEL(position) {
  EXPECT(__builtin_amdgcn_mbcnt_hi(~0u, __builtin_amdgcn_mbcnt_lo(~0u, 0)), lane());
  EXPECT(blockDim.x, 144);
  EXPECT(gridDim.x, 2);
  // Each earlier wave has made all four of its checks, and each lane of this one three.
  const unsigned before = blockIdx.x * blockDim.x + threadIdx.x - lane();
  EXPECT(report->checks, 4 * before + 3 * __builtin_popcountll(LANES(true)));
}

KERNEL(branches) {
  if (lane() % 3 == 1) {
    EXPECT(ballot(lane() % 2), LANES(i % 6 == 1));
    EXPECT(__builtin_amdgcn_readfirstlane(lane()), 1);
  } else if (lane() > 4) {
    EXPECT(ballot(true), LANES(i % 3 != 1 && i > 4));
  }
  EXPECT(ballot(true), LANES(true));
}

KERNEL(early_exit) {
  if (lane() < 5)
    return;
  EXPECT(ballot(true), LANES(i >= 5));
  EXPECT(__builtin_amdgcn_uicmp(lane(), 9, /*less than*/ 36), 0x1e0);
}

KERNEL(shuffle) {
  // A source beyond the wave wraps around.
  EXPECT(__builtin_amdgcn_ds_bpermute(4 * ((lane() ^ 1) + warpSize), threadIdx.x), threadIdx.x ^ 1);
  if (lane() % 4 != 0)
    EXPECT(__builtin_amdgcn_ds_bpermute(4 * (lane() ^ 1), opaque(7)), lane() % 4 == 1 ? 0 : 7);
}

KERNEL(loop) {
  for (unsigned round = 0; round < lane() % 5; ++round) {
    // Lanes that skip a round must not run ahead to the same ballot in the next.
    if ((lane() + round) % 2)
      continue;
    for (unsigned inner = 0; inner < lane() % 3; ++inner)
      EXPECT(ballot(true), LANES(round < i % 5 && (i + round) % 2 == 0 && inner < i % 3));
  }
  EXPECT(ballot(true), LANES(true));
}

KERNEL(two_callers) {
  if (lane() % 2)
    EXPECT(active(), LANES(i % 2 == 1));
  if (opaque(lane()) % 2 == 0)
    EXPECT(active(), LANES(i % 2 == 0));
}

KERNEL(barrier) {
  __shared__ unsigned ring[144];
  extern __shared__ unsigned dynamic[];
  EXPECT(*static_cast<volatile unsigned *>(&ring[threadIdx.x]), ~0u);
  unsigned value = threadIdx.x;
  for (int round = 0; round < 3; ++round) {
    ring[threadIdx.x] = value;
    dynamic[threadIdx.x] = blockIdx.x;
    __syncthreads();
    value = ring[(threadIdx.x + 50) % 144];
    __syncthreads();
  }
  EXPECT(value, (threadIdx.x + 150) % 144);
  EXPECT(dynamic[143 - threadIdx.x], blockIdx.x);
}

KERNEL(lock_step) {
  __shared__ volatile unsigned cells[144];
  for (unsigned round = 0; round < 2; ++round) {
    cells[threadIdx.x] = round + threadIdx.x;
    EXPECT(cells[threadIdx.x ^ 1], round + (threadIdx.x ^ 1));
  }
  // Every lane reads before any writes, so all but one of these additions are lost.
  const unsigned first = threadIdx.x - lane();
  cells[first] = 0;
  cells[first] = cells[first] + 1;
  EXPECT(cells[first], 1);
}

KERNEL(spin) {
  __shared__ volatile unsigned flag;
  flag = 0;
  __syncthreads();
  if (threadIdx.x == 143)
    flag = 5;
  if (threadIdx.x == 0) {
    while (!flag) {
    }
    EXPECT(flag, 5);
  }
}
