// The atomics that take an order and a scope, which are built into nvcc.
#ifndef INTRINSIFY_SDK_IMPLICIT_ORDERED_ATOMICS_H
#define INTRINSIFY_SDK_IMPLICIT_ORDERED_ATOMICS_H

#include "../api/mode.h"

// The orders have the numbers of Clang's.
enum {
  __NV_ATOMIC_RELAXED,
  __NV_ATOMIC_CONSUME,
  __NV_ATOMIC_ACQUIRE,
  __NV_ATOMIC_RELEASE,
  __NV_ATOMIC_ACQ_REL,
  __NV_ATOMIC_SEQ_CST
};
enum {
  __NV_THREAD_SCOPE_THREAD,
  __NV_THREAD_SCOPE_BLOCK,
  __NV_THREAD_SCOPE_CLUSTER,
  __NV_THREAD_SCOPE_DEVICE,
  __NV_THREAD_SCOPE_SYSTEM
};

// A cluster widens to the device.
#define INTRINSIFY_SCOPE                                                                           \
  (__scope == __NV_THREAD_SCOPE_SYSTEM ? __MEMORY_SCOPE_SYSTEM                                     \
   : __scope > __NV_THREAD_SCOPE_BLOCK ? __MEMORY_SCOPE_DEVICE                                     \
                                       : __MEMORY_SCOPE_WRKGRP)
#define INTRINSIFY_VALUE __intrinsify_undeduced<_Tp> __v
#define INTRINSIFY_ORDERED(Result, name, ...)                                                      \
  template <class _Tp>                                                                             \
  __device__ __forceinline__ Result __nv_atomic_##name(__VA_ARGS__, int __order,                   \
                                                       int __scope = __NV_THREAD_SCOPE_SYSTEM)
#define INTRINSIFY_CALL(builtin, ...)                                                              \
  __scoped_atomic_##builtin(__VA_ARGS__, __order, INTRINSIFY_SCOPE)
#define INTRINSIFY_UPDATE(name, fetching)                                                          \
  INTRINSIFY_ORDERED(void, name, _Tp *__p, INTRINSIFY_VALUE) {                                     \
    INTRINSIFY_CALL(fetching, __p, __v);                                                           \
  }                                                                                                \
  INTRINSIFY_ORDERED(_Tp, fetching, _Tp *__p, INTRINSIFY_VALUE) {                                  \
    return INTRINSIFY_CALL(fetching, __p, __v);                                                    \
  }

INTRINSIFY_UPDATE(add, fetch_add)
INTRINSIFY_UPDATE(sub, fetch_sub)
INTRINSIFY_UPDATE(and, fetch_and)
INTRINSIFY_UPDATE(or, fetch_or)
INTRINSIFY_UPDATE(xor, fetch_xor)
INTRINSIFY_UPDATE(min, fetch_min)
INTRINSIFY_UPDATE(max, fetch_max)
INTRINSIFY_ORDERED(_Tp, load_n, const _Tp *__p) { return INTRINSIFY_CALL(load_n, __p); }
INTRINSIFY_ORDERED(void, load, const _Tp *__p, _Tp *__to) { INTRINSIFY_CALL(load, __p, __to); }
INTRINSIFY_ORDERED(void, store_n, _Tp *__p, INTRINSIFY_VALUE) {
  INTRINSIFY_CALL(store_n, __p, __v);
}
INTRINSIFY_ORDERED(void, store, _Tp *__p, _Tp *__from) { INTRINSIFY_CALL(store, __p, __from); }
INTRINSIFY_ORDERED(_Tp, exchange_n, _Tp *__p, INTRINSIFY_VALUE) {
  return INTRINSIFY_CALL(exchange_n, __p, __v);
}
INTRINSIFY_ORDERED(void, exchange, _Tp *__p, _Tp *__from, _Tp *__to) {
  INTRINSIFY_CALL(exchange, __p, __from, __to);
}
// nvcc ignores the request for a weak one.
INTRINSIFY_ORDERED(bool, compare_exchange, _Tp *__p, _Tp *__old, _Tp *__from, bool,
                   int __onSuccess) {
  return INTRINSIFY_CALL(compare_exchange, __p, __old, __from, false, __onSuccess);
}
INTRINSIFY_ORDERED(bool, compare_exchange_n, _Tp *__p, _Tp *__old, INTRINSIFY_VALUE, bool,
                   int __onSuccess) {
  return INTRINSIFY_CALL(compare_exchange_n, __p, __old, __v, false, __onSuccess);
}
#if __has_builtin(__scoped_atomic_thread_fence)
__device__ __forceinline__ void __nv_atomic_thread_fence(int __order,
                                                         int __scope = __NV_THREAD_SCOPE_SYSTEM) {
  __scoped_atomic_thread_fence(__order, INTRINSIFY_SCOPE);
}
#endif

#undef INTRINSIFY_UPDATE
#undef INTRINSIFY_CALL
#undef INTRINSIFY_ORDERED
#undef INTRINSIFY_VALUE
#undef INTRINSIFY_SCOPE

#endif
