// For kernels that count on a warp's lanes keeping step, with no __syncwarp.
#pragma once

#ifdef __cplusplus
/// A wave does keep step, so only the compiler must be held back. This emits no instruction of its
/// own.
#if defined(__HIP__) || defined(__CUDA__)
__attribute__((host, device))
#endif
__attribute__((__always_inline__)) inline void intrinsify_keep_step() {
#if defined(__AMDGCN__) && defined(__HIP_DEVICE_COMPILE__)
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
  __builtin_amdgcn_wave_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
#endif
}
#else
#define intrinsify_keep_step() ((void)0)
#endif
