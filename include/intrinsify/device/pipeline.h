// CUDA's asynchronous copies, for targets and builds that lack them. Takes the place of
// <cuda/pipeline>, <cuda/barrier>, <cuda_pipeline.h> and <cooperative_groups/memcpy_async.h>.
//
// A copy may end at any time before its wait. Here it ends at once, so a thread never waits for
// its own copies, and only the synchronisation among threads is left.
#pragma once
#pragma GCC system_header

#include "vendor/runtime.h"

#if defined(INTRINSIFY_CUDA_HEADERS)
#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cuda_pipeline.h>
#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 700
#include <cuda/barrier>
#include <cuda/pipeline>
#endif
#elif defined(__HIP__) || defined(__CUDA__)
#include "detail/async_barrier.h"
#include "detail/async_groups.h"
#include "detail/async_pipeline.h"

/// The last `__zeros` bytes are cleared, and not read.
__device__ __forceinline__ void __pipeline_memcpy_async(void *__to, const void *__from,
                                                        size_t __size, size_t __zeros = 0) {
  using namespace intrinsify::detail;
  if (__zeros == 0 && __size == 16)
    copyShare<16>(OneThread(), __to, __from, 16);
  else
    copyShare<4>(OneThread(), __to, __from, __size - __zeros);
  for (size_t __i = 0; __i < __zeros; ++__i)
    static_cast<char *>(__to)[__size - __zeros + __i] = 0;
}
__device__ __forceinline__ void __pipeline_commit() {}
__device__ __forceinline__ void __pipeline_wait_prior(size_t) {}
#endif
