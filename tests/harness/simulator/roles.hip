// The hardware's barrier counts waves. One whose two halves reach two barriers passes both alone,
// so the consumer reads before the producer has written. In waves of 32 the two meet.
//
// REQUIRES: simulator
// RUN: intrinsify flags --target=gfx1100 > %t.flags
// RUN: clang++ @%t.flags -O2 -emit-llvm -c %s -o %t.bc
// RUN: launch-kernel %t.bc 1 64 roles
// RUN: intrinsify flags --target=gfx942 > %t.flags
// RUN: clang++ @%t.flags -O2 -emit-llvm -c %s -o %t.bc
// RUN: not launch-kernel %t.bc 1 64 roles | FileCheck %s --check-prefix=STALE
// STALE: roles: line {{[0-9]+}}, thread 63: 0, not 0x3f
//
// The real back end puts the two sides in the same order.
// RUN: llc %t.bc -o - | FileCheck %s --check-prefix=ORDER
// ORDER:      s_barrier
// ORDER:      s_barrier
// ORDER-NOT:  ds_write
// ORDER:      ds_read
// ORDER:      ds_write
// ORDER:      s_barrier

#include "Inputs/expect.h"

KERNEL(roles) {
  __shared__ unsigned cells[32];
  const unsigned thread = threadIdx.x;
  if (thread < 32)
    cells[thread] = 0;
  __syncthreads();
  if (thread < 32) {
    cells[thread] = thread + 32;
    __syncthreads();
  } else {
    __syncthreads();
    EXPECT(cells[thread - 32], thread);
  }
}
