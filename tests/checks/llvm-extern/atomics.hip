// RUN: stable-rewrite gfx942 %s >%t.hip
// RUN: clang++ $(intrinsify flags --target gfx942) -O2 -S -emit-llvm %t.hip -o - | FileCheck %s
// RUN: clang++ $(intrinsify flags --target gfx942) -O0 -S %t.hip -o %t.s

__device__ unsigned up(unsigned *, unsigned, unsigned, unsigned, bool) __asm("llvm.amdgcn.atomic.inc.i32.p0i32");
__device__ long long down(long long *to, long long limit, int order, int scope, bool isVolatile) __asm("llvm.amdgcn.atomic.dec.i64.p0");

__global__ void kernel(unsigned *u, long long *l) {
  up(u, 9, __ATOMIC_RELAXED, 1, false);
  // CHECK: atomicrmw uinc_wrap {{.*}} i32 9 monotonic
  up(u, 8, __ATOMIC_SEQ_CST, 1, true);
  // CHECK: atomicrmw volatile uinc_wrap {{.*}} i32 8 seq_cst
  down(l, 7, 6, 0, false);
  // CHECK: atomicrmw udec_wrap {{.*}} i64 7 acq_rel
  // CHECK-NOT: atomicrmw
}
