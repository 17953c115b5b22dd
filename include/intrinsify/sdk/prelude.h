// What nvcc and hipcc make visible without an #include. Force-include this file.
//
// The headers in this directory stand in for the CUDA and HIP SDKs. They define only what is
// simple on every back end. The rest is declared: a link error is better than a wrong result.
//
//   api/       the intrinsics, generated from the tables
//   implicit/  the parts of this prelude; every parse pays for them
//   common/    what CUDA and HIP, or half and bfloat16, have in common
//
// Users' macros are live in here, so parameters are unnamed or have reserved names.
#ifndef INTRINSIFY_SDK_PRELUDE_H
#define INTRINSIFY_SDK_PRELUDE_H

// Clang lets device overloads stand beside constexpr library functions only in system headers.
#pragma clang system_header

// nvcc accepts both, where Clang stops with an error.
#pragma clang diagnostic ignored "-Wregister"
#pragma clang diagnostic ignored "-Wc++11-narrowing"

#include "implicit/keywords.h"

// The C++ library imports names with `using ::name`, which sees only earlier overloads.
#include "implicit/libc.h"
#include "math_api.h"

#include <assert.h>
#include <cmath>
#include <cstdlib>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <new>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <utility>

#include "implicit/vectors.h"

#include "implicit/atomics.h"
#include "implicit/memory.h"
#include "implicit/min_max.h"
#include "implicit/runtime.h"
#include "implicit/textures.h"
#include "implicit/threads.h"
#include "implicit/warp.h"

#include "api/integer.h"
#include "api/memory.h"
#include "api/rounding.h"
#include "api/simd.h"
#include "api/warp.h"

#endif
