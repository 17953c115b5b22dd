// What has no model fails by name, and only the kernel that reaches it.
//
// REQUIRES: simulator
// RUN: intrinsify flags --target=gfx942 > %t.flags
// RUN: clang++ @%t.flags -O2 -emit-llvm -c %s -o %t.bc
// RUN: not launch-kernel %t.bc 1 64 intrinsic libcall assembly undefined trap recursion wrong \
// RUN:   missing healthy | %lines %s
// RUN: clang++ @%t.flags -fgpu-flush-denormals-to-zero -emit-llvm -c %s -o %t.bc
// RUN: not launch-kernel %t.bc 1 1 healthy 2>&1 | %lines %s --check-prefix=FLUSH
// FLUSH: error: the simulator has no model of flushing subnormals to zero

#include "Inputs/expect.h"

// CHECK: cannot run intrinsic: the simulator has no model of llvm.amdgcn.cubeid
KERNEL(intrinsic) { EXPECT(__builtin_amdgcn_cubeid(opaque(1.0f), 2, 3), 4.0f); }

// The host has this function, but the AMD back end does not.
// CHECK-NEXT: cannot run libcall: the simulator has no model of llvm.tan.f32
KERNEL(libcall) { EXPECT(__builtin_tanf(opaque(0.0f)), 0.0f); }

// CHECK-NEXT: cannot run assembly: the simulator has no model of asm("s_nop 0")
KERNEL(assembly) { asm volatile("s_nop 0"); }

// CHECK-NEXT: cannot run undefined: __ocml_cbrt_f32 is not defined
extern "C" __device__ float __ocml_cbrt_f32(float);
KERNEL(undefined) { EXPECT(__ocml_cbrt_f32(8), 2.0f); }

// CHECK-NEXT: cannot run trap: a lane trapped in trap
KERNEL(trap) {
  __syncthreads();
  __builtin_trap();
}

// CHECK-NEXT: cannot run recursion: the simulator cannot order lanes through {{.*}}
__device__ void descend(int depth) {
  if (depth > 0)
    descend(depth - 1);
  __syncthreads();
}
KERNEL(recursion) { descend(opaque(2)); }

// CHECK-NEXT: wrong: line [[@LINE+1]], thread 9: 0x1, not 0
KERNEL(wrong) { EXPECT(threadIdx.x == 9, false); }

// CHECK-NEXT: cannot run missing: there is no such kernel
// CHECK-NEXT: healthy: 64 checks
KERNEL(healthy) { EXPECT(opaque(1), 1); }
