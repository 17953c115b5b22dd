// Atomics: relaxed, at block, device or system scope, returning the old value.
// For NVPTX, Clang widens every scope to the system.
#ifndef INTRINSIFY_SDK_IMPLICIT_ATOMICS_H
#define INTRINSIFY_SDK_IMPLICIT_ATOMICS_H

#include "../api/mode.h"

// Beside HIP's headers these are templates, which fill only the gaps.
#ifdef INTRINSIFY_MISSING
#define INTRINSIFY_ATOMIC INTRINSIFY_MISSING
#else
#define INTRINSIFY_ATOMIC __device__ __forceinline__
#endif

#define INTRINSIFY_FETCH(name, builtin, T, scope)                                                  \
  INTRINSIFY_ATOMIC T name(T *__p, T __v) {                                                        \
    return __scoped_atomic_##builtin(__p, __v, __ATOMIC_RELAXED, scope);                           \
  }

#define INTRINSIFY_CAS(name, T, scope)                                                             \
  INTRINSIFY_ATOMIC T name(T *__p, T __old, T __v) {                                               \
    __scoped_atomic_compare_exchange_n(__p, &__old, __v, false, __ATOMIC_RELAXED,                  \
                                       __ATOMIC_RELAXED, scope);                                   \
    return __old;                                                                                  \
  }

// Retries until `next`, an expression in __old and __v, is stored. It compares bits, so a NaN
// does not spin.
#define INTRINSIFY_RETRY(name, cas, T, Bits, next)                                                 \
  INTRINSIFY_ATOMIC T name(T *__p, T __v) {                                                        \
    for (Bits __guess = 0;;) {                                                                     \
      T __old = __builtin_bit_cast(T, __guess);                                                    \
      Bits __seen = cas((Bits *)__p, __guess, __builtin_bit_cast(Bits, (T)(next)));                \
      if (__seen == __guess)                                                                       \
        return __old;                                                                              \
      __guess = __seen;                                                                            \
    }                                                                                              \
  }

#ifdef __SPIRV__ // Floating-point atomics need an extension there.
#define INTRINSIFY_FLOAT_ADD(suffix, T, Bits, scope)                                               \
  INTRINSIFY_RETRY(atomicAdd##suffix, atomicCAS##suffix, T, Bits, __old + __v)
#else
#define INTRINSIFY_FLOAT_ADD(suffix, T, Bits, scope)                                               \
  INTRINSIFY_FETCH(atomicAdd##suffix, fetch_add, T, scope)
#endif

#define INTRINSIFY_ORDER_AND_BITS(suffix, T, scope)                                                \
  INTRINSIFY_FETCH(atomicMin##suffix, fetch_min, T, scope)                                         \
  INTRINSIFY_FETCH(atomicMax##suffix, fetch_max, T, scope)                                         \
  INTRINSIFY_FETCH(atomicAnd##suffix, fetch_and, T, scope)                                         \
  INTRINSIFY_FETCH(atomicOr##suffix, fetch_or, T, scope)                                           \
  INTRINSIFY_FETCH(atomicXor##suffix, fetch_xor, T, scope)

#define INTRINSIFY_INTEGER(suffix, T, scope)                                                       \
  INTRINSIFY_FETCH(atomicAdd##suffix, fetch_add, T, scope)                                         \
  INTRINSIFY_FETCH(atomicSub##suffix, fetch_sub, T, scope)                                         \
  INTRINSIFY_FETCH(atomicExch##suffix, exchange_n, T, scope)                                       \
  INTRINSIFY_CAS(atomicCAS##suffix, T, scope)                                                      \
  INTRINSIFY_ORDER_AND_BITS(suffix, T, scope)

#define INTRINSIFY_SCOPE(suffix, scope)                                                            \
  INTRINSIFY_INTEGER(suffix, int, scope)                                                           \
  INTRINSIFY_INTEGER(suffix, unsigned, scope)                                                      \
  INTRINSIFY_INTEGER(suffix, unsigned long long, scope)                                            \
  INTRINSIFY_ORDER_AND_BITS(suffix, long long, scope)                                              \
  INTRINSIFY_FLOAT_ADD(suffix, float, unsigned, scope)                                             \
  INTRINSIFY_FLOAT_ADD(suffix, double, unsigned long long, scope)                                  \
  INTRINSIFY_RETRY(atomicInc##suffix, atomicCAS##suffix, unsigned, unsigned,                       \
                   __old >= __v ? 0 : __old + 1)                                                   \
  INTRINSIFY_RETRY(atomicDec##suffix, atomicCAS##suffix, unsigned, unsigned,                       \
                   __old == 0 || __old > __v ? __v : __old - 1)                                    \
  INTRINSIFY_ATOMIC float atomicExch##suffix(float *__p, float __v) {                              \
    return __builtin_bit_cast(                                                                     \
        float, atomicExch##suffix((unsigned *)__p, __builtin_bit_cast(unsigned, __v)));            \
  }

INTRINSIFY_SCOPE(, __MEMORY_SCOPE_DEVICE)
INTRINSIFY_SCOPE(_block, __MEMORY_SCOPE_WRKGRP)
INTRINSIFY_SCOPE(_system, __MEMORY_SCOPE_SYSTEM)
INTRINSIFY_CAS(atomicCAS, unsigned short, __MEMORY_SCOPE_DEVICE)
#ifdef __HIP__
INTRINSIFY_INTEGER(, unsigned long, __MEMORY_SCOPE_DEVICE)
#endif

#undef INTRINSIFY_SCOPE
#undef INTRINSIFY_INTEGER
#undef INTRINSIFY_ORDER_AND_BITS
#undef INTRINSIFY_FLOAT_ADD
#undef INTRINSIFY_RETRY
#undef INTRINSIFY_CAS
#undef INTRINSIFY_FETCH
#undef INTRINSIFY_ATOMIC

#if __CUDA_ARCH__ >= 900
__device__ float2 atomicAdd(float2 *, float2), atomicAdd_block(float2 *, float2),
    atomicAdd_system(float2 *, float2);
__device__ float4 atomicAdd(float4 *, float4), atomicAdd_block(float4 *, float4),
    atomicAdd_system(float4 *, float4);
#endif

#include "ordered_atomics.h"

#endif
