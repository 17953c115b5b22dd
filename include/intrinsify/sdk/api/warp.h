// Generated from rules/ by the build target `generate`. Do not edit.
// clang-format off
#if !defined(INTRINSIFY_DECLARATIONS_ONLY) && !defined(INTRINSIFY_FALLBACKS)
#include "../../device/warp.h"
#endif
#ifndef INTRINSIFY_SDK_API_WARP_H
#define INTRINSIFY_SDK_API_WARP_H
#pragma GCC system_header
#include "mode.h"

INTRINSIFY_API_TEMPLATE INTRINSIFY_API_DEVICE int __shfl_sync(unsigned int __members, int __value, int __lane, int __width = 32) INTRINSIFY_API_BODY(intrinsify_shfl_sync(__members, __value, __lane, __width))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_DEVICE unsigned int __shfl_sync(unsigned int __members, unsigned int __value, int __lane, int __width = 32) INTRINSIFY_API_BODY(intrinsify_shfl_sync(__members, __value, __lane, __width))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_DEVICE long __shfl_sync(unsigned int __members, long __value, int __lane, int __width = 32) INTRINSIFY_API_BODY(intrinsify_shfl_sync(__members, __value, __lane, __width))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_DEVICE unsigned long __shfl_sync(unsigned int __members, unsigned long __value, int __lane, int __width = 32) INTRINSIFY_API_BODY(intrinsify_shfl_sync(__members, __value, __lane, __width))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_DEVICE long long __shfl_sync(unsigned int __members, long long __value, int __lane, int __width = 32) INTRINSIFY_API_BODY(intrinsify_shfl_sync(__members, __value, __lane, __width))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_DEVICE unsigned long long __shfl_sync(unsigned int __members, unsigned long long __value, int __lane, int __width = 32) INTRINSIFY_API_BODY(intrinsify_shfl_sync(__members, __value, __lane, __width))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_DEVICE float __shfl_sync(unsigned int __members, float __value, int __lane, int __width = 32) INTRINSIFY_API_BODY(intrinsify_shfl_sync(__members, __value, __lane, __width))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_DEVICE double __shfl_sync(unsigned int __members, double __value, int __lane, int __width = 32) INTRINSIFY_API_BODY(intrinsify_shfl_sync(__members, __value, __lane, __width))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_DEVICE int __shfl_up_sync(unsigned int __members, int __value, unsigned int __lane, int __width = 32) INTRINSIFY_API_BODY(intrinsify_shfl_up_sync(__members, __value, __lane, __width))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_DEVICE unsigned int __shfl_up_sync(unsigned int __members, unsigned int __value, unsigned int __lane, int __width = 32) INTRINSIFY_API_BODY(intrinsify_shfl_up_sync(__members, __value, __lane, __width))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_DEVICE long __shfl_up_sync(unsigned int __members, long __value, unsigned int __lane, int __width = 32) INTRINSIFY_API_BODY(intrinsify_shfl_up_sync(__members, __value, __lane, __width))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_DEVICE unsigned long __shfl_up_sync(unsigned int __members, unsigned long __value, unsigned int __lane, int __width = 32) INTRINSIFY_API_BODY(intrinsify_shfl_up_sync(__members, __value, __lane, __width))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_DEVICE long long __shfl_up_sync(unsigned int __members, long long __value, unsigned int __lane, int __width = 32) INTRINSIFY_API_BODY(intrinsify_shfl_up_sync(__members, __value, __lane, __width))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_DEVICE unsigned long long __shfl_up_sync(unsigned int __members, unsigned long long __value, unsigned int __lane, int __width = 32) INTRINSIFY_API_BODY(intrinsify_shfl_up_sync(__members, __value, __lane, __width))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_DEVICE float __shfl_up_sync(unsigned int __members, float __value, unsigned int __lane, int __width = 32) INTRINSIFY_API_BODY(intrinsify_shfl_up_sync(__members, __value, __lane, __width))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_DEVICE double __shfl_up_sync(unsigned int __members, double __value, unsigned int __lane, int __width = 32) INTRINSIFY_API_BODY(intrinsify_shfl_up_sync(__members, __value, __lane, __width))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_DEVICE int __shfl_down_sync(unsigned int __members, int __value, unsigned int __lane, int __width = 32) INTRINSIFY_API_BODY(intrinsify_shfl_down_sync(__members, __value, __lane, __width))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_DEVICE unsigned int __shfl_down_sync(unsigned int __members, unsigned int __value, unsigned int __lane, int __width = 32) INTRINSIFY_API_BODY(intrinsify_shfl_down_sync(__members, __value, __lane, __width))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_DEVICE long __shfl_down_sync(unsigned int __members, long __value, unsigned int __lane, int __width = 32) INTRINSIFY_API_BODY(intrinsify_shfl_down_sync(__members, __value, __lane, __width))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_DEVICE unsigned long __shfl_down_sync(unsigned int __members, unsigned long __value, unsigned int __lane, int __width = 32) INTRINSIFY_API_BODY(intrinsify_shfl_down_sync(__members, __value, __lane, __width))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_DEVICE long long __shfl_down_sync(unsigned int __members, long long __value, unsigned int __lane, int __width = 32) INTRINSIFY_API_BODY(intrinsify_shfl_down_sync(__members, __value, __lane, __width))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_DEVICE unsigned long long __shfl_down_sync(unsigned int __members, unsigned long long __value, unsigned int __lane, int __width = 32) INTRINSIFY_API_BODY(intrinsify_shfl_down_sync(__members, __value, __lane, __width))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_DEVICE float __shfl_down_sync(unsigned int __members, float __value, unsigned int __lane, int __width = 32) INTRINSIFY_API_BODY(intrinsify_shfl_down_sync(__members, __value, __lane, __width))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_DEVICE double __shfl_down_sync(unsigned int __members, double __value, unsigned int __lane, int __width = 32) INTRINSIFY_API_BODY(intrinsify_shfl_down_sync(__members, __value, __lane, __width))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_DEVICE int __shfl_xor_sync(unsigned int __members, int __value, int __lane, int __width = 32) INTRINSIFY_API_BODY(intrinsify_shfl_xor_sync(__members, __value, __lane, __width))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_DEVICE unsigned int __shfl_xor_sync(unsigned int __members, unsigned int __value, int __lane, int __width = 32) INTRINSIFY_API_BODY(intrinsify_shfl_xor_sync(__members, __value, __lane, __width))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_DEVICE long __shfl_xor_sync(unsigned int __members, long __value, int __lane, int __width = 32) INTRINSIFY_API_BODY(intrinsify_shfl_xor_sync(__members, __value, __lane, __width))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_DEVICE unsigned long __shfl_xor_sync(unsigned int __members, unsigned long __value, int __lane, int __width = 32) INTRINSIFY_API_BODY(intrinsify_shfl_xor_sync(__members, __value, __lane, __width))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_DEVICE long long __shfl_xor_sync(unsigned int __members, long long __value, int __lane, int __width = 32) INTRINSIFY_API_BODY(intrinsify_shfl_xor_sync(__members, __value, __lane, __width))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_DEVICE unsigned long long __shfl_xor_sync(unsigned int __members, unsigned long long __value, int __lane, int __width = 32) INTRINSIFY_API_BODY(intrinsify_shfl_xor_sync(__members, __value, __lane, __width))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_DEVICE float __shfl_xor_sync(unsigned int __members, float __value, int __lane, int __width = 32) INTRINSIFY_API_BODY(intrinsify_shfl_xor_sync(__members, __value, __lane, __width))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_DEVICE double __shfl_xor_sync(unsigned int __members, double __value, int __lane, int __width = 32) INTRINSIFY_API_BODY(intrinsify_shfl_xor_sync(__members, __value, __lane, __width))

#endif
