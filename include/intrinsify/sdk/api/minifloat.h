// Generated from rules/ by the build target `generate`. Do not edit.
// clang-format off
#if !defined(INTRINSIFY_DECLARATIONS_ONLY) && !defined(INTRINSIFY_FALLBACKS)
#include "../../device/minifloat.h"
#endif
#ifndef INTRINSIFY_SDK_API_MINIFLOAT_H
#define INTRINSIFY_SDK_API_MINIFLOAT_H
#pragma GCC system_header
#include "mode.h"

INTRINSIFY_API_TEMPLATE INTRINSIFY_API_BOTH unsigned char __nv_cvt_double_to_fp8(double __a, __nv_saturation_t __limit, __nv_fp8_interpretation_t __kind) INTRINSIFY_API_BODY(intrinsify_nv_cvt_double_to_fp8(__a, __limit, __kind))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_BOTH unsigned char __nv_cvt_float_to_fp8(float __a, __nv_saturation_t __limit, __nv_fp8_interpretation_t __kind) INTRINSIFY_API_BODY(intrinsify_nv_cvt_float_to_fp8(__a, __limit, __kind))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_BOTH unsigned char __nv_cvt_halfraw_to_fp8(__half_raw __a, __nv_saturation_t __limit, __nv_fp8_interpretation_t __kind) INTRINSIFY_API_BODY(intrinsify_nv_cvt_halfraw_to_fp8(__a, __limit, __kind))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_BOTH unsigned char __nv_cvt_bfloat16raw_to_fp8(__nv_bfloat16_raw __a, __nv_saturation_t __limit, __nv_fp8_interpretation_t __kind) INTRINSIFY_API_BODY(intrinsify_nv_cvt_bfloat16raw_to_fp8(__a, __limit, __kind))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_BOTH unsigned short __nv_cvt_double2_to_fp8x2(double2 __a, __nv_saturation_t __limit, __nv_fp8_interpretation_t __kind) INTRINSIFY_API_BODY(intrinsify_nv_cvt_double2_to_fp8x2(__a, __limit, __kind))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_BOTH unsigned short __nv_cvt_float2_to_fp8x2(float2 __a, __nv_saturation_t __limit, __nv_fp8_interpretation_t __kind) INTRINSIFY_API_BODY(intrinsify_nv_cvt_float2_to_fp8x2(__a, __limit, __kind))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_BOTH unsigned short __nv_cvt_halfraw2_to_fp8x2(__half2_raw __a, __nv_saturation_t __limit, __nv_fp8_interpretation_t __kind) INTRINSIFY_API_BODY(intrinsify_nv_cvt_halfraw2_to_fp8x2(__a, __limit, __kind))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_BOTH unsigned short __nv_cvt_bfloat16raw2_to_fp8x2(__nv_bfloat162_raw __a, __nv_saturation_t __limit, __nv_fp8_interpretation_t __kind) INTRINSIFY_API_BODY(intrinsify_nv_cvt_bfloat16raw2_to_fp8x2(__a, __limit, __kind))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_BOTH unsigned char __nv_cvt_double_to_fp6(double __a, __nv_fp6_interpretation_t __kind, cudaRoundMode __mode) INTRINSIFY_API_BODY(intrinsify_nv_cvt_double_to_fp6(__a, __kind, __mode))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_BOTH unsigned char __nv_cvt_float_to_fp6(float __a, __nv_fp6_interpretation_t __kind, cudaRoundMode __mode) INTRINSIFY_API_BODY(intrinsify_nv_cvt_float_to_fp6(__a, __kind, __mode))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_BOTH unsigned char __nv_cvt_halfraw_to_fp6(__half_raw __a, __nv_fp6_interpretation_t __kind, cudaRoundMode __mode) INTRINSIFY_API_BODY(intrinsify_nv_cvt_halfraw_to_fp6(__a, __kind, __mode))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_BOTH unsigned char __nv_cvt_bfloat16raw_to_fp6(__nv_bfloat16_raw __a, __nv_fp6_interpretation_t __kind, cudaRoundMode __mode) INTRINSIFY_API_BODY(intrinsify_nv_cvt_bfloat16raw_to_fp6(__a, __kind, __mode))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_BOTH unsigned char __nv_cvt_double_to_fp4(double __a, __nv_fp4_interpretation_t __kind, cudaRoundMode __mode) INTRINSIFY_API_BODY(intrinsify_nv_cvt_double_to_fp4(__a, __kind, __mode))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_BOTH unsigned char __nv_cvt_float_to_fp4(float __a, __nv_fp4_interpretation_t __kind, cudaRoundMode __mode) INTRINSIFY_API_BODY(intrinsify_nv_cvt_float_to_fp4(__a, __kind, __mode))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_BOTH unsigned char __nv_cvt_halfraw_to_fp4(__half_raw __a, __nv_fp4_interpretation_t __kind, cudaRoundMode __mode) INTRINSIFY_API_BODY(intrinsify_nv_cvt_halfraw_to_fp4(__a, __kind, __mode))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_BOTH unsigned char __nv_cvt_bfloat16raw_to_fp4(__nv_bfloat16_raw __a, __nv_fp4_interpretation_t __kind, cudaRoundMode __mode) INTRINSIFY_API_BODY(intrinsify_nv_cvt_bfloat16raw_to_fp4(__a, __kind, __mode))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_BOTH unsigned short __nv_cvt_double2_to_fp6x2(double2 __a, __nv_fp6_interpretation_t __kind, cudaRoundMode __mode) INTRINSIFY_API_BODY(intrinsify_nv_cvt_double2_to_fp6x2(__a, __kind, __mode))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_BOTH unsigned short __nv_cvt_float2_to_fp6x2(float2 __a, __nv_fp6_interpretation_t __kind, cudaRoundMode __mode) INTRINSIFY_API_BODY(intrinsify_nv_cvt_float2_to_fp6x2(__a, __kind, __mode))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_BOTH unsigned short __nv_cvt_halfraw2_to_fp6x2(__half2_raw __a, __nv_fp6_interpretation_t __kind, cudaRoundMode __mode) INTRINSIFY_API_BODY(intrinsify_nv_cvt_halfraw2_to_fp6x2(__a, __kind, __mode))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_BOTH unsigned short __nv_cvt_bfloat16raw2_to_fp6x2(__nv_bfloat162_raw __a, __nv_fp6_interpretation_t __kind, cudaRoundMode __mode) INTRINSIFY_API_BODY(intrinsify_nv_cvt_bfloat16raw2_to_fp6x2(__a, __kind, __mode))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_BOTH unsigned char __nv_cvt_double2_to_fp4x2(double2 __a, __nv_fp4_interpretation_t __kind, cudaRoundMode __mode) INTRINSIFY_API_BODY(intrinsify_nv_cvt_double2_to_fp4x2(__a, __kind, __mode))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_BOTH unsigned char __nv_cvt_float2_to_fp4x2(float2 __a, __nv_fp4_interpretation_t __kind, cudaRoundMode __mode) INTRINSIFY_API_BODY(intrinsify_nv_cvt_float2_to_fp4x2(__a, __kind, __mode))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_BOTH unsigned char __nv_cvt_halfraw2_to_fp4x2(__half2_raw __a, __nv_fp4_interpretation_t __kind, cudaRoundMode __mode) INTRINSIFY_API_BODY(intrinsify_nv_cvt_halfraw2_to_fp4x2(__a, __kind, __mode))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_BOTH unsigned char __nv_cvt_bfloat16raw2_to_fp4x2(__nv_bfloat162_raw __a, __nv_fp4_interpretation_t __kind, cudaRoundMode __mode) INTRINSIFY_API_BODY(intrinsify_nv_cvt_bfloat16raw2_to_fp4x2(__a, __kind, __mode))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_BOTH __half_raw __nv_cvt_fp8_to_halfraw(unsigned char __a, __nv_fp8_interpretation_t __kind) INTRINSIFY_API_BODY(intrinsify_nv_cvt_fp8_to_halfraw(__a, __kind))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_BOTH __half_raw __nv_cvt_fp6_to_halfraw(unsigned char __a, __nv_fp6_interpretation_t __kind) INTRINSIFY_API_BODY(intrinsify_nv_cvt_fp6_to_halfraw(__a, __kind))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_BOTH __half_raw __nv_cvt_fp4_to_halfraw(unsigned char __a, __nv_fp4_interpretation_t __kind) INTRINSIFY_API_BODY(intrinsify_nv_cvt_fp4_to_halfraw(__a, __kind))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_BOTH __half2_raw __nv_cvt_fp8x2_to_halfraw2(unsigned short __a, __nv_fp8_interpretation_t __kind) INTRINSIFY_API_BODY(intrinsify_nv_cvt_fp8x2_to_halfraw2(__a, __kind))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_BOTH __half2_raw __nv_cvt_fp6x2_to_halfraw2(unsigned short __a, __nv_fp6_interpretation_t __kind) INTRINSIFY_API_BODY(intrinsify_nv_cvt_fp6x2_to_halfraw2(__a, __kind))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_BOTH __half2_raw __nv_cvt_fp4x2_to_halfraw2(unsigned char __a, __nv_fp4_interpretation_t __kind) INTRINSIFY_API_BODY(intrinsify_nv_cvt_fp4x2_to_halfraw2(__a, __kind))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_BOTH unsigned char __nv_cvt_double_to_e8m0(double __a, __nv_saturation_t __limit, cudaRoundMode __mode) INTRINSIFY_API_BODY(intrinsify_nv_cvt_double_to_e8m0(__a, __limit, __mode))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_BOTH unsigned char __nv_cvt_float_to_e8m0(float __a, __nv_saturation_t __limit, cudaRoundMode __mode) INTRINSIFY_API_BODY(intrinsify_nv_cvt_float_to_e8m0(__a, __limit, __mode))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_BOTH unsigned char __nv_cvt_bfloat16raw_to_e8m0(__nv_bfloat16_raw __a, __nv_saturation_t __limit, cudaRoundMode __mode) INTRINSIFY_API_BODY(intrinsify_nv_cvt_bfloat16raw_to_e8m0(__a, __limit, __mode))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_BOTH unsigned short __nv_cvt_double2_to_e8m0x2(double2 __a, __nv_saturation_t __limit, cudaRoundMode __mode) INTRINSIFY_API_BODY(intrinsify_nv_cvt_double2_to_e8m0x2(__a, __limit, __mode))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_BOTH unsigned short __nv_cvt_float2_to_e8m0x2(float2 __a, __nv_saturation_t __limit, cudaRoundMode __mode) INTRINSIFY_API_BODY(intrinsify_nv_cvt_float2_to_e8m0x2(__a, __limit, __mode))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_BOTH unsigned short __nv_cvt_bfloat162raw_to_e8m0x2(__nv_bfloat162_raw __a, __nv_saturation_t __limit, cudaRoundMode __mode) INTRINSIFY_API_BODY(intrinsify_nv_cvt_bfloat162raw_to_e8m0x2(__a, __limit, __mode))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_BOTH __nv_bfloat16_raw __nv_cvt_e8m0_to_bf16raw(unsigned char __a) INTRINSIFY_API_BODY(intrinsify_nv_cvt_e8m0_to_bf16raw(__a))
INTRINSIFY_API_TEMPLATE INTRINSIFY_API_BOTH __nv_bfloat162_raw __nv_cvt_e8m0x2_to_bf162raw(unsigned short __a) INTRINSIFY_API_BODY(intrinsify_nv_cvt_e8m0x2_to_bf162raw(__a))

#endif
