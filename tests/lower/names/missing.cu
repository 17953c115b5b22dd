// The functions that HIP lacks come from the support library.
//
// RUN: stable-rewrite gfx942 %s > %t.hip
// RUN: intrinsify check --target gfx942 %t.hip -- -x cuda
// RUN: clang-with-hip gfx942 %for-simulator %t.hip -o %t.bc
// RUN: %launch %t.bc 1 64 6 | %lines %s
// RUN: clang-with-hip gfx942 %for-simulator -DMORE %t.hip -o %t.bc
// RUN: clang-with-hip gfx942 %for-host -DMORE %t.hip -o %t.o
// RUN: clang++ $(intrinsify flags --target gfx942) -DMORE -S %t.hip -o %t.s

extern "C" __global__ void k(int *out) {
  const unsigned thread = threadIdx.x;
  atomicAdd_block(out, 2);
  atomicInc_system((unsigned *)out + 1, 9);
  atomicOr((long long *)(out + 2), 1ll << (thread % 3 + 32));
  atomicCAS((unsigned short *)(out + 4) + 1, (unsigned short)0, (unsigned short)1);
  __nv_atomic_add(out + 5, __isnanf(0.0f / (thread % 2)), __NV_ATOMIC_RELAXED,
                  __NV_THREAD_SCOPE_BLOCK);
}
// CHECK: 128 4 0 7 65536 32

#ifdef MORE
__global__ void more(int *out) {
  __nanosleep(*out);
  cudaGridDependencySynchronize();
  if (__isShared(out) || __isLocal(out))
    __trap();
}
#endif
