// Lets a barrier or a pipeline stand on __syncthreads.
//
// CUDA's threads may wait for each other from different branches. Two warps of one wave cannot,
// and a block has only one hardware barrier. So all its threads must come to the same meeting
// together. They are counted, since a trap is better than a wrong result.
#pragma once
#pragma GCC system_header

#include "../vendor/runtime.h"
#include "bits.h"

namespace intrinsify {
namespace detail {

__device__ __forceinline__ unsigned threadsOfBlock() {
  return blockDim.x * blockDim.y * blockDim.z;
}

/// Has no constructor, so that it may be __shared__.
class BlockMeeting {
public:
  __device__ __forceinline__ void __reset() { __present = 0; }

  __device__ __forceinline__ void __attend() {
    atomicAdd(&__present, 1u);
    __syncthreads();
    if (__present != threadsOfBlock())
      abortLaunch();
    // None may leave before all have read the count.
    __syncthreads();
    atomicSub(&__present, 1u);
  }

private:
  unsigned __present;
};

} // namespace detail
} // namespace intrinsify
