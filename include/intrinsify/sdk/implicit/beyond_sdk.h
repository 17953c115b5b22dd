// What CUDA code may use and the SDK's headers, as Clang reads them, may lack. Only our own parse
// reads this file. As templates, these declarations yield to any that the SDK has.
#ifndef INTRINSIFY_SDK_IMPLICIT_BEYOND_SDK_H
#define INTRINSIFY_SDK_IMPLICIT_BEYOND_SDK_H
#define INTRINSIFY_FALLBACKS

#include "../api/integer.h"
#include "../api/memory.h"
#include "../api/rounding.h"
#include "../api/simd.h"
#include "../api/warp.h"

#ifdef __HIP__
// hipify leaves the names that HIP lacks as they are.
struct __half;
struct __half2;
struct __hip_bfloat16;
struct __hip_bfloat162;
#define __nv_bfloat16 __hip_bfloat16
#define __nv_bfloat162 __hip_bfloat162
#include "../api/bfloat16.h"
#include "../api/half.h"
#undef __nv_bfloat162
#undef __nv_bfloat16
#include "masked_warp.h"
// HIP's two overloads are ambiguous for any other type.
template <class _Tp> __attribute__((device)) int __ffsll(_Tp);
#else
#ifndef __CUDACC_VER_MAJOR__
#define __CUDACC_VER_MAJOR__ (CUDART_VERSION / 1000)
#define __CUDACC_VER_MINOR__ (CUDART_VERSION % 1000 / 10)
#endif

// Clang's wrapper leaves it empty, which `#if` does not take.
#undef __CUDACC__
#define __CUDACC__ 1

// It also takes min and max away from the host.
#include "min_max.h"
template <class = void> float min(float, float);
template <class = void> float max(float, float);
template <class = void> double min(double, double);
template <class = void> double max(double, double);

#include "ordered_atomics.h"

// Clang has no managed variables in CUDA mode.
#undef __managed__
#define __managed__ __attribute__((device))

// nvcc includes these.
#include <assert.h>
#include <math.h>
#include <new>
#include <stdint.h>
#include <stdio.h>
#include <time.h>
#endif

#undef INTRINSIFY_FALLBACKS
#endif
