// Generated from rules/ by the build target `generate`. Do not edit.
// clang-format off
#ifdef __cplusplus
#include "detail/ptx.h"
#ifndef INTRINSIFY_DEVICE_PTX_H
#define INTRINSIFY_DEVICE_PTX_H
#pragma GCC system_header

#ifdef INTRINSIFY_DEVICE
template <class = void> INTRINSIFY_DEVICE unsigned short intrinsify_ptx_mov_16(unsigned short __a) { return __a; }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_mov_32(unsigned int __a) { return __a; }
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_ptx_mov_64(unsigned long long __a) { return __a; }
template <class = void> INTRINSIFY_DEVICE unsigned short intrinsify_ptx_selp_16(unsigned short __a, unsigned short __b, bool __first) { return __first ? __a : __b; }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_selp_32(unsigned int __a, unsigned int __b, bool __first) { return __first ? __a : __b; }
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_ptx_selp_64(unsigned long long __a, unsigned long long __b, bool __first) { return __first ? __a : __b; }
template <class = void> INTRINSIFY_DEVICE unsigned short intrinsify_ptx_add_16(unsigned short __a, unsigned short __b) { return (__a + 0u) + __b; }
template <class = void> INTRINSIFY_DEVICE unsigned short intrinsify_ptx_sub_16(unsigned short __a, unsigned short __b) { return (__a + 0u) - __b; }
template <class = void> INTRINSIFY_DEVICE unsigned short intrinsify_ptx_mul_16(unsigned short __a, unsigned short __b) { return (__a + 0u) * __b; }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_add_32(unsigned int __a, unsigned int __b) { return (__a + 0u) + __b; }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_sub_32(unsigned int __a, unsigned int __b) { return (__a + 0u) - __b; }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_mul_32(unsigned int __a, unsigned int __b) { return (__a + 0u) * __b; }
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_ptx_add_64(unsigned long long __a, unsigned long long __b) { return (__a + 0u) + __b; }
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_ptx_sub_64(unsigned long long __a, unsigned long long __b) { return (__a + 0u) - __b; }
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_ptx_mul_64(unsigned long long __a, unsigned long long __b) { return (__a + 0u) * __b; }
template <class = void> INTRINSIFY_DEVICE unsigned short intrinsify_ptx_mad_16(unsigned short __a, unsigned short __b, unsigned short __c) { return (__a + 0u) * __b + __c; }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_mad_32(unsigned int __a, unsigned int __b, unsigned int __c) { return (__a + 0u) * __b + __c; }
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_ptx_mad_64(unsigned long long __a, unsigned long long __b, unsigned long long __c) { return (__a + 0u) * __b + __c; }
template <class = void> INTRINSIFY_DEVICE unsigned short intrinsify_ptx_neg_16(unsigned short __a) { return 0 - __a; }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_neg_32(unsigned int __a) { return 0 - __a; }
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_ptx_neg_64(unsigned long long __a) { return 0 - __a; }
template <class = void> INTRINSIFY_DEVICE unsigned short intrinsify_ptx_abs_16(unsigned short __a) { return intrinsify::detail::hasSignBit(__a) ? 0 - __a : __a; }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_abs_32(unsigned int __a) { return intrinsify::detail::hasSignBit(__a) ? 0 - __a : __a; }
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_ptx_abs_64(unsigned long long __a) { return intrinsify::detail::hasSignBit(__a) ? 0 - __a : __a; }
template <class = void> INTRINSIFY_DEVICE int intrinsify_ptx_mad_hi_s32(int __a, int __b, unsigned int __c) { return ((unsigned long long)__a * __b >> 32) + __c; }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_mad_hi_u32(unsigned int __a, unsigned int __b, unsigned int __c) { return ((unsigned long long)__a * __b >> 32) + __c; }
template <class = void> INTRINSIFY_DEVICE int intrinsify_ptx_mul_wide_s16(short __a, short __b) { return (int)__a * __b; }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_mul_wide_u16(unsigned short __a, unsigned short __b) { return (unsigned)__a * __b; }
template <class = void> INTRINSIFY_DEVICE long long intrinsify_ptx_mul_wide_s32(int __a, int __b) { return (long long)__a * __b; }
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_ptx_mul_wide_u32(unsigned int __a, unsigned int __b) { return (unsigned long long)__a * __b; }
template <class = void> INTRINSIFY_DEVICE int intrinsify_ptx_mad_wide_s16(short __a, short __b, int __c) { return intrinsify::detail::bitsOf((int)__a * __b) + __c; }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_mad_wide_u16(unsigned short __a, unsigned short __b, unsigned int __c) { return intrinsify::detail::bitsOf((unsigned)__a * __b) + __c; }
template <class = void> INTRINSIFY_DEVICE long long intrinsify_ptx_mad_wide_s32(int __a, int __b, long long __c) { return intrinsify::detail::bitsOf((long long)__a * __b) + __c; }
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_ptx_mad_wide_u32(unsigned int __a, unsigned int __b, unsigned long long __c) { return intrinsify::detail::bitsOf((unsigned long long)__a * __b) + __c; }
template <class = void> INTRINSIFY_DEVICE short intrinsify_ptx_min_s16(short __a, short __b) { return intrinsify::detail::smallerOf(__a, __b); }
template <class = void> INTRINSIFY_DEVICE short intrinsify_ptx_max_s16(short __a, short __b) { return intrinsify::detail::largerOf(__a, __b); }
template <class = void> INTRINSIFY_DEVICE unsigned short intrinsify_ptx_min_u16(unsigned short __a, unsigned short __b) { return intrinsify::detail::smallerOf(__a, __b); }
template <class = void> INTRINSIFY_DEVICE unsigned short intrinsify_ptx_max_u16(unsigned short __a, unsigned short __b) { return intrinsify::detail::largerOf(__a, __b); }
template <class = void> INTRINSIFY_DEVICE int intrinsify_ptx_min_s32(int __a, int __b) { return intrinsify::detail::smallerOf(__a, __b); }
template <class = void> INTRINSIFY_DEVICE int intrinsify_ptx_max_s32(int __a, int __b) { return intrinsify::detail::largerOf(__a, __b); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_min_u32(unsigned int __a, unsigned int __b) { return intrinsify::detail::smallerOf(__a, __b); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_max_u32(unsigned int __a, unsigned int __b) { return intrinsify::detail::largerOf(__a, __b); }
template <class = void> INTRINSIFY_DEVICE long long intrinsify_ptx_min_s64(long long __a, long long __b) { return intrinsify::detail::smallerOf(__a, __b); }
template <class = void> INTRINSIFY_DEVICE long long intrinsify_ptx_max_s64(long long __a, long long __b) { return intrinsify::detail::largerOf(__a, __b); }
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_ptx_min_u64(unsigned long long __a, unsigned long long __b) { return intrinsify::detail::smallerOf(__a, __b); }
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_ptx_max_u64(unsigned long long __a, unsigned long long __b) { return intrinsify::detail::largerOf(__a, __b); }
template <class = void> INTRINSIFY_DEVICE short intrinsify_ptx_div_s16(short __a, short __b) { return __b == 0 ? -1 : __b < 0 && __b == -1 ? 0 - intrinsify::detail::bitsOf(__a) : __a / __b; }
template <class = void> INTRINSIFY_DEVICE unsigned short intrinsify_ptx_div_u16(unsigned short __a, unsigned short __b) { return __b == 0 ? -1 : __b < 0 && __b == -1 ? 0 - intrinsify::detail::bitsOf(__a) : __a / __b; }
template <class = void> INTRINSIFY_DEVICE int intrinsify_ptx_div_s32(int __a, int __b) { return __b == 0 ? -1 : __b < 0 && __b == -1 ? 0 - intrinsify::detail::bitsOf(__a) : __a / __b; }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_div_u32(unsigned int __a, unsigned int __b) { return __b == 0 ? -1 : __b < 0 && __b == -1 ? 0 - intrinsify::detail::bitsOf(__a) : __a / __b; }
template <class = void> INTRINSIFY_DEVICE long long intrinsify_ptx_div_s64(long long __a, long long __b) { return __b == 0 ? -1 : __b < 0 && __b == -1 ? 0 - intrinsify::detail::bitsOf(__a) : __a / __b; }
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_ptx_div_u64(unsigned long long __a, unsigned long long __b) { return __b == 0 ? -1 : __b < 0 && __b == -1 ? 0 - intrinsify::detail::bitsOf(__a) : __a / __b; }
template <class = void> INTRINSIFY_DEVICE short intrinsify_ptx_rem_s16(short __a, short __b) { return __b == 0 ? -1 : __b < 0 && __b == -1 ? 0 : __a % __b; }
template <class = void> INTRINSIFY_DEVICE unsigned short intrinsify_ptx_rem_u16(unsigned short __a, unsigned short __b) { return __b == 0 ? -1 : __b < 0 && __b == -1 ? 0 : __a % __b; }
template <class = void> INTRINSIFY_DEVICE int intrinsify_ptx_rem_s32(int __a, int __b) { return __b == 0 ? -1 : __b < 0 && __b == -1 ? 0 : __a % __b; }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_rem_u32(unsigned int __a, unsigned int __b) { return __b == 0 ? -1 : __b < 0 && __b == -1 ? 0 : __a % __b; }
template <class = void> INTRINSIFY_DEVICE long long intrinsify_ptx_rem_s64(long long __a, long long __b) { return __b == 0 ? -1 : __b < 0 && __b == -1 ? 0 : __a % __b; }
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_ptx_rem_u64(unsigned long long __a, unsigned long long __b) { return __b == 0 ? -1 : __b < 0 && __b == -1 ? 0 : __a % __b; }
template <class = void> INTRINSIFY_DEVICE signed char intrinsify_ptx_cvt_s8_s8(signed char __a) { return (signed char)__a; }
template <class = void> INTRINSIFY_DEVICE signed char intrinsify_ptx_cvt_s8_u8(unsigned char __a) { return (signed char)__a; }
template <class = void> INTRINSIFY_DEVICE signed char intrinsify_ptx_cvt_s8_s16(short __a) { return (signed char)__a; }
template <class = void> INTRINSIFY_DEVICE signed char intrinsify_ptx_cvt_s8_u16(unsigned short __a) { return (signed char)__a; }
template <class = void> INTRINSIFY_DEVICE signed char intrinsify_ptx_cvt_s8_s32(int __a) { return (signed char)__a; }
template <class = void> INTRINSIFY_DEVICE signed char intrinsify_ptx_cvt_s8_u32(unsigned int __a) { return (signed char)__a; }
template <class = void> INTRINSIFY_DEVICE signed char intrinsify_ptx_cvt_s8_s64(long long __a) { return (signed char)__a; }
template <class = void> INTRINSIFY_DEVICE signed char intrinsify_ptx_cvt_s8_u64(unsigned long long __a) { return (signed char)__a; }
template <class = void> INTRINSIFY_DEVICE unsigned char intrinsify_ptx_cvt_u8_s8(signed char __a) { return (unsigned char)__a; }
template <class = void> INTRINSIFY_DEVICE unsigned char intrinsify_ptx_cvt_u8_u8(unsigned char __a) { return (unsigned char)__a; }
template <class = void> INTRINSIFY_DEVICE unsigned char intrinsify_ptx_cvt_u8_s16(short __a) { return (unsigned char)__a; }
template <class = void> INTRINSIFY_DEVICE unsigned char intrinsify_ptx_cvt_u8_u16(unsigned short __a) { return (unsigned char)__a; }
template <class = void> INTRINSIFY_DEVICE unsigned char intrinsify_ptx_cvt_u8_s32(int __a) { return (unsigned char)__a; }
template <class = void> INTRINSIFY_DEVICE unsigned char intrinsify_ptx_cvt_u8_u32(unsigned int __a) { return (unsigned char)__a; }
template <class = void> INTRINSIFY_DEVICE unsigned char intrinsify_ptx_cvt_u8_s64(long long __a) { return (unsigned char)__a; }
template <class = void> INTRINSIFY_DEVICE unsigned char intrinsify_ptx_cvt_u8_u64(unsigned long long __a) { return (unsigned char)__a; }
template <class = void> INTRINSIFY_DEVICE short intrinsify_ptx_cvt_s16_s8(signed char __a) { return (short)__a; }
template <class = void> INTRINSIFY_DEVICE short intrinsify_ptx_cvt_s16_u8(unsigned char __a) { return (short)__a; }
template <class = void> INTRINSIFY_DEVICE short intrinsify_ptx_cvt_s16_s16(short __a) { return (short)__a; }
template <class = void> INTRINSIFY_DEVICE short intrinsify_ptx_cvt_s16_u16(unsigned short __a) { return (short)__a; }
template <class = void> INTRINSIFY_DEVICE short intrinsify_ptx_cvt_s16_s32(int __a) { return (short)__a; }
template <class = void> INTRINSIFY_DEVICE short intrinsify_ptx_cvt_s16_u32(unsigned int __a) { return (short)__a; }
template <class = void> INTRINSIFY_DEVICE short intrinsify_ptx_cvt_s16_s64(long long __a) { return (short)__a; }
template <class = void> INTRINSIFY_DEVICE short intrinsify_ptx_cvt_s16_u64(unsigned long long __a) { return (short)__a; }
template <class = void> INTRINSIFY_DEVICE unsigned short intrinsify_ptx_cvt_u16_s8(signed char __a) { return (unsigned short)__a; }
template <class = void> INTRINSIFY_DEVICE unsigned short intrinsify_ptx_cvt_u16_u8(unsigned char __a) { return (unsigned short)__a; }
template <class = void> INTRINSIFY_DEVICE unsigned short intrinsify_ptx_cvt_u16_s16(short __a) { return (unsigned short)__a; }
template <class = void> INTRINSIFY_DEVICE unsigned short intrinsify_ptx_cvt_u16_u16(unsigned short __a) { return (unsigned short)__a; }
template <class = void> INTRINSIFY_DEVICE unsigned short intrinsify_ptx_cvt_u16_s32(int __a) { return (unsigned short)__a; }
template <class = void> INTRINSIFY_DEVICE unsigned short intrinsify_ptx_cvt_u16_u32(unsigned int __a) { return (unsigned short)__a; }
template <class = void> INTRINSIFY_DEVICE unsigned short intrinsify_ptx_cvt_u16_s64(long long __a) { return (unsigned short)__a; }
template <class = void> INTRINSIFY_DEVICE unsigned short intrinsify_ptx_cvt_u16_u64(unsigned long long __a) { return (unsigned short)__a; }
template <class = void> INTRINSIFY_DEVICE int intrinsify_ptx_cvt_s32_s8(signed char __a) { return (int)__a; }
template <class = void> INTRINSIFY_DEVICE int intrinsify_ptx_cvt_s32_u8(unsigned char __a) { return (int)__a; }
template <class = void> INTRINSIFY_DEVICE int intrinsify_ptx_cvt_s32_s16(short __a) { return (int)__a; }
template <class = void> INTRINSIFY_DEVICE int intrinsify_ptx_cvt_s32_u16(unsigned short __a) { return (int)__a; }
template <class = void> INTRINSIFY_DEVICE int intrinsify_ptx_cvt_s32_s32(int __a) { return (int)__a; }
template <class = void> INTRINSIFY_DEVICE int intrinsify_ptx_cvt_s32_u32(unsigned int __a) { return (int)__a; }
template <class = void> INTRINSIFY_DEVICE int intrinsify_ptx_cvt_s32_s64(long long __a) { return (int)__a; }
template <class = void> INTRINSIFY_DEVICE int intrinsify_ptx_cvt_s32_u64(unsigned long long __a) { return (int)__a; }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_cvt_u32_s8(signed char __a) { return (unsigned)__a; }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_cvt_u32_u8(unsigned char __a) { return (unsigned)__a; }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_cvt_u32_s16(short __a) { return (unsigned)__a; }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_cvt_u32_u16(unsigned short __a) { return (unsigned)__a; }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_cvt_u32_s32(int __a) { return (unsigned)__a; }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_cvt_u32_u32(unsigned int __a) { return (unsigned)__a; }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_cvt_u32_s64(long long __a) { return (unsigned)__a; }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_cvt_u32_u64(unsigned long long __a) { return (unsigned)__a; }
template <class = void> INTRINSIFY_DEVICE long long intrinsify_ptx_cvt_s64_s8(signed char __a) { return (long long)__a; }
template <class = void> INTRINSIFY_DEVICE long long intrinsify_ptx_cvt_s64_u8(unsigned char __a) { return (long long)__a; }
template <class = void> INTRINSIFY_DEVICE long long intrinsify_ptx_cvt_s64_s16(short __a) { return (long long)__a; }
template <class = void> INTRINSIFY_DEVICE long long intrinsify_ptx_cvt_s64_u16(unsigned short __a) { return (long long)__a; }
template <class = void> INTRINSIFY_DEVICE long long intrinsify_ptx_cvt_s64_s32(int __a) { return (long long)__a; }
template <class = void> INTRINSIFY_DEVICE long long intrinsify_ptx_cvt_s64_u32(unsigned int __a) { return (long long)__a; }
template <class = void> INTRINSIFY_DEVICE long long intrinsify_ptx_cvt_s64_s64(long long __a) { return (long long)__a; }
template <class = void> INTRINSIFY_DEVICE long long intrinsify_ptx_cvt_s64_u64(unsigned long long __a) { return (long long)__a; }
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_ptx_cvt_u64_s8(signed char __a) { return (unsigned long long)__a; }
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_ptx_cvt_u64_u8(unsigned char __a) { return (unsigned long long)__a; }
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_ptx_cvt_u64_s16(short __a) { return (unsigned long long)__a; }
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_ptx_cvt_u64_u16(unsigned short __a) { return (unsigned long long)__a; }
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_ptx_cvt_u64_s32(int __a) { return (unsigned long long)__a; }
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_ptx_cvt_u64_u32(unsigned int __a) { return (unsigned long long)__a; }
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_ptx_cvt_u64_s64(long long __a) { return (unsigned long long)__a; }
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_ptx_cvt_u64_u64(unsigned long long __a) { return (unsigned long long)__a; }
template <class = void> INTRINSIFY_DEVICE unsigned short intrinsify_ptx_and_16(unsigned short __a, unsigned short __b) { return __a & __b; }
template <class = void> INTRINSIFY_DEVICE unsigned short intrinsify_ptx_or_16(unsigned short __a, unsigned short __b) { return __a | __b; }
template <class = void> INTRINSIFY_DEVICE unsigned short intrinsify_ptx_xor_16(unsigned short __a, unsigned short __b) { return __a ^ __b; }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_and_32(unsigned int __a, unsigned int __b) { return __a & __b; }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_or_32(unsigned int __a, unsigned int __b) { return __a | __b; }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_xor_32(unsigned int __a, unsigned int __b) { return __a ^ __b; }
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_ptx_and_64(unsigned long long __a, unsigned long long __b) { return __a & __b; }
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_ptx_or_64(unsigned long long __a, unsigned long long __b) { return __a | __b; }
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_ptx_xor_64(unsigned long long __a, unsigned long long __b) { return __a ^ __b; }
template <class = void> INTRINSIFY_DEVICE unsigned short intrinsify_ptx_not_16(unsigned short __a) { return ~__a; }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_not_32(unsigned int __a) { return ~__a; }
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_ptx_not_64(unsigned long long __a) { return ~__a; }
template <class = void> INTRINSIFY_DEVICE unsigned short intrinsify_ptx_shl_16(unsigned short __a, unsigned int __count) { return __count < 16 ? __a << __count : 0; }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_shl_32(unsigned int __a, unsigned int __count) { return __count < 32 ? __a << __count : 0; }
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_ptx_shl_64(unsigned long long __a, unsigned int __count) { return __count < 64 ? __a << __count : 0; }
template <class = void> INTRINSIFY_DEVICE short intrinsify_ptx_shr_s16(short __a, unsigned int __count) { return intrinsify::detail::shiftedRight(__a, __count); }
template <class = void> INTRINSIFY_DEVICE unsigned short intrinsify_ptx_shr_u16(unsigned short __a, unsigned int __count) { return intrinsify::detail::shiftedRight(__a, __count); }
template <class = void> INTRINSIFY_DEVICE int intrinsify_ptx_shr_s32(int __a, unsigned int __count) { return intrinsify::detail::shiftedRight(__a, __count); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_shr_u32(unsigned int __a, unsigned int __count) { return intrinsify::detail::shiftedRight(__a, __count); }
template <class = void> INTRINSIFY_DEVICE long long intrinsify_ptx_shr_s64(long long __a, unsigned int __count) { return intrinsify::detail::shiftedRight(__a, __count); }
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_ptx_shr_u64(unsigned long long __a, unsigned int __count) { return intrinsify::detail::shiftedRight(__a, __count); }
template <class = void> INTRINSIFY_DEVICE int intrinsify_ptx_bfe_s32(int __a, unsigned int __start, unsigned int __length) { return intrinsify::detail::extractField(__a, __start & 0xff, __length & 0xff); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_bfe_u32(unsigned int __a, unsigned int __start, unsigned int __length) { return intrinsify::detail::extractField(__a, __start & 0xff, __length & 0xff); }
template <class = void> INTRINSIFY_DEVICE long long intrinsify_ptx_bfe_s64(long long __a, unsigned int __start, unsigned int __length) { return intrinsify::detail::extractField(__a, __start & 0xff, __length & 0xff); }
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_ptx_bfe_u64(unsigned long long __a, unsigned int __start, unsigned int __length) { return intrinsify::detail::extractField(__a, __start & 0xff, __length & 0xff); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_bfi_32(unsigned int __field, unsigned int __into, unsigned int __start, unsigned int __length) { return intrinsify::detail::insertField(__field, __into, __start & 0xff, __length & 0xff); }
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_ptx_bfi_64(unsigned long long __field, unsigned long long __into, unsigned int __start, unsigned int __length) { return intrinsify::detail::insertField(__field, __into, __start & 0xff, __length & 0xff); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_bfind_s32(int __a) { return 63 - intrinsify_clzll(intrinsify::detail::bitsOf(__a < 0 ? ~__a : __a)); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_bfind_u32(unsigned int __a) { return 63 - intrinsify_clzll(intrinsify::detail::bitsOf(__a < 0 ? ~__a : __a)); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_bfind_s64(long long __a) { return 63 - intrinsify_clzll(intrinsify::detail::bitsOf(__a < 0 ? ~__a : __a)); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_bfind_u64(unsigned long long __a) { return 63 - intrinsify_clzll(intrinsify::detail::bitsOf(__a < 0 ? ~__a : __a)); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_lop3(unsigned int __a, unsigned int __b, unsigned int __c, unsigned int __table) { return intrinsify::detail::lookUp3(__a, __b, __c, __table); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_prmt(unsigned int __low, unsigned int __high, unsigned int __selector) { return intrinsify::detail::permuteWithSigns(__low, __high, __selector); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_prmt_f4e(unsigned int __low, unsigned int __high, unsigned int __control) { return intrinsify_byte_perm(__low, __high, 0x6543543243213210ull >> 16 * (__control & 3)); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_prmt_b4e(unsigned int __low, unsigned int __high, unsigned int __control) { return intrinsify_byte_perm(__low, __high, 0x0123701267015670ull >> 16 * (__control & 3)); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_prmt_rc8(unsigned int __low, unsigned int __high, unsigned int __control) { return intrinsify_byte_perm(__low, __high, 0x3333222211110000ull >> 16 * (__control & 3)); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_prmt_ecl(unsigned int __low, unsigned int __high, unsigned int __control) { return intrinsify_byte_perm(__low, __high, 0x3333322232113210ull >> 16 * (__control & 3)); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_prmt_ecr(unsigned int __low, unsigned int __high, unsigned int __control) { return intrinsify_byte_perm(__low, __high, 0x3210221011100000ull >> 16 * (__control & 3)); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_prmt_rc16(unsigned int __low, unsigned int __high, unsigned int __control) { return intrinsify_byte_perm(__low, __high, 0x3232101032321010ull >> 16 * (__control & 3)); }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_eq_s16(short __a, short __b) { return __a == __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_ne_s16(short __a, short __b) { return __a != __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_lt_s16(short __a, short __b) { return __a < __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_le_s16(short __a, short __b) { return __a <= __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_gt_s16(short __a, short __b) { return __a > __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_ge_s16(short __a, short __b) { return __a >= __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_eq_u16(unsigned short __a, unsigned short __b) { return __a == __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_ne_u16(unsigned short __a, unsigned short __b) { return __a != __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_lt_u16(unsigned short __a, unsigned short __b) { return __a < __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_le_u16(unsigned short __a, unsigned short __b) { return __a <= __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_gt_u16(unsigned short __a, unsigned short __b) { return __a > __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_ge_u16(unsigned short __a, unsigned short __b) { return __a >= __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_eq_s32(int __a, int __b) { return __a == __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_ne_s32(int __a, int __b) { return __a != __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_lt_s32(int __a, int __b) { return __a < __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_le_s32(int __a, int __b) { return __a <= __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_gt_s32(int __a, int __b) { return __a > __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_ge_s32(int __a, int __b) { return __a >= __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_eq_u32(unsigned int __a, unsigned int __b) { return __a == __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_ne_u32(unsigned int __a, unsigned int __b) { return __a != __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_lt_u32(unsigned int __a, unsigned int __b) { return __a < __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_le_u32(unsigned int __a, unsigned int __b) { return __a <= __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_gt_u32(unsigned int __a, unsigned int __b) { return __a > __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_ge_u32(unsigned int __a, unsigned int __b) { return __a >= __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_eq_s64(long long __a, long long __b) { return __a == __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_ne_s64(long long __a, long long __b) { return __a != __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_lt_s64(long long __a, long long __b) { return __a < __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_le_s64(long long __a, long long __b) { return __a <= __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_gt_s64(long long __a, long long __b) { return __a > __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_ge_s64(long long __a, long long __b) { return __a >= __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_eq_u64(unsigned long long __a, unsigned long long __b) { return __a == __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_ne_u64(unsigned long long __a, unsigned long long __b) { return __a != __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_lt_u64(unsigned long long __a, unsigned long long __b) { return __a < __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_le_u64(unsigned long long __a, unsigned long long __b) { return __a <= __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_gt_u64(unsigned long long __a, unsigned long long __b) { return __a > __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_ge_u64(unsigned long long __a, unsigned long long __b) { return __a >= __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_eq_f32(float __a, float __b) { return !__builtin_isunordered(__a, __b) && __a == __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_ne_f32(float __a, float __b) { return !__builtin_isunordered(__a, __b) && __a != __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_lt_f32(float __a, float __b) { return !__builtin_isunordered(__a, __b) && __a < __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_le_f32(float __a, float __b) { return !__builtin_isunordered(__a, __b) && __a <= __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_gt_f32(float __a, float __b) { return !__builtin_isunordered(__a, __b) && __a > __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_ge_f32(float __a, float __b) { return !__builtin_isunordered(__a, __b) && __a >= __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_eq_f64(double __a, double __b) { return !__builtin_isunordered(__a, __b) && __a == __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_ne_f64(double __a, double __b) { return !__builtin_isunordered(__a, __b) && __a != __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_lt_f64(double __a, double __b) { return !__builtin_isunordered(__a, __b) && __a < __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_le_f64(double __a, double __b) { return !__builtin_isunordered(__a, __b) && __a <= __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_gt_f64(double __a, double __b) { return !__builtin_isunordered(__a, __b) && __a > __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_ge_f64(double __a, double __b) { return !__builtin_isunordered(__a, __b) && __a >= __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_equ_f32(float __a, float __b) { return __builtin_isunordered(__a, __b) || __a == __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_neu_f32(float __a, float __b) { return __builtin_isunordered(__a, __b) || __a != __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_ltu_f32(float __a, float __b) { return __builtin_isunordered(__a, __b) || __a < __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_leu_f32(float __a, float __b) { return __builtin_isunordered(__a, __b) || __a <= __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_gtu_f32(float __a, float __b) { return __builtin_isunordered(__a, __b) || __a > __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_geu_f32(float __a, float __b) { return __builtin_isunordered(__a, __b) || __a >= __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_equ_f64(double __a, double __b) { return __builtin_isunordered(__a, __b) || __a == __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_neu_f64(double __a, double __b) { return __builtin_isunordered(__a, __b) || __a != __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_ltu_f64(double __a, double __b) { return __builtin_isunordered(__a, __b) || __a < __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_leu_f64(double __a, double __b) { return __builtin_isunordered(__a, __b) || __a <= __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_gtu_f64(double __a, double __b) { return __builtin_isunordered(__a, __b) || __a > __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_setp_geu_f64(double __a, double __b) { return __builtin_isunordered(__a, __b) || __a >= __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_and_pred(bool __a, bool __b) { return __a & __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_or_pred(bool __a, bool __b) { return __a | __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_xor_pred(bool __a, bool __b) { return __a ^ __b; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_not_pred(bool __a) { return !__a; }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_mov_pred(bool __a) { return __a; }
template <class = void> INTRINSIFY_DEVICE float intrinsify_ptx_min_f32(float __a, float __b) {
#if defined(INTRINSIFY_ON_SPIRV)
  return __a == __b ? (intrinsify::detail::hasSignBit(__a) == true ? __a : __b) : intrinsify_fminf(__a, __b);
#else
  return intrinsify_fminf(__a, __b);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_ptx_max_f32(float __a, float __b) {
#if defined(INTRINSIFY_ON_SPIRV)
  return __a == __b ? (intrinsify::detail::hasSignBit(__a) == false ? __a : __b) : intrinsify_fmaxf(__a, __b);
#else
  return intrinsify_fmaxf(__a, __b);
#endif
}
template <class = void> INTRINSIFY_DEVICE double intrinsify_ptx_min_f64(double __a, double __b) {
#if defined(INTRINSIFY_ON_SPIRV)
  return __a == __b ? (intrinsify::detail::hasSignBit(__a) == true ? __a : __b) : intrinsify_fmin(__a, __b);
#else
  return intrinsify_fmin(__a, __b);
#endif
}
template <class = void> INTRINSIFY_DEVICE double intrinsify_ptx_max_f64(double __a, double __b) {
#if defined(INTRINSIFY_ON_SPIRV)
  return __a == __b ? (intrinsify::detail::hasSignBit(__a) == false ? __a : __b) : intrinsify_fmax(__a, __b);
#else
  return intrinsify_fmax(__a, __b);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_ptx_abs_f32(float __a) { return intrinsify_fabsf(__a); }
template <class = void> INTRINSIFY_DEVICE double intrinsify_ptx_abs_f64(double __a) { return intrinsify_fabs(__a); }
template <class = void> INTRINSIFY_DEVICE float intrinsify_ptx_neg_f32(float __a) { return -__a; }
template <class = void> INTRINSIFY_DEVICE double intrinsify_ptx_neg_f64(double __a) { return -__a; }
template <class = void> INTRINSIFY_DEVICE float intrinsify_ptx_add_ftz(float __a, float __b) { return intrinsify::detail::flushed(intrinsify_fadd_rn(intrinsify::detail::flushed(__a), intrinsify::detail::flushed(__b))); }
template <class = void> INTRINSIFY_DEVICE float intrinsify_ptx_sub_ftz(float __a, float __b) { return intrinsify::detail::flushed(intrinsify_fsub_rn(intrinsify::detail::flushed(__a), intrinsify::detail::flushed(__b))); }
template <class = void> INTRINSIFY_DEVICE float intrinsify_ptx_mul_ftz(float __a, float __b) { return intrinsify::detail::flushed(intrinsify_fmul_rn(intrinsify::detail::flushed(__a), intrinsify::detail::flushed(__b))); }
template <class = void> INTRINSIFY_DEVICE float intrinsify_ptx_fma_ftz(float __a, float __b, float __c) { return intrinsify::detail::flushed(intrinsify_fmaf(intrinsify::detail::flushed(__a), intrinsify::detail::flushed(__b), intrinsify::detail::flushed(__c))); }
template <class = void> INTRINSIFY_DEVICE float intrinsify_ptx_round_rn_f32(float __a) { return intrinsify::detail::toWhole<'n'>(__a); }
template <class = void> INTRINSIFY_DEVICE float intrinsify_ptx_round_rz_f32(float __a) { return intrinsify::detail::toWhole<'z'>(__a); }
template <class = void> INTRINSIFY_DEVICE float intrinsify_ptx_round_rp_f32(float __a) { return intrinsify::detail::toWhole<'u'>(__a); }
template <class = void> INTRINSIFY_DEVICE float intrinsify_ptx_round_rm_f32(float __a) { return intrinsify::detail::toWhole<'d'>(__a); }
template <class = void> INTRINSIFY_DEVICE double intrinsify_ptx_round_rn_f64(double __a) { return intrinsify::detail::toWhole<'n'>(__a); }
template <class = void> INTRINSIFY_DEVICE double intrinsify_ptx_round_rz_f64(double __a) { return intrinsify::detail::toWhole<'z'>(__a); }
template <class = void> INTRINSIFY_DEVICE double intrinsify_ptx_round_rp_f64(double __a) { return intrinsify::detail::toWhole<'u'>(__a); }
template <class = void> INTRINSIFY_DEVICE double intrinsify_ptx_round_rm_f64(double __a) { return intrinsify::detail::toWhole<'d'>(__a); }
template <class = void> INTRINSIFY_DEVICE double intrinsify_ptx_cvt_f64_f32(float __a) { return __a; }
template <class = void> INTRINSIFY_DEVICE float intrinsify_ptx_cvt_sat(float __a) { return intrinsify_saturatef(__a); }
template <class = void> INTRINSIFY_DEVICE float intrinsify_ptx_cvt_sat_ftz(float __a) { return intrinsify_saturatef(intrinsify::detail::flushed(__a)); }
template <class = void> INTRINSIFY_DEVICE int intrinsify_ptx_cvt_rni_s32_f64(double __a) { return __a != __a ? int(1u << 31) : intrinsify::detail::toInteger<int, 'n'>(__a); }
template <class = void> INTRINSIFY_DEVICE int intrinsify_ptx_cvt_rzi_s32_f64(double __a) { return __a != __a ? int(1u << 31) : intrinsify::detail::toInteger<int, 'z'>(__a); }
template <class = void> INTRINSIFY_DEVICE int intrinsify_ptx_cvt_rpi_s32_f64(double __a) { return __a != __a ? int(1u << 31) : intrinsify::detail::toInteger<int, 'u'>(__a); }
template <class = void> INTRINSIFY_DEVICE int intrinsify_ptx_cvt_rmi_s32_f64(double __a) { return __a != __a ? int(1u << 31) : intrinsify::detail::toInteger<int, 'd'>(__a); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_cvt_rni_u32_f64(double __a) { return __a != __a ? unsigned(1u << 31) : intrinsify::detail::toInteger<unsigned, 'n'>(__a); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_cvt_rzi_u32_f64(double __a) { return __a != __a ? unsigned(1u << 31) : intrinsify::detail::toInteger<unsigned, 'z'>(__a); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_cvt_rpi_u32_f64(double __a) { return __a != __a ? unsigned(1u << 31) : intrinsify::detail::toInteger<unsigned, 'u'>(__a); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_cvt_rmi_u32_f64(double __a) { return __a != __a ? unsigned(1u << 31) : intrinsify::detail::toInteger<unsigned, 'd'>(__a); }
template <class = void> INTRINSIFY_DEVICE signed char intrinsify_ptx_cvt_rni_s8_f32(float __a) { return intrinsify::detail::toInteger<signed char, 'n'>(__a); }
template <class = void> INTRINSIFY_DEVICE unsigned char intrinsify_ptx_cvt_rni_u8_f32(float __a) { return intrinsify::detail::toInteger<unsigned char, 'n'>(__a); }
template <class = void> INTRINSIFY_DEVICE short intrinsify_ptx_cvt_rni_s16_f32(float __a) { return intrinsify::detail::toInteger<short, 'n'>(__a); }
template <class = void> INTRINSIFY_DEVICE unsigned short intrinsify_ptx_cvt_rni_u16_f32(float __a) { return intrinsify::detail::toInteger<unsigned short, 'n'>(__a); }
template <class = void> INTRINSIFY_DEVICE signed char intrinsify_ptx_cvt_rzi_s8_f32(float __a) { return intrinsify::detail::toInteger<signed char, 'z'>(__a); }
template <class = void> INTRINSIFY_DEVICE unsigned char intrinsify_ptx_cvt_rzi_u8_f32(float __a) { return intrinsify::detail::toInteger<unsigned char, 'z'>(__a); }
template <class = void> INTRINSIFY_DEVICE short intrinsify_ptx_cvt_rzi_s16_f32(float __a) { return intrinsify::detail::toInteger<short, 'z'>(__a); }
template <class = void> INTRINSIFY_DEVICE unsigned short intrinsify_ptx_cvt_rzi_u16_f32(float __a) { return intrinsify::detail::toInteger<unsigned short, 'z'>(__a); }
template <class = void> INTRINSIFY_DEVICE float intrinsify_ptx_cvt_f32_s8(signed char __a) { return __a; }
template <class = void> INTRINSIFY_DEVICE float intrinsify_ptx_cvt_f32_u8(unsigned char __a) { return __a; }
template <class = void> INTRINSIFY_DEVICE float intrinsify_ptx_cvt_f32_s16(short __a) { return __a; }
template <class = void> INTRINSIFY_DEVICE float intrinsify_ptx_cvt_f32_u16(unsigned short __a) { return __a; }
template <class = void> INTRINSIFY_DEVICE float intrinsify_ptx_copysign_f32(float __sign, float __size) { return intrinsify_copysignf(__size, __sign); }
template <class = void> INTRINSIFY_DEVICE double intrinsify_ptx_copysign_f64(double __sign, double __size) { return intrinsify_copysign(__size, __sign); }
template <class = void> INTRINSIFY_DEVICE float intrinsify_ptx_min_ftz(float __a, float __b) { return intrinsify_ptx_min_f32(intrinsify::detail::flushed(__a), intrinsify::detail::flushed(__b)); }
template <class = void> INTRINSIFY_DEVICE float intrinsify_ptx_max_ftz(float __a, float __b) { return intrinsify_ptx_max_f32(intrinsify::detail::flushed(__a), intrinsify::detail::flushed(__b)); }
template <class = void> INTRINSIFY_DEVICE float intrinsify_ptx_min_nan(float __a, float __b) { return __builtin_isunordered(__a, __b) ? __a + __b : intrinsify_ptx_min_f32(__a, __b); }
template <class = void> INTRINSIFY_DEVICE float intrinsify_ptx_max_nan(float __a, float __b) { return __builtin_isunordered(__a, __b) ? __a + __b : intrinsify_ptx_max_f32(__a, __b); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_cvt_tf32(float __a) { return __a != __a ? 0x7fffe000 : (intrinsify::detail::bitsOf(__a) + 0x1000) & 0xffffe000; }
template <class = void> INTRINSIFY_DEVICE float intrinsify_ptx_ex2(float __a) { return intrinsify_exp2f(__a); }
template <class = void> INTRINSIFY_DEVICE float intrinsify_ptx_lg2(float __a) { return intrinsify_log2f(__a); }
template <class = void> INTRINSIFY_DEVICE float intrinsify_ptx_rcp(float __a) { return 1 / __a; }
template <class = void> INTRINSIFY_DEVICE float intrinsify_ptx_rsqrt(float __a) { return intrinsify_rsqrtf(__a); }
template <class = void> INTRINSIFY_DEVICE float intrinsify_ptx_sqrt(float __a) { return intrinsify_sqrtf(__a); }
template <class = void> INTRINSIFY_DEVICE float intrinsify_ptx_ex2_ftz(float __a) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return __builtin_amdgcn_exp2f(__a);
#else
  return intrinsify::detail::flushed(intrinsify_ptx_ex2(intrinsify::detail::flushed(__a)));
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_ptx_lg2_ftz(float __a) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return __builtin_amdgcn_logf(__a);
#else
  return intrinsify::detail::flushed(intrinsify_ptx_lg2(intrinsify::detail::flushed(__a)));
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_ptx_rcp_ftz(float __a) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return __builtin_amdgcn_rcpf(__a);
#else
  return intrinsify::detail::flushed(intrinsify_ptx_rcp(intrinsify::detail::flushed(__a)));
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_ptx_rsqrt_ftz(float __a) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return __builtin_amdgcn_rsqf(__a);
#else
  return intrinsify::detail::flushed(intrinsify_ptx_rsqrt(intrinsify::detail::flushed(__a)));
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_ptx_sqrt_ftz(float __a) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return __builtin_amdgcn_sqrtf(__a);
#else
  return intrinsify::detail::flushed(intrinsify_ptx_sqrt(intrinsify::detail::flushed(__a)));
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_ptx_sin(float __a) { return intrinsify::detail::flushed(intrinsify_fast_sinf(__a)); }
template <class = void> INTRINSIFY_DEVICE float intrinsify_ptx_cos(float __a) { return intrinsify::detail::flushed(intrinsify_fast_cosf(__a)); }
template <class = void> INTRINSIFY_DEVICE float intrinsify_ptx_tanh(float __a) {
#if defined(INTRINSIFY_ON_SPIRV)
  return __builtin_isinf(__a) ? intrinsify_copysignf(1, __a) : intrinsify_tanhf(__a);
#else
  return intrinsify_fast_tanhf(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_ptx_div_approx(float __a, float __b) { return intrinsify_fast_fdividef(__a, __b); }
template <class = void> INTRINSIFY_DEVICE float intrinsify_ptx_div_approx_ftz(float __a, float __b) { return intrinsify::detail::flushed(intrinsify_fast_fdividef(intrinsify::detail::flushed(__a), intrinsify::detail::flushed(__b))); }
template <class = void> INTRINSIFY_DEVICE float intrinsify_ptx_div_full(float __a, float __b) { return intrinsify_fdiv_rn(__a, __b); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_laneid() { return intrinsify::detail::laneOfWarp(); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_lanemask_eq() { return 1u << intrinsify::detail::laneOfWarp(); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_lanemask_lt() { return (1u << intrinsify::detail::laneOfWarp()) - 1; }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_lanemask_le() { return (2u << intrinsify::detail::laneOfWarp()) - 1; }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_lanemask_gt() { return ~1u << intrinsify::detail::laneOfWarp(); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_lanemask_ge() { return ~0u << intrinsify::detail::laneOfWarp(); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_warp_size() { return 32; }
template <class = void> INTRINSIFY_DEVICE intrinsify_words2 intrinsify_ptx_shfl_idx_p(unsigned int __a, unsigned int __lane, unsigned int __limits, unsigned int __members) { return intrinsify::detail::shuffleWithLimits<'i'>(__members, __a, __lane, __limits); }
template <class = void> INTRINSIFY_DEVICE intrinsify_words2 intrinsify_ptx_shfl_up_p(unsigned int __a, unsigned int __lane, unsigned int __limits, unsigned int __members) { return intrinsify::detail::shuffleWithLimits<'u'>(__members, __a, __lane, __limits); }
template <class = void> INTRINSIFY_DEVICE intrinsify_words2 intrinsify_ptx_shfl_down_p(unsigned int __a, unsigned int __lane, unsigned int __limits, unsigned int __members) { return intrinsify::detail::shuffleWithLimits<'d'>(__members, __a, __lane, __limits); }
template <class = void> INTRINSIFY_DEVICE intrinsify_words2 intrinsify_ptx_shfl_bfly_p(unsigned int __a, unsigned int __lane, unsigned int __limits, unsigned int __members) { return intrinsify::detail::shuffleWithLimits<'x'>(__members, __a, __lane, __limits); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_shfl_idx(unsigned int __a, unsigned int __lane, unsigned int __limits, unsigned int __members) { return intrinsify::detail::shuffleWithLimits<'i'>(__members, __a, __lane, __limits).__word[0]; }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_shfl_up(unsigned int __a, unsigned int __lane, unsigned int __limits, unsigned int __members) { return intrinsify::detail::shuffleWithLimits<'u'>(__members, __a, __lane, __limits).__word[0]; }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_shfl_down(unsigned int __a, unsigned int __lane, unsigned int __limits, unsigned int __members) { return intrinsify::detail::shuffleWithLimits<'d'>(__members, __a, __lane, __limits).__word[0]; }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_shfl_bfly(unsigned int __a, unsigned int __lane, unsigned int __limits, unsigned int __members) { return intrinsify::detail::shuffleWithLimits<'x'>(__members, __a, __lane, __limits).__word[0]; }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_vote_ballot(bool __holds, unsigned int __members) { return intrinsify_ballot_sync(__members, __holds); }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_vote_any(bool __holds, unsigned int __members) { return intrinsify_any_sync(__members, __holds); }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_vote_all(bool __holds, unsigned int __members) { return intrinsify_all_sync(__members, __holds); }
template <class = void> INTRINSIFY_DEVICE bool intrinsify_ptx_vote_uni(bool __holds, unsigned int __members) { return intrinsify_uni_sync(__members, __holds); }
template <class = void> INTRINSIFY_DEVICE unsigned char intrinsify_ptx_ld_plain_u8(const void *__place) { return intrinsify::detail::loadFrom<unsigned char, 'p'>(__place); }
template <class = void> INTRINSIFY_DEVICE signed char intrinsify_ptx_ld_plain_s8(const void *__place) { return intrinsify::detail::loadFrom<signed char, 'p'>(__place); }
template <class = void> INTRINSIFY_DEVICE unsigned short intrinsify_ptx_ld_plain_u16(const void *__place) { return intrinsify::detail::loadFrom<unsigned short, 'p'>(__place); }
template <class = void> INTRINSIFY_DEVICE short intrinsify_ptx_ld_plain_s16(const void *__place) { return intrinsify::detail::loadFrom<short, 'p'>(__place); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_ld_plain_u32(const void *__place) { return intrinsify::detail::loadFrom<unsigned, 'p'>(__place); }
template <class = void> INTRINSIFY_DEVICE int intrinsify_ptx_ld_plain_s32(const void *__place) { return intrinsify::detail::loadFrom<int, 'p'>(__place); }
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_ptx_ld_plain_64(const void *__place) { return intrinsify::detail::loadFrom<unsigned long long, 'p'>(__place); }
template <class = void> INTRINSIFY_DEVICE unsigned short intrinsify_ptx_ld_plain_v2x8(const void *__place) { return intrinsify::detail::loadFrom<unsigned short, 'p'>(__place); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_ld_plain_v32(const void *__place) { return intrinsify::detail::loadFrom<unsigned, 'p'>(__place); }
template <class = void> INTRINSIFY_DEVICE intrinsify_words2 intrinsify_ptx_ld_plain_v64(const void *__place) { return intrinsify::detail::loadFrom<intrinsify_words2, 'p'>(__place); }
template <class = void> INTRINSIFY_DEVICE intrinsify_words4 intrinsify_ptx_ld_plain_v128(const void *__place) { return intrinsify::detail::loadFrom<intrinsify_words4, 'p'>(__place); }
template <class = void> INTRINSIFY_DEVICE unsigned char intrinsify_ptx_ld_coherent_u8(const void *__place) { return intrinsify::detail::loadFrom<unsigned char, 'v'>(__place); }
template <class = void> INTRINSIFY_DEVICE signed char intrinsify_ptx_ld_coherent_s8(const void *__place) { return intrinsify::detail::loadFrom<signed char, 'v'>(__place); }
template <class = void> INTRINSIFY_DEVICE unsigned short intrinsify_ptx_ld_coherent_u16(const void *__place) { return intrinsify::detail::loadFrom<unsigned short, 'v'>(__place); }
template <class = void> INTRINSIFY_DEVICE short intrinsify_ptx_ld_coherent_s16(const void *__place) { return intrinsify::detail::loadFrom<short, 'v'>(__place); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_ld_coherent_u32(const void *__place) { return intrinsify::detail::loadFrom<unsigned, 'v'>(__place); }
template <class = void> INTRINSIFY_DEVICE int intrinsify_ptx_ld_coherent_s32(const void *__place) { return intrinsify::detail::loadFrom<int, 'v'>(__place); }
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_ptx_ld_coherent_64(const void *__place) { return intrinsify::detail::loadFrom<unsigned long long, 'v'>(__place); }
template <class = void> INTRINSIFY_DEVICE unsigned short intrinsify_ptx_ld_coherent_v2x8(const void *__place) { return intrinsify::detail::loadFrom<unsigned short, 'v'>(__place); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_ld_coherent_v32(const void *__place) { return intrinsify::detail::loadFrom<unsigned, 'v'>(__place); }
template <class = void> INTRINSIFY_DEVICE intrinsify_words2 intrinsify_ptx_ld_coherent_v64(const void *__place) { return intrinsify::detail::loadFrom<intrinsify_words2, 'v'>(__place); }
template <class = void> INTRINSIFY_DEVICE intrinsify_words4 intrinsify_ptx_ld_coherent_v128(const void *__place) { return intrinsify::detail::loadFrom<intrinsify_words4, 'v'>(__place); }
template <class = void> INTRINSIFY_DEVICE unsigned char intrinsify_ptx_ld_ordered_u8(const void *__place) { return intrinsify::detail::loadFrom<unsigned char, 'o'>(__place); }
template <class = void> INTRINSIFY_DEVICE signed char intrinsify_ptx_ld_ordered_s8(const void *__place) { return intrinsify::detail::loadFrom<signed char, 'o'>(__place); }
template <class = void> INTRINSIFY_DEVICE unsigned short intrinsify_ptx_ld_ordered_u16(const void *__place) { return intrinsify::detail::loadFrom<unsigned short, 'o'>(__place); }
template <class = void> INTRINSIFY_DEVICE short intrinsify_ptx_ld_ordered_s16(const void *__place) { return intrinsify::detail::loadFrom<short, 'o'>(__place); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_ld_ordered_u32(const void *__place) { return intrinsify::detail::loadFrom<unsigned, 'o'>(__place); }
template <class = void> INTRINSIFY_DEVICE int intrinsify_ptx_ld_ordered_s32(const void *__place) { return intrinsify::detail::loadFrom<int, 'o'>(__place); }
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_ptx_ld_ordered_64(const void *__place) { return intrinsify::detail::loadFrom<unsigned long long, 'o'>(__place); }
template <class = void> INTRINSIFY_DEVICE unsigned short intrinsify_ptx_ld_ordered_v2x8(const void *__place) { return intrinsify::detail::loadFrom<unsigned short, 'o'>(__place); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_ld_ordered_v32(const void *__place) { return intrinsify::detail::loadFrom<unsigned, 'o'>(__place); }
template <class = void> INTRINSIFY_DEVICE intrinsify_words2 intrinsify_ptx_ld_ordered_v64(const void *__place) { return intrinsify::detail::loadFrom<intrinsify_words2, 'o'>(__place); }
template <class = void> INTRINSIFY_DEVICE intrinsify_words4 intrinsify_ptx_ld_ordered_v128(const void *__place) { return intrinsify::detail::loadFrom<intrinsify_words4, 'o'>(__place); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_plain_u8(void *__place, unsigned char __value) { return intrinsify::detail::storeTo<'p'>(__place, __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_plain_s8(void *__place, signed char __value) { return intrinsify::detail::storeTo<'p'>(__place, __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_plain_u16(void *__place, unsigned short __value) { return intrinsify::detail::storeTo<'p'>(__place, __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_plain_s16(void *__place, short __value) { return intrinsify::detail::storeTo<'p'>(__place, __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_plain_u32(void *__place, unsigned int __value) { return intrinsify::detail::storeTo<'p'>(__place, __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_plain_s32(void *__place, int __value) { return intrinsify::detail::storeTo<'p'>(__place, __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_plain_64(void *__place, unsigned long long __value) { return intrinsify::detail::storeTo<'p'>(__place, __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_plain_v2x8(void *__place, unsigned short __value) { return intrinsify::detail::storeTo<'p'>(__place, __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_plain_v32(void *__place, unsigned int __value) { return intrinsify::detail::storeTo<'p'>(__place, __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_plain_v64(void *__place, intrinsify_words2 __value) { return intrinsify::detail::storeTo<'p'>(__place, __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_plain_v128(void *__place, intrinsify_words4 __value) { return intrinsify::detail::storeTo<'p'>(__place, __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_coherent_u8(void *__place, unsigned char __value) { return intrinsify::detail::storeTo<'v'>(__place, __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_coherent_s8(void *__place, signed char __value) { return intrinsify::detail::storeTo<'v'>(__place, __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_coherent_u16(void *__place, unsigned short __value) { return intrinsify::detail::storeTo<'v'>(__place, __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_coherent_s16(void *__place, short __value) { return intrinsify::detail::storeTo<'v'>(__place, __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_coherent_u32(void *__place, unsigned int __value) { return intrinsify::detail::storeTo<'v'>(__place, __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_coherent_s32(void *__place, int __value) { return intrinsify::detail::storeTo<'v'>(__place, __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_coherent_64(void *__place, unsigned long long __value) { return intrinsify::detail::storeTo<'v'>(__place, __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_coherent_v2x8(void *__place, unsigned short __value) { return intrinsify::detail::storeTo<'v'>(__place, __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_coherent_v32(void *__place, unsigned int __value) { return intrinsify::detail::storeTo<'v'>(__place, __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_coherent_v64(void *__place, intrinsify_words2 __value) { return intrinsify::detail::storeTo<'v'>(__place, __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_coherent_v128(void *__place, intrinsify_words4 __value) { return intrinsify::detail::storeTo<'v'>(__place, __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_ordered_u8(void *__place, unsigned char __value) { return intrinsify::detail::storeTo<'o'>(__place, __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_ordered_s8(void *__place, signed char __value) { return intrinsify::detail::storeTo<'o'>(__place, __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_ordered_u16(void *__place, unsigned short __value) { return intrinsify::detail::storeTo<'o'>(__place, __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_ordered_s16(void *__place, short __value) { return intrinsify::detail::storeTo<'o'>(__place, __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_ordered_u32(void *__place, unsigned int __value) { return intrinsify::detail::storeTo<'o'>(__place, __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_ordered_s32(void *__place, int __value) { return intrinsify::detail::storeTo<'o'>(__place, __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_ordered_64(void *__place, unsigned long long __value) { return intrinsify::detail::storeTo<'o'>(__place, __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_ordered_v2x8(void *__place, unsigned short __value) { return intrinsify::detail::storeTo<'o'>(__place, __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_ordered_v32(void *__place, unsigned int __value) { return intrinsify::detail::storeTo<'o'>(__place, __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_ordered_v64(void *__place, intrinsify_words2 __value) { return intrinsify::detail::storeTo<'o'>(__place, __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_ordered_v128(void *__place, intrinsify_words4 __value) { return intrinsify::detail::storeTo<'o'>(__place, __value); }
template <class = void> INTRINSIFY_DEVICE unsigned char intrinsify_ptx_ld_shared_plain_u8(unsigned int __address) { return intrinsify::detail::loadFrom<unsigned char, 'p'>(intrinsify::detail::sharedPointer<void>(__address)); }
template <class = void> INTRINSIFY_DEVICE signed char intrinsify_ptx_ld_shared_plain_s8(unsigned int __address) { return intrinsify::detail::loadFrom<signed char, 'p'>(intrinsify::detail::sharedPointer<void>(__address)); }
template <class = void> INTRINSIFY_DEVICE unsigned short intrinsify_ptx_ld_shared_plain_u16(unsigned int __address) { return intrinsify::detail::loadFrom<unsigned short, 'p'>(intrinsify::detail::sharedPointer<void>(__address)); }
template <class = void> INTRINSIFY_DEVICE short intrinsify_ptx_ld_shared_plain_s16(unsigned int __address) { return intrinsify::detail::loadFrom<short, 'p'>(intrinsify::detail::sharedPointer<void>(__address)); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_ld_shared_plain_u32(unsigned int __address) { return intrinsify::detail::loadFrom<unsigned, 'p'>(intrinsify::detail::sharedPointer<void>(__address)); }
template <class = void> INTRINSIFY_DEVICE int intrinsify_ptx_ld_shared_plain_s32(unsigned int __address) { return intrinsify::detail::loadFrom<int, 'p'>(intrinsify::detail::sharedPointer<void>(__address)); }
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_ptx_ld_shared_plain_64(unsigned int __address) { return intrinsify::detail::loadFrom<unsigned long long, 'p'>(intrinsify::detail::sharedPointer<void>(__address)); }
template <class = void> INTRINSIFY_DEVICE unsigned short intrinsify_ptx_ld_shared_plain_v2x8(unsigned int __address) { return intrinsify::detail::loadFrom<unsigned short, 'p'>(intrinsify::detail::sharedPointer<void>(__address)); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_ld_shared_plain_v32(unsigned int __address) { return intrinsify::detail::loadFrom<unsigned, 'p'>(intrinsify::detail::sharedPointer<void>(__address)); }
template <class = void> INTRINSIFY_DEVICE intrinsify_words2 intrinsify_ptx_ld_shared_plain_v64(unsigned int __address) { return intrinsify::detail::loadFrom<intrinsify_words2, 'p'>(intrinsify::detail::sharedPointer<void>(__address)); }
template <class = void> INTRINSIFY_DEVICE intrinsify_words4 intrinsify_ptx_ld_shared_plain_v128(unsigned int __address) { return intrinsify::detail::loadFrom<intrinsify_words4, 'p'>(intrinsify::detail::sharedPointer<void>(__address)); }
template <class = void> INTRINSIFY_DEVICE unsigned char intrinsify_ptx_ld_shared_coherent_u8(unsigned int __address) { return intrinsify::detail::loadFrom<unsigned char, 'v'>(intrinsify::detail::sharedPointer<void>(__address)); }
template <class = void> INTRINSIFY_DEVICE signed char intrinsify_ptx_ld_shared_coherent_s8(unsigned int __address) { return intrinsify::detail::loadFrom<signed char, 'v'>(intrinsify::detail::sharedPointer<void>(__address)); }
template <class = void> INTRINSIFY_DEVICE unsigned short intrinsify_ptx_ld_shared_coherent_u16(unsigned int __address) { return intrinsify::detail::loadFrom<unsigned short, 'v'>(intrinsify::detail::sharedPointer<void>(__address)); }
template <class = void> INTRINSIFY_DEVICE short intrinsify_ptx_ld_shared_coherent_s16(unsigned int __address) { return intrinsify::detail::loadFrom<short, 'v'>(intrinsify::detail::sharedPointer<void>(__address)); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_ld_shared_coherent_u32(unsigned int __address) { return intrinsify::detail::loadFrom<unsigned, 'v'>(intrinsify::detail::sharedPointer<void>(__address)); }
template <class = void> INTRINSIFY_DEVICE int intrinsify_ptx_ld_shared_coherent_s32(unsigned int __address) { return intrinsify::detail::loadFrom<int, 'v'>(intrinsify::detail::sharedPointer<void>(__address)); }
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_ptx_ld_shared_coherent_64(unsigned int __address) { return intrinsify::detail::loadFrom<unsigned long long, 'v'>(intrinsify::detail::sharedPointer<void>(__address)); }
template <class = void> INTRINSIFY_DEVICE unsigned short intrinsify_ptx_ld_shared_coherent_v2x8(unsigned int __address) { return intrinsify::detail::loadFrom<unsigned short, 'v'>(intrinsify::detail::sharedPointer<void>(__address)); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_ld_shared_coherent_v32(unsigned int __address) { return intrinsify::detail::loadFrom<unsigned, 'v'>(intrinsify::detail::sharedPointer<void>(__address)); }
template <class = void> INTRINSIFY_DEVICE intrinsify_words2 intrinsify_ptx_ld_shared_coherent_v64(unsigned int __address) { return intrinsify::detail::loadFrom<intrinsify_words2, 'v'>(intrinsify::detail::sharedPointer<void>(__address)); }
template <class = void> INTRINSIFY_DEVICE intrinsify_words4 intrinsify_ptx_ld_shared_coherent_v128(unsigned int __address) { return intrinsify::detail::loadFrom<intrinsify_words4, 'v'>(intrinsify::detail::sharedPointer<void>(__address)); }
template <class = void> INTRINSIFY_DEVICE unsigned char intrinsify_ptx_ld_shared_ordered_u8(unsigned int __address) { return intrinsify::detail::loadFrom<unsigned char, 'o'>(intrinsify::detail::sharedPointer<void>(__address)); }
template <class = void> INTRINSIFY_DEVICE signed char intrinsify_ptx_ld_shared_ordered_s8(unsigned int __address) { return intrinsify::detail::loadFrom<signed char, 'o'>(intrinsify::detail::sharedPointer<void>(__address)); }
template <class = void> INTRINSIFY_DEVICE unsigned short intrinsify_ptx_ld_shared_ordered_u16(unsigned int __address) { return intrinsify::detail::loadFrom<unsigned short, 'o'>(intrinsify::detail::sharedPointer<void>(__address)); }
template <class = void> INTRINSIFY_DEVICE short intrinsify_ptx_ld_shared_ordered_s16(unsigned int __address) { return intrinsify::detail::loadFrom<short, 'o'>(intrinsify::detail::sharedPointer<void>(__address)); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_ld_shared_ordered_u32(unsigned int __address) { return intrinsify::detail::loadFrom<unsigned, 'o'>(intrinsify::detail::sharedPointer<void>(__address)); }
template <class = void> INTRINSIFY_DEVICE int intrinsify_ptx_ld_shared_ordered_s32(unsigned int __address) { return intrinsify::detail::loadFrom<int, 'o'>(intrinsify::detail::sharedPointer<void>(__address)); }
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_ptx_ld_shared_ordered_64(unsigned int __address) { return intrinsify::detail::loadFrom<unsigned long long, 'o'>(intrinsify::detail::sharedPointer<void>(__address)); }
template <class = void> INTRINSIFY_DEVICE unsigned short intrinsify_ptx_ld_shared_ordered_v2x8(unsigned int __address) { return intrinsify::detail::loadFrom<unsigned short, 'o'>(intrinsify::detail::sharedPointer<void>(__address)); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_ld_shared_ordered_v32(unsigned int __address) { return intrinsify::detail::loadFrom<unsigned, 'o'>(intrinsify::detail::sharedPointer<void>(__address)); }
template <class = void> INTRINSIFY_DEVICE intrinsify_words2 intrinsify_ptx_ld_shared_ordered_v64(unsigned int __address) { return intrinsify::detail::loadFrom<intrinsify_words2, 'o'>(intrinsify::detail::sharedPointer<void>(__address)); }
template <class = void> INTRINSIFY_DEVICE intrinsify_words4 intrinsify_ptx_ld_shared_ordered_v128(unsigned int __address) { return intrinsify::detail::loadFrom<intrinsify_words4, 'o'>(intrinsify::detail::sharedPointer<void>(__address)); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_shared_plain_u8(unsigned int __address, unsigned char __value) { return intrinsify::detail::storeTo<'p'>(intrinsify::detail::sharedPointer<void>(__address), __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_shared_plain_s8(unsigned int __address, signed char __value) { return intrinsify::detail::storeTo<'p'>(intrinsify::detail::sharedPointer<void>(__address), __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_shared_plain_u16(unsigned int __address, unsigned short __value) { return intrinsify::detail::storeTo<'p'>(intrinsify::detail::sharedPointer<void>(__address), __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_shared_plain_s16(unsigned int __address, short __value) { return intrinsify::detail::storeTo<'p'>(intrinsify::detail::sharedPointer<void>(__address), __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_shared_plain_u32(unsigned int __address, unsigned int __value) { return intrinsify::detail::storeTo<'p'>(intrinsify::detail::sharedPointer<void>(__address), __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_shared_plain_s32(unsigned int __address, int __value) { return intrinsify::detail::storeTo<'p'>(intrinsify::detail::sharedPointer<void>(__address), __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_shared_plain_64(unsigned int __address, unsigned long long __value) { return intrinsify::detail::storeTo<'p'>(intrinsify::detail::sharedPointer<void>(__address), __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_shared_plain_v2x8(unsigned int __address, unsigned short __value) { return intrinsify::detail::storeTo<'p'>(intrinsify::detail::sharedPointer<void>(__address), __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_shared_plain_v32(unsigned int __address, unsigned int __value) { return intrinsify::detail::storeTo<'p'>(intrinsify::detail::sharedPointer<void>(__address), __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_shared_plain_v64(unsigned int __address, intrinsify_words2 __value) { return intrinsify::detail::storeTo<'p'>(intrinsify::detail::sharedPointer<void>(__address), __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_shared_plain_v128(unsigned int __address, intrinsify_words4 __value) { return intrinsify::detail::storeTo<'p'>(intrinsify::detail::sharedPointer<void>(__address), __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_shared_coherent_u8(unsigned int __address, unsigned char __value) { return intrinsify::detail::storeTo<'v'>(intrinsify::detail::sharedPointer<void>(__address), __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_shared_coherent_s8(unsigned int __address, signed char __value) { return intrinsify::detail::storeTo<'v'>(intrinsify::detail::sharedPointer<void>(__address), __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_shared_coherent_u16(unsigned int __address, unsigned short __value) { return intrinsify::detail::storeTo<'v'>(intrinsify::detail::sharedPointer<void>(__address), __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_shared_coherent_s16(unsigned int __address, short __value) { return intrinsify::detail::storeTo<'v'>(intrinsify::detail::sharedPointer<void>(__address), __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_shared_coherent_u32(unsigned int __address, unsigned int __value) { return intrinsify::detail::storeTo<'v'>(intrinsify::detail::sharedPointer<void>(__address), __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_shared_coherent_s32(unsigned int __address, int __value) { return intrinsify::detail::storeTo<'v'>(intrinsify::detail::sharedPointer<void>(__address), __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_shared_coherent_64(unsigned int __address, unsigned long long __value) { return intrinsify::detail::storeTo<'v'>(intrinsify::detail::sharedPointer<void>(__address), __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_shared_coherent_v2x8(unsigned int __address, unsigned short __value) { return intrinsify::detail::storeTo<'v'>(intrinsify::detail::sharedPointer<void>(__address), __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_shared_coherent_v32(unsigned int __address, unsigned int __value) { return intrinsify::detail::storeTo<'v'>(intrinsify::detail::sharedPointer<void>(__address), __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_shared_coherent_v64(unsigned int __address, intrinsify_words2 __value) { return intrinsify::detail::storeTo<'v'>(intrinsify::detail::sharedPointer<void>(__address), __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_shared_coherent_v128(unsigned int __address, intrinsify_words4 __value) { return intrinsify::detail::storeTo<'v'>(intrinsify::detail::sharedPointer<void>(__address), __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_shared_ordered_u8(unsigned int __address, unsigned char __value) { return intrinsify::detail::storeTo<'o'>(intrinsify::detail::sharedPointer<void>(__address), __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_shared_ordered_s8(unsigned int __address, signed char __value) { return intrinsify::detail::storeTo<'o'>(intrinsify::detail::sharedPointer<void>(__address), __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_shared_ordered_u16(unsigned int __address, unsigned short __value) { return intrinsify::detail::storeTo<'o'>(intrinsify::detail::sharedPointer<void>(__address), __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_shared_ordered_s16(unsigned int __address, short __value) { return intrinsify::detail::storeTo<'o'>(intrinsify::detail::sharedPointer<void>(__address), __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_shared_ordered_u32(unsigned int __address, unsigned int __value) { return intrinsify::detail::storeTo<'o'>(intrinsify::detail::sharedPointer<void>(__address), __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_shared_ordered_s32(unsigned int __address, int __value) { return intrinsify::detail::storeTo<'o'>(intrinsify::detail::sharedPointer<void>(__address), __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_shared_ordered_64(unsigned int __address, unsigned long long __value) { return intrinsify::detail::storeTo<'o'>(intrinsify::detail::sharedPointer<void>(__address), __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_shared_ordered_v2x8(unsigned int __address, unsigned short __value) { return intrinsify::detail::storeTo<'o'>(intrinsify::detail::sharedPointer<void>(__address), __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_shared_ordered_v32(unsigned int __address, unsigned int __value) { return intrinsify::detail::storeTo<'o'>(intrinsify::detail::sharedPointer<void>(__address), __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_shared_ordered_v64(unsigned int __address, intrinsify_words2 __value) { return intrinsify::detail::storeTo<'o'>(intrinsify::detail::sharedPointer<void>(__address), __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_st_shared_ordered_v128(unsigned int __address, intrinsify_words4 __value) { return intrinsify::detail::storeTo<'o'>(intrinsify::detail::sharedPointer<void>(__address), __value); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_ptx_atom_add_32(unsigned int *__place, unsigned int __value) { return atomicAdd(__place, __value); }
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_ptx_atom_add_64(unsigned long long *__place, unsigned long long __value) { return atomicAdd(__place, __value); }
template <class = void> INTRINSIFY_DEVICE float intrinsify_ptx_atom_add_f32(float *__place, float __value) { return atomicAdd(__place, __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_red_add_32(unsigned int *__place, unsigned int __value) { return (void)atomicAdd(__place, __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_red_add_64(unsigned long long *__place, unsigned long long __value) { return (void)atomicAdd(__place, __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_red_add_f32(float *__place, float __value) { return (void)atomicAdd(__place, __value); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_prefetch(const void *__place) { return (void)__place; }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_cp_async(unsigned int __to, const void *__from, unsigned int __size) { return intrinsify::detail::copyToShared(__to, __from, __size, __size); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_cp_async_part(unsigned int __to, const void *__from, unsigned int __size, unsigned int __read) { return intrinsify::detail::copyToShared(__to, __from, __size, __read); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_cp_async_unless(unsigned int __to, const void *__from, unsigned int __size, bool __skips) { return intrinsify::detail::copyToShared(__to, __from, __size, __skips ? 0 : __size); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_cp_async_commit() { return (void)0; }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_cp_async_wait(unsigned int __pending) { return (void)__pending; }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_bar_sync(unsigned int __barrier) { return __syncthreads(); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_fence_cta() { return __threadfence_block(); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_fence_gpu() { return __threadfence(); }
template <class = void> INTRINSIFY_DEVICE void intrinsify_ptx_fence_sys() { return __threadfence_system(); }
#endif

#ifdef INTRINSIFY_SUPPLIES_PTX
#include "../sdk/api/ptx.h"
#elif defined(INTRINSIFY_COMPLETES_PTX)
#define INTRINSIFY_FOR_HOST
#include "../sdk/api/ptx.h"
#undef INTRINSIFY_FOR_HOST
#endif

#endif
#endif
