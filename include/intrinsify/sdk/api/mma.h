// Generated from rules/ by the build target `generate`. Do not edit.
// clang-format off
#if !defined(INTRINSIFY_DECLARATIONS_ONLY) && !defined(INTRINSIFY_FALLBACKS)
#include "../../device/mma.h"
#endif
#ifndef INTRINSIFY_SDK_API_MMA_H
#define INTRINSIFY_SDK_API_MMA_H
#pragma GCC system_header
#include "mode.h"


#endif
