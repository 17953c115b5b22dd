// Device functions that CUDA has with no #include, and HIP lacks. As templates, they yield to those
// of a later HIP, and to the user's own.
#pragma once
#pragma GCC system_header

#ifdef __HIP__
#include "vendor/runtime.h"

#ifdef INTRINSIFY_HIP_HEADERS
#include "../sdk/implicit/ordered_atomics.h"

#define INTRINSIFY_MISSING template <class = void> __device__ __forceinline__
#include "../sdk/implicit/atomics.h"

INTRINSIFY_MISSING void __trap() { __builtin_trap(); }
#else
// The stand-ins only declare the rest.
#define INTRINSIFY_MISSING __device__ __forceinline__
#endif

#ifndef INTRINSIFY_DECLARATIONS_ONLY
INTRINSIFY_MISSING void __brkpt() { __builtin_debugtrap(); }
INTRINSIFY_MISSING void __prof_trigger(int) {}

/// CUDA may sleep for any time from none to twice as long.
INTRINSIFY_MISSING void __nanosleep(unsigned __time) {
#ifdef __AMDGCN__
  for (; __time >= 128; __time -= 128)
    __builtin_amdgcn_s_sleep(2);
#endif
}

// Here a kernel starts only once the one before it has ended.
INTRINSIFY_MISSING void cudaGridDependencySynchronize() {}
INTRINSIFY_MISSING void cudaTriggerProgrammaticLaunchCompletion() {}

#if defined(__AMDGCN__) || !defined(__HIP_DEVICE_COMPILE__)
#ifdef __AMDGCN__
#define INTRINSIFY_IS_IN(space)                                                                    \
  __builtin_amdgcn_is_##space((const __attribute__((address_space(0))) void *)__place)
#else
#define INTRINSIFY_IS_IN(space) 0
#endif
INTRINSIFY_MISSING unsigned __isShared(const void *__place) { return INTRINSIFY_IS_IN(shared); }
INTRINSIFY_MISSING unsigned __isCtaShared(const void *__place) { return INTRINSIFY_IS_IN(shared); }
INTRINSIFY_MISSING unsigned __isLocal(const void *__place) { return INTRINSIFY_IS_IN(private); }
#undef INTRINSIFY_IS_IN
#endif
#endif

#undef INTRINSIFY_MISSING
#endif
