// A thread's position in the grid, barriers and fences.
#ifndef INTRINSIFY_SDK_IMPLICIT_THREADS_H
#define INTRINSIFY_SDK_IMPLICIT_THREADS_H

#if defined(__AMDGCN__)

#define INTRINSIFY_threadIdx(axis, n) __builtin_amdgcn_workitem_id_##axis()
#define INTRINSIFY_blockIdx(axis, n) __builtin_amdgcn_workgroup_id_##axis()
#define INTRINSIFY_blockDim(axis, n) __builtin_amdgcn_workgroup_size_##axis()
// The hardware counts the grid in threads.
#define INTRINSIFY_gridDim(axis, n)                                                                \
  (__builtin_amdgcn_grid_size_##axis() / __builtin_amdgcn_workgroup_size_##axis())

// Clang has no macro for the wavefront size, but offers this builtin only where it is 32.
#if __has_builtin(__builtin_amdgcn_ballot_w32)
__device__ constexpr int warpSize = 32;
#else
__device__ constexpr int warpSize = 64;
#endif

__device__ __forceinline__ void __syncthreads() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}
__device__ __forceinline__ void __threadfence_block() {
  __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "workgroup");
}
__device__ __forceinline__ void __threadfence() {
  __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "agent");
}
__device__ __forceinline__ void __threadfence_system() {
  __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "");
}

#elif defined(__SPIRV__)

__device__ __attribute__((const)) size_t __spirv_BuiltInLocalInvocationId(int);
__device__ __attribute__((const)) size_t __spirv_BuiltInWorkgroupId(int);
__device__ __attribute__((const)) size_t __spirv_BuiltInWorkgroupSize(int);
__device__ __attribute__((const)) size_t __spirv_BuiltInNumWorkgroups(int);
__device__ __attribute__((const)) unsigned __spirv_BuiltInSubgroupMaxSize();
__device__ void __spirv_ControlBarrier(int, int, int);
__device__ void __spirv_MemoryBarrier(int, int);

#define INTRINSIFY_threadIdx(axis, n) __spirv_BuiltInLocalInvocationId(n)
#define INTRINSIFY_blockIdx(axis, n) __spirv_BuiltInWorkgroupId(n)
#define INTRINSIFY_blockDim(axis, n) __spirv_BuiltInWorkgroupSize(n)
#define INTRINSIFY_gridDim(axis, n) __spirv_BuiltInNumWorkgroups(n)

// The driver picks the subgroup size, so it cannot be a constant.
struct __intrinsify_warpSize {
  __device__ __forceinline__ operator int() const { return __spirv_BuiltInSubgroupMaxSize(); }
};
static constexpr __device__ __intrinsify_warpSize warpSize{};

// Scopes: 0 is CrossDevice, 1 Device, 2 Workgroup. The semantics are SequentiallyConsistent on
// WorkgroupMemory and CrossWorkgroupMemory.
#define INTRINSIFY_SEMANTICS (0x10 | 0x100 | 0x200)
__device__ __forceinline__ void __syncthreads() {
  __spirv_ControlBarrier(2, 2, INTRINSIFY_SEMANTICS);
}
__device__ __forceinline__ void __threadfence_block() {
  __spirv_MemoryBarrier(2, INTRINSIFY_SEMANTICS);
}
__device__ __forceinline__ void __threadfence() { __spirv_MemoryBarrier(1, INTRINSIFY_SEMANTICS); }
__device__ __forceinline__ void __threadfence_system() {
  __spirv_MemoryBarrier(0, INTRINSIFY_SEMANTICS);
}
#undef INTRINSIFY_SEMANTICS

#else

#define INTRINSIFY_threadIdx(axis, n) __nvvm_read_ptx_sreg_tid_##axis()
#define INTRINSIFY_blockIdx(axis, n) __nvvm_read_ptx_sreg_ctaid_##axis()
#define INTRINSIFY_blockDim(axis, n) __nvvm_read_ptx_sreg_ntid_##axis()
#define INTRINSIFY_gridDim(axis, n) __nvvm_read_ptx_sreg_nctaid_##axis()

__device__ constexpr int warpSize = 32;

// __syncthreads is itself a builtin here.
__device__ __forceinline__ void __threadfence_block() { __nvvm_membar_cta(); }
__device__ __forceinline__ void __threadfence() { __nvvm_membar_gl(); }
__device__ __forceinline__ void __threadfence_system() { __nvvm_membar_sys(); }

#endif

// Objects with properties, not macros: host code often has variables called blockDim and gridDim.
#define INTRINSIFY_AXIS(name, axis, n)                                                             \
  static __device__ __forceinline__ unsigned __##axis() { return INTRINSIFY_##name(axis, n); }     \
  __declspec(property(get = __##axis)) unsigned axis
#define INTRINSIFY_COORDINATES(name)                                                               \
  struct __intrinsify_##name {                                                                     \
    INTRINSIFY_AXIS(name, x, 0);                                                                   \
    INTRINSIFY_AXIS(name, y, 1);                                                                   \
    INTRINSIFY_AXIS(name, z, 2);                                                                   \
    __device__ __forceinline__ operator uint3() const { return {__x(), __y(), __z()}; }            \
    __device__ __forceinline__ operator dim3() const { return {__x(), __y(), __z()}; }             \
  };                                                                                               \
  static constexpr __device__ __intrinsify_##name name = {}

INTRINSIFY_COORDINATES(threadIdx);
INTRINSIFY_COORDINATES(blockIdx);
INTRINSIFY_COORDINATES(blockDim);
INTRINSIFY_COORDINATES(gridDim);

#undef INTRINSIFY_COORDINATES
#undef INTRINSIFY_AXIS
#undef INTRINSIFY_threadIdx
#undef INTRINSIFY_blockIdx
#undef INTRINSIFY_blockDim
#undef INTRINSIFY_gridDim

__device__ int __syncthreads_count(int);
__device__ int __syncthreads_and(int);
__device__ int __syncthreads_or(int);
__device__ void __barrier_sync(unsigned);
__device__ void __barrier_sync_count(unsigned, unsigned);
__device__ void __nanosleep(unsigned);
__device__ void __brkpt();
__device__ void __prof_trigger(int);

#endif
