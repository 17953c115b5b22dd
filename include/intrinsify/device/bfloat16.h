// Generated from rules/ by the build target `generate`. Do not edit.
// clang-format off
#ifdef __cplusplus
#include "detail/bfloat16.h"
#ifndef INTRINSIFY_DEVICE_BFLOAT16_H
#define INTRINSIFY_DEVICE_BFLOAT16_H
#pragma GCC system_header

template <class = void> INTRINSIFY_HOST_DEVICE float intrinsify_bfloat162float(__nv_bfloat16 __a) { return intrinsify::detail::widened(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE float intrinsify_low2float(__nv_bfloat162 __a) { return intrinsify::detail::widenedLow(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE float intrinsify_high2float(__nv_bfloat162 __a) { return intrinsify::detail::widenedHigh(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE float2 intrinsify_bfloat1622float2(__nv_bfloat162 __a) { return intrinsify::detail::pairOf<float2>(intrinsify::detail::widenedLow(__a), intrinsify::detail::widenedHigh(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_float2bfloat16(float __a) { return intrinsify::detail::narrowed<__nv_bfloat16>(intrinsify::detail::unfused(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_float2bfloat16_rn(float __a) { return intrinsify::detail::narrowed<__nv_bfloat16, 'n'>(intrinsify::detail::unfused(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_float2bfloat16_rz(float __a) { return intrinsify::detail::narrowed<__nv_bfloat16, 'z'>(intrinsify::detail::unfused(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_float2bfloat16_ru(float __a) { return intrinsify::detail::narrowed<__nv_bfloat16, 'u'>(intrinsify::detail::unfused(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_float2bfloat16_rd(float __a) { return intrinsify::detail::narrowed<__nv_bfloat16, 'd'>(intrinsify::detail::unfused(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat162 intrinsify_floats2bfloat162_rn(float __a, float __b) { return intrinsify::detail::narrowedPair<__nv_bfloat162>(intrinsify::detail::unfused(__a), intrinsify::detail::unfused(__b)); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat162 intrinsify_float22bfloat162_rn(float2 __a) { return intrinsify_floats2bfloat162_rn(__a.x, __a.y); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_double2bfloat16(double __a) { return intrinsify::detail::narrowedOnce<__nv_bfloat16>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_short2bfloat16_rn(short __a) { return intrinsify::detail::narrowedOnce<__nv_bfloat16, 'n'>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_ushort2bfloat16_rn(unsigned short __a) { return intrinsify::detail::narrowedOnce<__nv_bfloat16, 'n'>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_int2bfloat16_rn(int __a) { return intrinsify::detail::narrowedOnce<__nv_bfloat16, 'n'>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_uint2bfloat16_rn(unsigned int __a) { return intrinsify::detail::narrowedOnce<__nv_bfloat16, 'n'>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_ll2bfloat16_rn(long long __a) { return intrinsify::detail::narrowedOnce<__nv_bfloat16, 'n'>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_ull2bfloat16_rn(unsigned long long __a) { return intrinsify::detail::narrowedOnce<__nv_bfloat16, 'n'>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_short2bfloat16_rz(short __a) { return intrinsify::detail::narrowedOnce<__nv_bfloat16, 'z'>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_ushort2bfloat16_rz(unsigned short __a) { return intrinsify::detail::narrowedOnce<__nv_bfloat16, 'z'>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_int2bfloat16_rz(int __a) { return intrinsify::detail::narrowedOnce<__nv_bfloat16, 'z'>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_uint2bfloat16_rz(unsigned int __a) { return intrinsify::detail::narrowedOnce<__nv_bfloat16, 'z'>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_ll2bfloat16_rz(long long __a) { return intrinsify::detail::narrowedOnce<__nv_bfloat16, 'z'>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_ull2bfloat16_rz(unsigned long long __a) { return intrinsify::detail::narrowedOnce<__nv_bfloat16, 'z'>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_short2bfloat16_ru(short __a) { return intrinsify::detail::narrowedOnce<__nv_bfloat16, 'u'>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_ushort2bfloat16_ru(unsigned short __a) { return intrinsify::detail::narrowedOnce<__nv_bfloat16, 'u'>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_int2bfloat16_ru(int __a) { return intrinsify::detail::narrowedOnce<__nv_bfloat16, 'u'>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_uint2bfloat16_ru(unsigned int __a) { return intrinsify::detail::narrowedOnce<__nv_bfloat16, 'u'>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_ll2bfloat16_ru(long long __a) { return intrinsify::detail::narrowedOnce<__nv_bfloat16, 'u'>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_ull2bfloat16_ru(unsigned long long __a) { return intrinsify::detail::narrowedOnce<__nv_bfloat16, 'u'>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_short2bfloat16_rd(short __a) { return intrinsify::detail::narrowedOnce<__nv_bfloat16, 'd'>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_ushort2bfloat16_rd(unsigned short __a) { return intrinsify::detail::narrowedOnce<__nv_bfloat16, 'd'>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_int2bfloat16_rd(int __a) { return intrinsify::detail::narrowedOnce<__nv_bfloat16, 'd'>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_uint2bfloat16_rd(unsigned int __a) { return intrinsify::detail::narrowedOnce<__nv_bfloat16, 'd'>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_ll2bfloat16_rd(long long __a) { return intrinsify::detail::narrowedOnce<__nv_bfloat16, 'd'>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_ull2bfloat16_rd(unsigned long long __a) { return intrinsify::detail::narrowedOnce<__nv_bfloat16, 'd'>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE short intrinsify_bfloat162short_rn(__nv_bfloat16 __a) { return intrinsify::detail::toInteger<short, 'n'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned short intrinsify_bfloat162ushort_rn(__nv_bfloat16 __a) { return intrinsify::detail::toInteger<unsigned short, 'n'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE int intrinsify_bfloat162int_rn(__nv_bfloat16 __a) { return intrinsify::detail::toInteger<int, 'n'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_bfloat162uint_rn(__nv_bfloat16 __a) { return intrinsify::detail::toInteger<unsigned, 'n'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE long long intrinsify_bfloat162ll_rn(__nv_bfloat16 __a) { return intrinsify::detail::toInteger<long long, 'n'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned long long intrinsify_bfloat162ull_rn(__nv_bfloat16 __a) { return intrinsify::detail::toInteger<unsigned long long, 'n'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE short intrinsify_bfloat162short_rz(__nv_bfloat16 __a) { return intrinsify::detail::toInteger<short, 'z'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned short intrinsify_bfloat162ushort_rz(__nv_bfloat16 __a) { return intrinsify::detail::toInteger<unsigned short, 'z'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE int intrinsify_bfloat162int_rz(__nv_bfloat16 __a) { return intrinsify::detail::toInteger<int, 'z'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_bfloat162uint_rz(__nv_bfloat16 __a) { return intrinsify::detail::toInteger<unsigned, 'z'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE long long intrinsify_bfloat162ll_rz(__nv_bfloat16 __a) { return intrinsify::detail::toInteger<long long, 'z'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned long long intrinsify_bfloat162ull_rz(__nv_bfloat16 __a) { return intrinsify::detail::toInteger<unsigned long long, 'z'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE short intrinsify_bfloat162short_ru(__nv_bfloat16 __a) { return intrinsify::detail::toInteger<short, 'u'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned short intrinsify_bfloat162ushort_ru(__nv_bfloat16 __a) { return intrinsify::detail::toInteger<unsigned short, 'u'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE int intrinsify_bfloat162int_ru(__nv_bfloat16 __a) { return intrinsify::detail::toInteger<int, 'u'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_bfloat162uint_ru(__nv_bfloat16 __a) { return intrinsify::detail::toInteger<unsigned, 'u'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE long long intrinsify_bfloat162ll_ru(__nv_bfloat16 __a) { return intrinsify::detail::toInteger<long long, 'u'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned long long intrinsify_bfloat162ull_ru(__nv_bfloat16 __a) { return intrinsify::detail::toInteger<unsigned long long, 'u'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE short intrinsify_bfloat162short_rd(__nv_bfloat16 __a) { return intrinsify::detail::toInteger<short, 'd'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned short intrinsify_bfloat162ushort_rd(__nv_bfloat16 __a) { return intrinsify::detail::toInteger<unsigned short, 'd'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE int intrinsify_bfloat162int_rd(__nv_bfloat16 __a) { return intrinsify::detail::toInteger<int, 'd'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_bfloat162uint_rd(__nv_bfloat16 __a) { return intrinsify::detail::toInteger<unsigned, 'd'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE long long intrinsify_bfloat162ll_rd(__nv_bfloat16 __a) { return intrinsify::detail::toInteger<long long, 'd'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned long long intrinsify_bfloat162ull_rd(__nv_bfloat16 __a) { return intrinsify::detail::toInteger<unsigned long long, 'd'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE signed char intrinsify_bfloat162char_rz(__nv_bfloat16 __a) { return intrinsify::detail::toInteger<signed char, 'z'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned char intrinsify_bfloat162uchar_rz(__nv_bfloat16 __a) { return intrinsify::detail::toInteger<unsigned char, 'z'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE short intrinsify_bfloat16_as_short(__nv_bfloat16 __a) { return intrinsify::detail::bitCast<short>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned short intrinsify_bfloat16_as_ushort(__nv_bfloat16 __a) { return intrinsify::detail::bitCast<unsigned short>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_short_as_bfloat16(short __a) { return intrinsify::detail::bitCast<__nv_bfloat16>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_ushort_as_bfloat16(unsigned short __a) { return intrinsify::detail::bitCast<__nv_bfloat16>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat162 intrinsify_make_bfloat162(__nv_bfloat16 __a, __nv_bfloat16 __b) { return intrinsify::detail::pairOf16<__nv_bfloat162>(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat162 intrinsify_halves2bfloat162(__nv_bfloat16 __a, __nv_bfloat16 __b) { return intrinsify::detail::pairOf16<__nv_bfloat162>(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat162 intrinsify_bfloat162bfloat162(__nv_bfloat16 __a) { return intrinsify::detail::pairOf16<__nv_bfloat162>(__a, __a); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat162 intrinsify_float2bfloat162_rn(float __a) { return intrinsify_bfloat162bfloat162(intrinsify_float2bfloat16(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_low2bfloat16(__nv_bfloat162 __a) { return intrinsify::detail::lowLane<__nv_bfloat16>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_high2bfloat16(__nv_bfloat162 __a) { return intrinsify::detail::highLane<__nv_bfloat16>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat162 intrinsify_low2bfloat162(__nv_bfloat162 __a) { return intrinsify_bfloat162bfloat162(intrinsify::detail::lowLane<__nv_bfloat16>(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat162 intrinsify_high2bfloat162(__nv_bfloat162 __a) { return intrinsify_bfloat162bfloat162(intrinsify::detail::highLane<__nv_bfloat16>(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat162 intrinsify_lows2bfloat162(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::pairOf16<__nv_bfloat162>(intrinsify::detail::lowLane<__nv_bfloat16>(__a), intrinsify::detail::lowLane<__nv_bfloat16>(__b)); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat162 intrinsify_highs2bfloat162(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::pairOf16<__nv_bfloat162>(intrinsify::detail::highLane<__nv_bfloat16>(__a), intrinsify::detail::highLane<__nv_bfloat16>(__b)); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat162 intrinsify_lowhigh2highlow(__nv_bfloat162 __a) { return intrinsify::detail::pairOf16<__nv_bfloat162>(intrinsify::detail::highLane<__nv_bfloat16>(__a), intrinsify::detail::lowLane<__nv_bfloat16>(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_hadd(__nv_bfloat16 __a, __nv_bfloat16 __b) { return intrinsify::detail::arithmetic16<'+'>(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_hsub(__nv_bfloat16 __a, __nv_bfloat16 __b) { return intrinsify::detail::arithmetic16<'-'>(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_hmul(__nv_bfloat16 __a, __nv_bfloat16 __b) { return intrinsify::detail::arithmetic16<'*'>(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat162 intrinsify_hadd2(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::arithmetic16<'+'>(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat162 intrinsify_hsub2(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::arithmetic16<'-'>(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat162 intrinsify_hmul2(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::arithmetic16<'*'>(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_hadd_rn(__nv_bfloat16 __a, __nv_bfloat16 __b) { return intrinsify_hadd(intrinsify::detail::unfused16(__a), intrinsify::detail::unfused16(__b)); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat162 intrinsify_hadd2_rn(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify_hadd2(intrinsify::detail::unfused16(__a), intrinsify::detail::unfused16(__b)); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_hsub_rn(__nv_bfloat16 __a, __nv_bfloat16 __b) { return intrinsify_hsub(intrinsify::detail::unfused16(__a), intrinsify::detail::unfused16(__b)); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat162 intrinsify_hsub2_rn(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify_hsub2(intrinsify::detail::unfused16(__a), intrinsify::detail::unfused16(__b)); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_hmul_rn(__nv_bfloat16 __a, __nv_bfloat16 __b) { return intrinsify::detail::unfused16(intrinsify_hmul(__a, __b)); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat162 intrinsify_hmul2_rn(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::unfused16(intrinsify_hmul2(__a, __b)); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_hadd_sat(__nv_bfloat16 __a, __nv_bfloat16 __b) { return intrinsify::detail::saturated16(intrinsify_hadd(__a, __b)); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat162 intrinsify_hadd2_sat(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::saturated16(intrinsify_hadd2(__a, __b)); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_hsub_sat(__nv_bfloat16 __a, __nv_bfloat16 __b) { return intrinsify::detail::saturated16(intrinsify_hsub(__a, __b)); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat162 intrinsify_hsub2_sat(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::saturated16(intrinsify_hsub2(__a, __b)); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_hmul_sat(__nv_bfloat16 __a, __nv_bfloat16 __b) { return intrinsify::detail::saturated16(intrinsify_hmul(__a, __b)); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat162 intrinsify_hmul2_sat(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::saturated16(intrinsify_hmul2(__a, __b)); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_hdiv(__nv_bfloat16 __a, __nv_bfloat16 __b) { return intrinsify::detail::arithmetic16<'/'>(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat162 intrinsify_h2div(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::arithmetic16<'/'>(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_hneg(__nv_bfloat16 __a) { return intrinsify::detail::negated16(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat162 intrinsify_hneg2(__nv_bfloat162 __a) { return intrinsify::detail::negated16(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_habs(__nv_bfloat16 __a) { return intrinsify::detail::magnitude16(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat162 intrinsify_habs2(__nv_bfloat162 __a) { return intrinsify::detail::magnitude16(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_hmax(__nv_bfloat16 __a, __nv_bfloat16 __b) { return intrinsify::detail::extremum16<true, false>(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_hmin(__nv_bfloat16 __a, __nv_bfloat16 __b) { return intrinsify::detail::extremum16<false, false>(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_hmax_nan(__nv_bfloat16 __a, __nv_bfloat16 __b) { return intrinsify::detail::extremum16<true, true>(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat16 intrinsify_hmin_nan(__nv_bfloat16 __a, __nv_bfloat16 __b) { return intrinsify::detail::extremum16<false, true>(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat162 intrinsify_hmax2(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::extremum16<true, false>(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat162 intrinsify_hmin2(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::extremum16<false, false>(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat162 intrinsify_hmax2_nan(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::extremum16<true, true>(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat162 intrinsify_hmin2_nan(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::extremum16<false, true>(__a, __b); }
#ifdef INTRINSIFY_DEVICE
template <class = void> INTRINSIFY_DEVICE __nv_bfloat16 intrinsify_hfma(__nv_bfloat16 __a, __nv_bfloat16 __b, __nv_bfloat16 __c) { return intrinsify::detail::fma16(__a, __b, __c); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat162 intrinsify_hfma2(__nv_bfloat162 __a, __nv_bfloat162 __b, __nv_bfloat162 __c) { return intrinsify::detail::fma16(__a, __b, __c); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat16 intrinsify_hfma_sat(__nv_bfloat16 __a, __nv_bfloat16 __b, __nv_bfloat16 __c) { return intrinsify::detail::saturated16(intrinsify::detail::fma16(__a, __b, __c)); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat162 intrinsify_hfma2_sat(__nv_bfloat162 __a, __nv_bfloat162 __b, __nv_bfloat162 __c) { return intrinsify::detail::saturated16(intrinsify::detail::fma16(__a, __b, __c)); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat16 intrinsify_hfma_relu(__nv_bfloat16 __a, __nv_bfloat16 __b, __nv_bfloat16 __c) { return intrinsify::detail::rectified16(intrinsify::detail::fma16(__a, __b, __c)); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat162 intrinsify_hfma2_relu(__nv_bfloat162 __a, __nv_bfloat162 __b, __nv_bfloat162 __c) { return intrinsify::detail::rectified16(intrinsify::detail::fma16(__a, __b, __c)); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat162 intrinsify_hcmadd(__nv_bfloat162 __a, __nv_bfloat162 __b, __nv_bfloat162 __c) { return intrinsify::detail::complexFma16(__a, __b, __c); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat16 intrinsify_atomicAdd(__nv_bfloat16 *__place, __nv_bfloat16 __value) { return intrinsify::detail::atomicSum16(__place, __value); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat162 intrinsify_atomicAdd(__nv_bfloat162 *__place, __nv_bfloat162 __value) { return intrinsify::detail::atomicSum16(__place, __value); }
#endif
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_heq(__nv_bfloat16 __a, __nv_bfloat16 __b) { return intrinsify::detail::Relation<0, 1, 0, 0>::__holds(intrinsify::detail::widened(__a), intrinsify::detail::widened(__b)); }
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_hne(__nv_bfloat16 __a, __nv_bfloat16 __b) { return intrinsify::detail::Relation<1, 0, 1, 0>::__holds(intrinsify::detail::widened(__a), intrinsify::detail::widened(__b)); }
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_hlt(__nv_bfloat16 __a, __nv_bfloat16 __b) { return intrinsify::detail::Relation<1, 0, 0, 0>::__holds(intrinsify::detail::widened(__a), intrinsify::detail::widened(__b)); }
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_hle(__nv_bfloat16 __a, __nv_bfloat16 __b) { return intrinsify::detail::Relation<1, 1, 0, 0>::__holds(intrinsify::detail::widened(__a), intrinsify::detail::widened(__b)); }
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_hgt(__nv_bfloat16 __a, __nv_bfloat16 __b) { return intrinsify::detail::Relation<0, 0, 1, 0>::__holds(intrinsify::detail::widened(__a), intrinsify::detail::widened(__b)); }
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_hge(__nv_bfloat16 __a, __nv_bfloat16 __b) { return intrinsify::detail::Relation<0, 1, 1, 0>::__holds(intrinsify::detail::widened(__a), intrinsify::detail::widened(__b)); }
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_hequ(__nv_bfloat16 __a, __nv_bfloat16 __b) { return intrinsify::detail::Relation<0, 1, 0, 1>::__holds(intrinsify::detail::widened(__a), intrinsify::detail::widened(__b)); }
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_hneu(__nv_bfloat16 __a, __nv_bfloat16 __b) { return intrinsify::detail::Relation<1, 0, 1, 1>::__holds(intrinsify::detail::widened(__a), intrinsify::detail::widened(__b)); }
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_hltu(__nv_bfloat16 __a, __nv_bfloat16 __b) { return intrinsify::detail::Relation<1, 0, 0, 1>::__holds(intrinsify::detail::widened(__a), intrinsify::detail::widened(__b)); }
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_hleu(__nv_bfloat16 __a, __nv_bfloat16 __b) { return intrinsify::detail::Relation<1, 1, 0, 1>::__holds(intrinsify::detail::widened(__a), intrinsify::detail::widened(__b)); }
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_hgtu(__nv_bfloat16 __a, __nv_bfloat16 __b) { return intrinsify::detail::Relation<0, 0, 1, 1>::__holds(intrinsify::detail::widened(__a), intrinsify::detail::widened(__b)); }
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_hgeu(__nv_bfloat16 __a, __nv_bfloat16 __b) { return intrinsify::detail::Relation<0, 1, 1, 1>::__holds(intrinsify::detail::widened(__a), intrinsify::detail::widened(__b)); }
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_hbeq2(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::Relation<0, 1, 0, 0>::__inBothLanes(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_hbne2(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::Relation<1, 0, 1, 0>::__inBothLanes(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_hblt2(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::Relation<1, 0, 0, 0>::__inBothLanes(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_hble2(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::Relation<1, 1, 0, 0>::__inBothLanes(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_hbgt2(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::Relation<0, 0, 1, 0>::__inBothLanes(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_hbge2(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::Relation<0, 1, 1, 0>::__inBothLanes(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_hbequ2(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::Relation<0, 1, 0, 1>::__inBothLanes(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_hbneu2(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::Relation<1, 0, 1, 1>::__inBothLanes(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_hbltu2(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::Relation<1, 0, 0, 1>::__inBothLanes(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_hbleu2(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::Relation<1, 1, 0, 1>::__inBothLanes(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_hbgtu2(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::Relation<0, 0, 1, 1>::__inBothLanes(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_hbgeu2(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::Relation<0, 1, 1, 1>::__inBothLanes(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat162 intrinsify_heq2(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::Relation<0, 1, 0, 0>::__byLane<__nv_bfloat162>(__a, __b, intrinsify::detail::bitsOfOne<__nv_bfloat16>()); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat162 intrinsify_hne2(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::Relation<1, 0, 1, 0>::__byLane<__nv_bfloat162>(__a, __b, intrinsify::detail::bitsOfOne<__nv_bfloat16>()); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat162 intrinsify_hlt2(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::Relation<1, 0, 0, 0>::__byLane<__nv_bfloat162>(__a, __b, intrinsify::detail::bitsOfOne<__nv_bfloat16>()); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat162 intrinsify_hle2(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::Relation<1, 1, 0, 0>::__byLane<__nv_bfloat162>(__a, __b, intrinsify::detail::bitsOfOne<__nv_bfloat16>()); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat162 intrinsify_hgt2(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::Relation<0, 0, 1, 0>::__byLane<__nv_bfloat162>(__a, __b, intrinsify::detail::bitsOfOne<__nv_bfloat16>()); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat162 intrinsify_hge2(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::Relation<0, 1, 1, 0>::__byLane<__nv_bfloat162>(__a, __b, intrinsify::detail::bitsOfOne<__nv_bfloat16>()); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat162 intrinsify_hequ2(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::Relation<0, 1, 0, 1>::__byLane<__nv_bfloat162>(__a, __b, intrinsify::detail::bitsOfOne<__nv_bfloat16>()); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat162 intrinsify_hneu2(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::Relation<1, 0, 1, 1>::__byLane<__nv_bfloat162>(__a, __b, intrinsify::detail::bitsOfOne<__nv_bfloat16>()); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat162 intrinsify_hltu2(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::Relation<1, 0, 0, 1>::__byLane<__nv_bfloat162>(__a, __b, intrinsify::detail::bitsOfOne<__nv_bfloat16>()); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat162 intrinsify_hleu2(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::Relation<1, 1, 0, 1>::__byLane<__nv_bfloat162>(__a, __b, intrinsify::detail::bitsOfOne<__nv_bfloat16>()); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat162 intrinsify_hgtu2(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::Relation<0, 0, 1, 1>::__byLane<__nv_bfloat162>(__a, __b, intrinsify::detail::bitsOfOne<__nv_bfloat16>()); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat162 intrinsify_hgeu2(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::Relation<0, 1, 1, 1>::__byLane<__nv_bfloat162>(__a, __b, intrinsify::detail::bitsOfOne<__nv_bfloat16>()); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_heq2_mask(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::Relation<0, 1, 0, 0>::__byLane<unsigned>(__a, __b, 0xffff); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_hne2_mask(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::Relation<1, 0, 1, 0>::__byLane<unsigned>(__a, __b, 0xffff); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_hlt2_mask(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::Relation<1, 0, 0, 0>::__byLane<unsigned>(__a, __b, 0xffff); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_hle2_mask(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::Relation<1, 1, 0, 0>::__byLane<unsigned>(__a, __b, 0xffff); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_hgt2_mask(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::Relation<0, 0, 1, 0>::__byLane<unsigned>(__a, __b, 0xffff); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_hge2_mask(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::Relation<0, 1, 1, 0>::__byLane<unsigned>(__a, __b, 0xffff); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_hequ2_mask(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::Relation<0, 1, 0, 1>::__byLane<unsigned>(__a, __b, 0xffff); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_hneu2_mask(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::Relation<1, 0, 1, 1>::__byLane<unsigned>(__a, __b, 0xffff); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_hltu2_mask(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::Relation<1, 0, 0, 1>::__byLane<unsigned>(__a, __b, 0xffff); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_hleu2_mask(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::Relation<1, 1, 0, 1>::__byLane<unsigned>(__a, __b, 0xffff); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_hgtu2_mask(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::Relation<0, 0, 1, 1>::__byLane<unsigned>(__a, __b, 0xffff); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_hgeu2_mask(__nv_bfloat162 __a, __nv_bfloat162 __b) { return intrinsify::detail::Relation<0, 1, 1, 1>::__byLane<unsigned>(__a, __b, 0xffff); }
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_hisnan(__nv_bfloat16 __a) { return intrinsify_hneu(__a, __a); }
template <class = void> INTRINSIFY_HOST_DEVICE __nv_bfloat162 intrinsify_hisnan2(__nv_bfloat162 __a) { return intrinsify_hneu2(__a, __a); }
template <class = void> INTRINSIFY_HOST_DEVICE int intrinsify_hisinf(__nv_bfloat16 __a) { return __builtin_isinf_sign(intrinsify::detail::widened(__a)); }
#ifdef INTRINSIFY_DEVICE
template <class = void> INTRINSIFY_DEVICE __nv_bfloat16 intrinsify_hceil(__nv_bfloat16 __a) { return INTRINSIFY_IN_FLOAT('x', __a, __builtin_ceilf(__x)); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat162 intrinsify_h2ceil(__nv_bfloat162 __a) { return INTRINSIFY_IN_FLOAT('x', __a, __builtin_ceilf(__x)); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat16 intrinsify_hfloor(__nv_bfloat16 __a) { return INTRINSIFY_IN_FLOAT('x', __a, __builtin_floorf(__x)); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat162 intrinsify_h2floor(__nv_bfloat162 __a) { return INTRINSIFY_IN_FLOAT('x', __a, __builtin_floorf(__x)); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat16 intrinsify_hrint(__nv_bfloat16 __a) { return INTRINSIFY_IN_FLOAT('x', __a, __builtin_rintf(__x)); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat162 intrinsify_h2rint(__nv_bfloat162 __a) { return INTRINSIFY_IN_FLOAT('x', __a, __builtin_rintf(__x)); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat16 intrinsify_htrunc(__nv_bfloat16 __a) { return INTRINSIFY_IN_FLOAT('x', __a, __builtin_truncf(__x)); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat162 intrinsify_h2trunc(__nv_bfloat162 __a) { return INTRINSIFY_IN_FLOAT('x', __a, __builtin_truncf(__x)); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat16 intrinsify_hrcp(__nv_bfloat16 __a) { return intrinsify_hdiv(intrinsify::detail::one16<__nv_bfloat16>(), __a); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat162 intrinsify_h2rcp(__nv_bfloat162 __a) { return intrinsify_h2div(intrinsify::detail::one16<__nv_bfloat162>(), __a); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat16 intrinsify_hsqrt(__nv_bfloat16 __a) { return INTRINSIFY_IN_FLOAT('n', __a, intrinsify::detail::nearestRoot(__x)); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat162 intrinsify_h2sqrt(__nv_bfloat162 __a) { return INTRINSIFY_IN_FLOAT('n', __a, intrinsify::detail::nearestRoot(__x)); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat16 intrinsify_hexp(__nv_bfloat16 __a) { return INTRINSIFY_IN_FLOAT('n', __a, intrinsify_expf(__x)); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat162 intrinsify_h2exp(__nv_bfloat162 __a) { return INTRINSIFY_IN_FLOAT('n', __a, intrinsify_expf(__x)); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat16 intrinsify_hexp2(__nv_bfloat16 __a) { return INTRINSIFY_IN_FLOAT('n', __a, intrinsify_exp2f(__x)); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat162 intrinsify_h2exp2(__nv_bfloat162 __a) { return INTRINSIFY_IN_FLOAT('n', __a, intrinsify_exp2f(__x)); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat16 intrinsify_hexp10(__nv_bfloat16 __a) { return INTRINSIFY_IN_FLOAT('n', __a, intrinsify_exp10f(__x)); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat162 intrinsify_h2exp10(__nv_bfloat162 __a) { return INTRINSIFY_IN_FLOAT('n', __a, intrinsify_exp10f(__x)); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat16 intrinsify_hlog(__nv_bfloat16 __a) { return INTRINSIFY_IN_FLOAT('n', __a, intrinsify_logf(__x)); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat162 intrinsify_h2log(__nv_bfloat162 __a) { return INTRINSIFY_IN_FLOAT('n', __a, intrinsify_logf(__x)); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat16 intrinsify_hlog2(__nv_bfloat16 __a) { return INTRINSIFY_IN_FLOAT('n', __a, intrinsify_log2f(__x)); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat162 intrinsify_h2log2(__nv_bfloat162 __a) { return INTRINSIFY_IN_FLOAT('n', __a, intrinsify_log2f(__x)); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat16 intrinsify_hlog10(__nv_bfloat16 __a) { return INTRINSIFY_IN_FLOAT('n', __a, intrinsify_log10f(__x)); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat162 intrinsify_h2log10(__nv_bfloat162 __a) { return INTRINSIFY_IN_FLOAT('n', __a, intrinsify_log10f(__x)); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat16 intrinsify_hsin(__nv_bfloat16 __a) { return INTRINSIFY_IN_FLOAT('n', __a, intrinsify_sinf(__x)); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat162 intrinsify_h2sin(__nv_bfloat162 __a) { return INTRINSIFY_IN_FLOAT('n', __a, intrinsify_sinf(__x)); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat16 intrinsify_hcos(__nv_bfloat16 __a) { return INTRINSIFY_IN_FLOAT('n', __a, intrinsify_cosf(__x)); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat162 intrinsify_h2cos(__nv_bfloat162 __a) { return INTRINSIFY_IN_FLOAT('n', __a, intrinsify_cosf(__x)); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat16 intrinsify_hrsqrt(__nv_bfloat16 __a) { return INTRINSIFY_IN_FLOAT('n', __a, intrinsify_rsqrtf(__x)); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat162 intrinsify_h2rsqrt(__nv_bfloat162 __a) { return INTRINSIFY_IN_FLOAT('n', __a, intrinsify_rsqrtf(__x)); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat16 intrinsify_htanh(__nv_bfloat16 __a) { return INTRINSIFY_IN_FLOAT('n', __a, intrinsify_tanhf(__x)); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat162 intrinsify_h2tanh(__nv_bfloat162 __a) { return INTRINSIFY_IN_FLOAT('n', __a, intrinsify_tanhf(__x)); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat16 intrinsify_htanh_approx(__nv_bfloat16 __a) { return INTRINSIFY_IN_FLOAT('n', __a, intrinsify_tanhf(__x)); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat162 intrinsify_h2tanh_approx(__nv_bfloat162 __a) { return INTRINSIFY_IN_FLOAT('n', __a, intrinsify_tanhf(__x)); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat162 intrinsify_ptx_cvt_bf16x2(float __high, float __low) { return intrinsify::detail::narrowedPair<__nv_bfloat162>(intrinsify::detail::unfused(__low), intrinsify::detail::unfused(__high)); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat162 intrinsify_ptx_cvt_relu_bf16x2(float __high, float __low) { return intrinsify::detail::rectified16(intrinsify_ptx_cvt_bf16x2(__high, __low)); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat16 intrinsify_ptx_ex2_bf16(__nv_bfloat16 __a) { return intrinsify_hexp2(__a); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat162 intrinsify_ptx_ex2_bf16x2(__nv_bfloat162 __a) { return intrinsify_h2exp2(__a); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat16 intrinsify_ptx_tanh_bf16(__nv_bfloat16 __a) { return intrinsify_htanh(__a); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat162 intrinsify_ptx_tanh_bf16x2(__nv_bfloat162 __a) { return intrinsify_h2tanh(__a); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat16 intrinsify_shfl_sync(unsigned int __members, __nv_bfloat16 __value, int __lane, int __width = 32) { return intrinsify::detail::shuffled<'i'>(__members, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat162 intrinsify_shfl_sync(unsigned int __members, __nv_bfloat162 __value, int __lane, int __width = 32) { return intrinsify::detail::shuffled<'i'>(__members, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat16 intrinsify_shfl_up_sync(unsigned int __members, __nv_bfloat16 __value, unsigned int __lane, int __width = 32) { return intrinsify::detail::shuffled<'u'>(__members, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat162 intrinsify_shfl_up_sync(unsigned int __members, __nv_bfloat162 __value, unsigned int __lane, int __width = 32) { return intrinsify::detail::shuffled<'u'>(__members, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat16 intrinsify_shfl_down_sync(unsigned int __members, __nv_bfloat16 __value, unsigned int __lane, int __width = 32) { return intrinsify::detail::shuffled<'d'>(__members, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat162 intrinsify_shfl_down_sync(unsigned int __members, __nv_bfloat162 __value, unsigned int __lane, int __width = 32) { return intrinsify::detail::shuffled<'d'>(__members, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat16 intrinsify_shfl_xor_sync(unsigned int __members, __nv_bfloat16 __value, int __lane, int __width = 32) { return intrinsify::detail::shuffled<'x'>(__members, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE __nv_bfloat162 intrinsify_shfl_xor_sync(unsigned int __members, __nv_bfloat162 __value, int __lane, int __width = 32) { return intrinsify::detail::shuffled<'x'>(__members, __value, __lane, __width); }
#endif

#ifdef INTRINSIFY_SUPPLIES_BFLOAT16
#include "../sdk/api/bfloat16.h"
#elif defined(INTRINSIFY_COMPLETES_BFLOAT16)
#define INTRINSIFY_FOR_HOST
#include "../sdk/api/bfloat16.h"
#undef INTRINSIFY_FOR_HOST
#endif

#endif
#endif
