// On SPIR-V, an exchange ends the launch if a subgroup does not hold the whole warp.
//
// REQUIRES: pocl
// RUN: intrinsify rewrite --no-sdk --target=spirv64 %s > %t.cu
// RUN: intrinsify flags --target=spirv64 > %t.flags
// RUN: clang++ @%t.flags -O2 -emit-llvm -c %t.cu -o %t.bc
// RUN: llc -mtriple=spirv64v1.3-unknown-unknown -filetype=obj %t.bc -o %t.spv
// RUN: ulimit -c 0 && %python -m tests.execute.matrix.subgroups %t.spv shuffle,64,1 shuffle,16,1 \
// RUN:   shuffle,16,2 vote,48,1 vote,8,4 vote,256,1 meet,16,2 narrow,16,2 narrow,8,4 | FileCheck %s

#define RANK (threadIdx.y * blockDim.x + threadIdx.x)

// CHECK: shuffle,64,1 gives 35
// CHECK-NEXT: shuffle,16,1 gives 3
// CHECK-NEXT: shuffle,16,2 fails: shuffle crashed
extern "C" __global__ void shuffle(unsigned *out) { out[RANK] = __shfl_sync(~0u, RANK, 3); }

// CHECK-NEXT: vote,48,1 gives 16
// CHECK-NEXT: vote,8,4 fails: vote crashed
// CHECK-NEXT: vote,256,1 fails: vote crashed
extern "C" __global__ void vote(unsigned *out) { out[RANK] = __popc(__ballot_sync(~0u, 1)); }

// CHECK-NEXT: meet,16,2 fails: meet crashed
extern "C" __global__ void meet(unsigned *out) {
  __syncwarp();
  out[RANK] = 1;
}

// CHECK-NEXT: narrow,16,2 gives 19
// CHECK-NEXT: narrow,8,4 fails: narrow crashed
extern "C" __global__ void narrow(unsigned *out) {
  __syncwarp(0xffffu << (RANK & 16));
  out[RANK] = __shfl_sync(~0u, RANK, 3, 16);
}
