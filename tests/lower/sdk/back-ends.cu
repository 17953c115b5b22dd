// The definitions that differ by back end. spirv.test also validates this file's module.
//
// DEFINE: %{ir} = -O2 -S -emit-llvm %s -o - | FileCheck %s --check-prefixes
// RUN: clang++ $(intrinsify flags --target sm_80) %{ir}=CHECK,PTX,NATIVE
// RUN: clang++ $(intrinsify flags --target gfx942) %{ir}=CHECK,AMD,NATIVE,WAVE64
// RUN: clang++ $(intrinsify flags --target gfx1100) %{ir}=CHECK,AMD,NATIVE,WAVE32
// RUN: clang++ $(intrinsify flags --target spirv64) %{ir}=CHECK,SPIRV

#define KERNEL extern "C" __global__ void

// CHECK-LABEL: @thread_y(
// PTX: @llvm.nvvm.read.ptx.sreg.tid.y()
// AMD: @llvm.amdgcn.workitem.id.y()
// SPIRV: __spirv_BuiltInLocalInvocationId{{.*}}(i32 noundef 1)
KERNEL thread_y(unsigned *out) { *out = threadIdx.y; }

// CHECK-LABEL: @block_z(
// PTX: @llvm.nvvm.read.ptx.sreg.ctaid.z()
// AMD: @llvm.amdgcn.workgroup.id.z()
// SPIRV: __spirv_BuiltInWorkgroupId{{.*}}(i32 noundef 2)
KERNEL block_z(unsigned *out) { *out = dim3(blockIdx).z; }

// CHECK-LABEL: @block_size(
// PTX: @llvm.nvvm.read.ptx.sreg.ntid.x()
// AMD: load i16, ptr addrspace(4)
// SPIRV: __spirv_BuiltInWorkgroupSize{{.*}}(i32 noundef 0)
KERNEL block_size(unsigned *out) { *out = blockDim.x; }

// CHECK-LABEL: @grid_size(
// PTX: @llvm.nvvm.read.ptx.sreg.nctaid.x()
// The division folds to the block count, the first of the implicit arguments.
// AMD: [[ARGUMENTS:%.*]] = {{.*}} @llvm.amdgcn.implicitarg.ptr()
// AMD-NEXT: load i32, ptr addrspace(4) [[ARGUMENTS]]
// SPIRV: __spirv_BuiltInNumWorkgroups{{.*}}(i32 noundef 0)
KERNEL grid_size(unsigned *out) { *out = gridDim.x; }

// CHECK-LABEL: @warp_size(
// PTX: store i32 32
// WAVE64: store i32 64
// WAVE32: store i32 32
// SPIRV: __spirv_BuiltInSubgroupMaxSize
KERNEL warp_size(int *out) { *out = warpSize; }

// CHECK-LABEL: @block_barrier(
// PTX: @llvm.nvvm.barrier
// AMD: fence syncscope("workgroup") release
// AMD-NEXT: @llvm.amdgcn.s.barrier()
// AMD-NEXT: fence syncscope("workgroup") acquire
// SPIRV: __spirv_ControlBarrier{{.*}}(i32 noundef 2, i32 noundef 2, i32 noundef 784)
KERNEL block_barrier() { __syncthreads(); }

// CHECK-LABEL: @device_fence(
// PTX: @llvm.nvvm.membar.gl()
// AMD: fence syncscope("agent") seq_cst
// SPIRV: __spirv_MemoryBarrier{{.*}}(i32 noundef 1, i32 noundef 784)
KERNEL device_fence() { __threadfence(); }

// CHECK-LABEL: @integer_atomics(
// CHECK: atomicrmw add {{.*}} monotonic
// CHECK: atomicrmw min
// CHECK: atomicrmw umax
// AMD-SAME: syncscope("workgroup")
// CHECK: atomicrmw xchg
// CHECK: {{cmpxchg|AtomicCompareExchange}}
KERNEL integer_atomics(int *i, unsigned *u, float *f) {
  atomicAdd(i, 3);
  atomicMin(i + 1, 3);
  atomicMax_block(u, 3);
  f[1] = atomicExch(f, 2.0f);
  i[3] = atomicCAS(i + 2, 1, 2);
}

// CHECK-LABEL: @float_add(
// NATIVE: atomicrmw fadd
// SPIRV: fadd
// SPIRV: {{cmpxchg|AtomicCompareExchange}}
KERNEL float_add(float *sum, float x) { atomicAdd(sum, x); }

// CHECK-LABEL: @wrapping_increment(
// CHECK: icmp {{ugt i32 %.*, 8|ult i32 %.*, 9}}
// CHECK: select
// CHECK: {{cmpxchg|AtomicCompareExchange}}
KERNEL wrapping_increment(unsigned *counter) { atomicInc(counter, 9); }

#ifdef __AMDGCN__
// AMD-LABEL: @ordered(
// AMD: atomicrmw add {{.*}} syncscope("workgroup") acquire
// AMD: cmpxchg {{.*}} syncscope("agent") seq_cst acquire
// AMD: fence release
KERNEL ordered(int *place, int old) {
  __nv_atomic_add(place, 1, __NV_ATOMIC_ACQUIRE, __NV_THREAD_SCOPE_BLOCK);
  __nv_atomic_compare_exchange_n(place, &old, 2, false, __NV_ATOMIC_SEQ_CST, __NV_ATOMIC_ACQUIRE,
                                 __NV_THREAD_SCOPE_DEVICE);
  __nv_atomic_thread_fence(__NV_ATOMIC_RELEASE);
}
#endif
