// cuda::barrier, where a whole block arrives and waits in one step.
//
// There is no arrive() or wait(): they let a thread run ahead of another that waits, which two
// warps of one wave cannot do.
#pragma once
#pragma GCC system_header

#include "async_copy.h"
#include "block_meeting.h"

namespace cuda {

template <thread_scope _Scope> class barrier {
#ifdef INTRINSIFY_DECLARATIONS_ONLY // Our own parse reports these.
public:
  struct arrival_token {};
  __host__ __device__ barrier(ptrdiff_t);
  __device__ arrival_token arrive(ptrdiff_t = 1);
  __device__ void arrive_and_drop(), wait(arrival_token &&) const, wait_parity(bool) const;
#else
  static_assert(_Scope == thread_scope_block, "only a barrier of block scope can be ported");
#endif

public:
  barrier() = default;
  barrier(const barrier &) = delete;
  barrier &operator=(const barrier &) = delete;

  friend __device__ __forceinline__ void init(barrier *__barrier, ptrdiff_t __threads) {
    if (__threads != intrinsify::detail::threadsOfBlock())
      intrinsify::detail::abortLaunch();
    __barrier->__meeting.__reset();
  }

  __device__ __forceinline__ void arrive_and_wait() { __meeting.__attend(); }

private:
  intrinsify::detail::BlockMeeting __meeting;
};

INTRINSIFY_MEMCPY_ASYNC(barrier)

} // namespace cuda
