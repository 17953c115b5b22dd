// cuda::pipeline, of one thread, or of a block in which every thread both produces and consumes.
//
// There are no roles, and no quit(): a consumer would have to wait while a producer in its own
// wave goes on.
#pragma once
#pragma GCC system_header

#include "async_barrier.h"
#include "async_groups.h"

namespace cuda {

template <thread_scope _Scope, unsigned char _Stages> struct pipeline_shared_state {
  static_assert(_Scope == thread_scope_block, "only a block can share a ported pipeline");
  // Apart, so that an acquire never passes for another thread's wait.
  intrinsify::detail::BlockMeeting __acquires, __waits;
};

template <thread_scope _Scope> class pipeline;

template <> class pipeline<thread_scope_thread> {
public:
  __device__ void producer_acquire() {}
  __device__ void producer_commit() {}
  __device__ void consumer_wait() {}
  __device__ void consumer_release() {}
};

/// A thread that comes to a meeting has made all its earlier commits and releases.
template <> class pipeline<thread_scope_block> {
public:
  template <unsigned char _Stages>
  __device__ explicit pipeline(pipeline_shared_state<thread_scope_block, _Stages> *__state)
      : __acquires(&__state->__acquires), __waits(&__state->__waits) {}

  __device__ __forceinline__ void producer_acquire() { __acquires->__attend(); }
  __device__ void producer_commit() {}
  __device__ __forceinline__ void consumer_wait() { __waits->__attend(); }
  __device__ void consumer_release() {}
#ifdef INTRINSIFY_DECLARATIONS_ONLY
  __device__ bool quit();
#endif

private:
  intrinsify::detail::BlockMeeting *__acquires, *__waits;
};

__device__ __forceinline__ pipeline<thread_scope_thread> make_pipeline() { return {}; }

template <thread_scope _Scope, unsigned char _Stages>
__device__ __forceinline__ pipeline<_Scope>
make_pipeline(const cooperative_groups::thread_block &__block,
              pipeline_shared_state<_Scope, _Stages> *__state) {
  if (__block.thread_rank() == 0) {
    __state->__acquires.__reset();
    __state->__waits.__reset();
  }
  __block.sync();
  return pipeline<_Scope>(__state);
}

#ifdef INTRINSIFY_DECLARATIONS_ONLY // Our own parse reports these.
enum class pipeline_role { producer, consumer };
template <class _Group, thread_scope _Scope, unsigned char _Stages, class... _Role>
__device__ pipeline<_Scope> make_pipeline(const _Group &, pipeline_shared_state<_Scope, _Stages> *,
                                          _Role...);
#endif

template <unsigned char>
__device__ void pipeline_consumer_wait_prior(pipeline<thread_scope_thread> &) {}

template <thread_scope _Scope>
__device__ void pipeline_producer_commit(pipeline<thread_scope_thread> &, barrier<_Scope> &) {}

INTRINSIFY_MEMCPY_ASYNC(pipeline)

} // namespace cuda
