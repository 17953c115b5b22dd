// Generated from rules/ by the build target `generate`. Do not edit.
// clang-format off
#if !defined(INTRINSIFY_DECLARATIONS_ONLY) && !defined(INTRINSIFY_FALLBACKS)
#include "../../device/ptx.h"
#endif
#ifndef INTRINSIFY_SDK_API_PTX_H
#define INTRINSIFY_SDK_API_PTX_H
#pragma GCC system_header
#include "mode.h"


#endif
