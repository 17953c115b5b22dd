// Generated from rules/ by the build target `generate`. Do not edit.
// clang-format off
#ifdef __cplusplus
#include "detail/half.h"
#ifndef INTRINSIFY_DEVICE_HALF_H
#define INTRINSIFY_DEVICE_HALF_H
#pragma GCC system_header

template <class = void> INTRINSIFY_HOST_DEVICE float intrinsify_half2float(__half __a) { return intrinsify::detail::widened(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE float intrinsify_low2float(__half2 __a) { return intrinsify::detail::widenedLow(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE float intrinsify_high2float(__half2 __a) { return intrinsify::detail::widenedHigh(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE float2 intrinsify_half22float2(__half2 __a) { return intrinsify::detail::pairOf<float2>(intrinsify::detail::widenedLow(__a), intrinsify::detail::widenedHigh(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_float2half(float __a) { return intrinsify::detail::narrowed<__half>(intrinsify::detail::unfused(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_float2half_rn(float __a) { return intrinsify::detail::narrowed<__half, 'n'>(intrinsify::detail::unfused(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_float2half_rz(float __a) { return intrinsify::detail::narrowed<__half, 'z'>(intrinsify::detail::unfused(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_float2half_ru(float __a) { return intrinsify::detail::narrowed<__half, 'u'>(intrinsify::detail::unfused(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_float2half_rd(float __a) { return intrinsify::detail::narrowed<__half, 'd'>(intrinsify::detail::unfused(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE __half2 intrinsify_floats2half2_rn(float __a, float __b) { return intrinsify::detail::narrowedPair<__half2>(intrinsify::detail::unfused(__a), intrinsify::detail::unfused(__b)); }
template <class = void> INTRINSIFY_HOST_DEVICE __half2 intrinsify_float22half2_rn(float2 __a) { return intrinsify_floats2half2_rn(__a.x, __a.y); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_double2half(double __a) { return intrinsify::detail::narrowedOnce<__half>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_short2half_rn(short __a) { return intrinsify::detail::narrowedOnce<__half, 'n'>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_ushort2half_rn(unsigned short __a) { return intrinsify::detail::narrowedOnce<__half, 'n'>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_int2half_rn(int __a) { return intrinsify::detail::narrowedOnce<__half, 'n'>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_uint2half_rn(unsigned int __a) { return intrinsify::detail::narrowedOnce<__half, 'n'>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_ll2half_rn(long long __a) { return intrinsify::detail::narrowedOnce<__half, 'n'>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_ull2half_rn(unsigned long long __a) { return intrinsify::detail::narrowedOnce<__half, 'n'>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_short2half_rz(short __a) { return intrinsify::detail::narrowedOnce<__half, 'z'>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_ushort2half_rz(unsigned short __a) { return intrinsify::detail::narrowedOnce<__half, 'z'>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_int2half_rz(int __a) { return intrinsify::detail::narrowedOnce<__half, 'z'>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_uint2half_rz(unsigned int __a) { return intrinsify::detail::narrowedOnce<__half, 'z'>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_ll2half_rz(long long __a) { return intrinsify::detail::narrowedOnce<__half, 'z'>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_ull2half_rz(unsigned long long __a) { return intrinsify::detail::narrowedOnce<__half, 'z'>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_short2half_ru(short __a) { return intrinsify::detail::narrowedOnce<__half, 'u'>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_ushort2half_ru(unsigned short __a) { return intrinsify::detail::narrowedOnce<__half, 'u'>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_int2half_ru(int __a) { return intrinsify::detail::narrowedOnce<__half, 'u'>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_uint2half_ru(unsigned int __a) { return intrinsify::detail::narrowedOnce<__half, 'u'>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_ll2half_ru(long long __a) { return intrinsify::detail::narrowedOnce<__half, 'u'>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_ull2half_ru(unsigned long long __a) { return intrinsify::detail::narrowedOnce<__half, 'u'>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_short2half_rd(short __a) { return intrinsify::detail::narrowedOnce<__half, 'd'>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_ushort2half_rd(unsigned short __a) { return intrinsify::detail::narrowedOnce<__half, 'd'>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_int2half_rd(int __a) { return intrinsify::detail::narrowedOnce<__half, 'd'>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_uint2half_rd(unsigned int __a) { return intrinsify::detail::narrowedOnce<__half, 'd'>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_ll2half_rd(long long __a) { return intrinsify::detail::narrowedOnce<__half, 'd'>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_ull2half_rd(unsigned long long __a) { return intrinsify::detail::narrowedOnce<__half, 'd'>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE short intrinsify_half2short_rn(__half __a) { return intrinsify::detail::toInteger<short, 'n'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned short intrinsify_half2ushort_rn(__half __a) { return intrinsify::detail::toInteger<unsigned short, 'n'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE int intrinsify_half2int_rn(__half __a) { return intrinsify::detail::toInteger<int, 'n'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_half2uint_rn(__half __a) { return intrinsify::detail::toInteger<unsigned, 'n'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE long long intrinsify_half2ll_rn(__half __a) { return intrinsify::detail::toInteger<long long, 'n'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned long long intrinsify_half2ull_rn(__half __a) { return intrinsify::detail::toInteger<unsigned long long, 'n'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE short intrinsify_half2short_rz(__half __a) { return intrinsify::detail::toInteger<short, 'z'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned short intrinsify_half2ushort_rz(__half __a) { return intrinsify::detail::toInteger<unsigned short, 'z'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE int intrinsify_half2int_rz(__half __a) { return intrinsify::detail::toInteger<int, 'z'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_half2uint_rz(__half __a) { return intrinsify::detail::toInteger<unsigned, 'z'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE long long intrinsify_half2ll_rz(__half __a) { return intrinsify::detail::toInteger<long long, 'z'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned long long intrinsify_half2ull_rz(__half __a) { return intrinsify::detail::toInteger<unsigned long long, 'z'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE short intrinsify_half2short_ru(__half __a) { return intrinsify::detail::toInteger<short, 'u'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned short intrinsify_half2ushort_ru(__half __a) { return intrinsify::detail::toInteger<unsigned short, 'u'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE int intrinsify_half2int_ru(__half __a) { return intrinsify::detail::toInteger<int, 'u'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_half2uint_ru(__half __a) { return intrinsify::detail::toInteger<unsigned, 'u'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE long long intrinsify_half2ll_ru(__half __a) { return intrinsify::detail::toInteger<long long, 'u'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned long long intrinsify_half2ull_ru(__half __a) { return intrinsify::detail::toInteger<unsigned long long, 'u'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE short intrinsify_half2short_rd(__half __a) { return intrinsify::detail::toInteger<short, 'd'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned short intrinsify_half2ushort_rd(__half __a) { return intrinsify::detail::toInteger<unsigned short, 'd'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE int intrinsify_half2int_rd(__half __a) { return intrinsify::detail::toInteger<int, 'd'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_half2uint_rd(__half __a) { return intrinsify::detail::toInteger<unsigned, 'd'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE long long intrinsify_half2ll_rd(__half __a) { return intrinsify::detail::toInteger<long long, 'd'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned long long intrinsify_half2ull_rd(__half __a) { return intrinsify::detail::toInteger<unsigned long long, 'd'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE signed char intrinsify_half2char_rz(__half __a) { return intrinsify::detail::toInteger<signed char, 'z'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned char intrinsify_half2uchar_rz(__half __a) { return intrinsify::detail::toInteger<unsigned char, 'z'>(intrinsify::detail::widened(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE short intrinsify_half_as_short(__half __a) { return intrinsify::detail::bitCast<short>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned short intrinsify_half_as_ushort(__half __a) { return intrinsify::detail::bitCast<unsigned short>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_short_as_half(short __a) { return intrinsify::detail::bitCast<__half>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_ushort_as_half(unsigned short __a) { return intrinsify::detail::bitCast<__half>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __half2 intrinsify_make_half2(__half __a, __half __b) { return intrinsify::detail::pairOf16<__half2>(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE __half2 intrinsify_halves2half2(__half __a, __half __b) { return intrinsify::detail::pairOf16<__half2>(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE __half2 intrinsify_half2half2(__half __a) { return intrinsify::detail::pairOf16<__half2>(__a, __a); }
template <class = void> INTRINSIFY_HOST_DEVICE __half2 intrinsify_float2half2_rn(float __a) { return intrinsify_half2half2(intrinsify_float2half(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_low2half(__half2 __a) { return intrinsify::detail::lowLane<__half>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_high2half(__half2 __a) { return intrinsify::detail::highLane<__half>(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __half2 intrinsify_low2half2(__half2 __a) { return intrinsify_half2half2(intrinsify::detail::lowLane<__half>(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE __half2 intrinsify_high2half2(__half2 __a) { return intrinsify_half2half2(intrinsify::detail::highLane<__half>(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE __half2 intrinsify_lows2half2(__half2 __a, __half2 __b) { return intrinsify::detail::pairOf16<__half2>(intrinsify::detail::lowLane<__half>(__a), intrinsify::detail::lowLane<__half>(__b)); }
template <class = void> INTRINSIFY_HOST_DEVICE __half2 intrinsify_highs2half2(__half2 __a, __half2 __b) { return intrinsify::detail::pairOf16<__half2>(intrinsify::detail::highLane<__half>(__a), intrinsify::detail::highLane<__half>(__b)); }
template <class = void> INTRINSIFY_HOST_DEVICE __half2 intrinsify_lowhigh2highlow(__half2 __a) { return intrinsify::detail::pairOf16<__half2>(intrinsify::detail::highLane<__half>(__a), intrinsify::detail::lowLane<__half>(__a)); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_hadd(__half __a, __half __b) { return intrinsify::detail::arithmetic16<'+'>(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_hsub(__half __a, __half __b) { return intrinsify::detail::arithmetic16<'-'>(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_hmul(__half __a, __half __b) { return intrinsify::detail::arithmetic16<'*'>(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE __half2 intrinsify_hadd2(__half2 __a, __half2 __b) { return intrinsify::detail::arithmetic16<'+'>(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE __half2 intrinsify_hsub2(__half2 __a, __half2 __b) { return intrinsify::detail::arithmetic16<'-'>(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE __half2 intrinsify_hmul2(__half2 __a, __half2 __b) { return intrinsify::detail::arithmetic16<'*'>(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_hadd_rn(__half __a, __half __b) { return intrinsify_hadd(intrinsify::detail::unfused16(__a), intrinsify::detail::unfused16(__b)); }
template <class = void> INTRINSIFY_HOST_DEVICE __half2 intrinsify_hadd2_rn(__half2 __a, __half2 __b) { return intrinsify_hadd2(intrinsify::detail::unfused16(__a), intrinsify::detail::unfused16(__b)); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_hsub_rn(__half __a, __half __b) { return intrinsify_hsub(intrinsify::detail::unfused16(__a), intrinsify::detail::unfused16(__b)); }
template <class = void> INTRINSIFY_HOST_DEVICE __half2 intrinsify_hsub2_rn(__half2 __a, __half2 __b) { return intrinsify_hsub2(intrinsify::detail::unfused16(__a), intrinsify::detail::unfused16(__b)); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_hmul_rn(__half __a, __half __b) { return intrinsify::detail::unfused16(intrinsify_hmul(__a, __b)); }
template <class = void> INTRINSIFY_HOST_DEVICE __half2 intrinsify_hmul2_rn(__half2 __a, __half2 __b) { return intrinsify::detail::unfused16(intrinsify_hmul2(__a, __b)); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_hadd_sat(__half __a, __half __b) { return intrinsify::detail::saturated16(intrinsify_hadd(__a, __b)); }
template <class = void> INTRINSIFY_HOST_DEVICE __half2 intrinsify_hadd2_sat(__half2 __a, __half2 __b) { return intrinsify::detail::saturated16(intrinsify_hadd2(__a, __b)); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_hsub_sat(__half __a, __half __b) { return intrinsify::detail::saturated16(intrinsify_hsub(__a, __b)); }
template <class = void> INTRINSIFY_HOST_DEVICE __half2 intrinsify_hsub2_sat(__half2 __a, __half2 __b) { return intrinsify::detail::saturated16(intrinsify_hsub2(__a, __b)); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_hmul_sat(__half __a, __half __b) { return intrinsify::detail::saturated16(intrinsify_hmul(__a, __b)); }
template <class = void> INTRINSIFY_HOST_DEVICE __half2 intrinsify_hmul2_sat(__half2 __a, __half2 __b) { return intrinsify::detail::saturated16(intrinsify_hmul2(__a, __b)); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_hdiv(__half __a, __half __b) { return intrinsify::detail::arithmetic16<'/'>(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE __half2 intrinsify_h2div(__half2 __a, __half2 __b) { return intrinsify::detail::arithmetic16<'/'>(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_hneg(__half __a) { return intrinsify::detail::negated16(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __half2 intrinsify_hneg2(__half2 __a) { return intrinsify::detail::negated16(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_habs(__half __a) { return intrinsify::detail::magnitude16(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __half2 intrinsify_habs2(__half2 __a) { return intrinsify::detail::magnitude16(__a); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_hmax(__half __a, __half __b) { return intrinsify::detail::extremum16<true, false>(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_hmin(__half __a, __half __b) { return intrinsify::detail::extremum16<false, false>(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_hmax_nan(__half __a, __half __b) { return intrinsify::detail::extremum16<true, true>(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE __half intrinsify_hmin_nan(__half __a, __half __b) { return intrinsify::detail::extremum16<false, true>(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE __half2 intrinsify_hmax2(__half2 __a, __half2 __b) { return intrinsify::detail::extremum16<true, false>(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE __half2 intrinsify_hmin2(__half2 __a, __half2 __b) { return intrinsify::detail::extremum16<false, false>(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE __half2 intrinsify_hmax2_nan(__half2 __a, __half2 __b) { return intrinsify::detail::extremum16<true, true>(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE __half2 intrinsify_hmin2_nan(__half2 __a, __half2 __b) { return intrinsify::detail::extremum16<false, true>(__a, __b); }
#ifdef INTRINSIFY_DEVICE
template <class = void> INTRINSIFY_DEVICE __half intrinsify_hfma(__half __a, __half __b, __half __c) { return intrinsify::detail::fma16(__a, __b, __c); }
template <class = void> INTRINSIFY_DEVICE __half2 intrinsify_hfma2(__half2 __a, __half2 __b, __half2 __c) { return intrinsify::detail::fma16(__a, __b, __c); }
template <class = void> INTRINSIFY_DEVICE __half intrinsify_hfma_sat(__half __a, __half __b, __half __c) { return intrinsify::detail::saturated16(intrinsify::detail::fma16(__a, __b, __c)); }
template <class = void> INTRINSIFY_DEVICE __half2 intrinsify_hfma2_sat(__half2 __a, __half2 __b, __half2 __c) { return intrinsify::detail::saturated16(intrinsify::detail::fma16(__a, __b, __c)); }
template <class = void> INTRINSIFY_DEVICE __half intrinsify_hfma_relu(__half __a, __half __b, __half __c) { return intrinsify::detail::rectified16(intrinsify::detail::fma16(__a, __b, __c)); }
template <class = void> INTRINSIFY_DEVICE __half2 intrinsify_hfma2_relu(__half2 __a, __half2 __b, __half2 __c) { return intrinsify::detail::rectified16(intrinsify::detail::fma16(__a, __b, __c)); }
template <class = void> INTRINSIFY_DEVICE __half2 intrinsify_hcmadd(__half2 __a, __half2 __b, __half2 __c) { return intrinsify::detail::complexFma16(__a, __b, __c); }
template <class = void> INTRINSIFY_DEVICE __half intrinsify_atomicAdd(__half *__place, __half __value) { return intrinsify::detail::atomicSum16(__place, __value); }
template <class = void> INTRINSIFY_DEVICE __half2 intrinsify_atomicAdd(__half2 *__place, __half2 __value) { return intrinsify::detail::atomicSum16(__place, __value); }
#endif
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_heq(__half __a, __half __b) { return intrinsify::detail::Relation<0, 1, 0, 0>::__holds(intrinsify::detail::widened(__a), intrinsify::detail::widened(__b)); }
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_hne(__half __a, __half __b) { return intrinsify::detail::Relation<1, 0, 1, 0>::__holds(intrinsify::detail::widened(__a), intrinsify::detail::widened(__b)); }
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_hlt(__half __a, __half __b) { return intrinsify::detail::Relation<1, 0, 0, 0>::__holds(intrinsify::detail::widened(__a), intrinsify::detail::widened(__b)); }
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_hle(__half __a, __half __b) { return intrinsify::detail::Relation<1, 1, 0, 0>::__holds(intrinsify::detail::widened(__a), intrinsify::detail::widened(__b)); }
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_hgt(__half __a, __half __b) { return intrinsify::detail::Relation<0, 0, 1, 0>::__holds(intrinsify::detail::widened(__a), intrinsify::detail::widened(__b)); }
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_hge(__half __a, __half __b) { return intrinsify::detail::Relation<0, 1, 1, 0>::__holds(intrinsify::detail::widened(__a), intrinsify::detail::widened(__b)); }
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_hequ(__half __a, __half __b) { return intrinsify::detail::Relation<0, 1, 0, 1>::__holds(intrinsify::detail::widened(__a), intrinsify::detail::widened(__b)); }
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_hneu(__half __a, __half __b) { return intrinsify::detail::Relation<1, 0, 1, 1>::__holds(intrinsify::detail::widened(__a), intrinsify::detail::widened(__b)); }
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_hltu(__half __a, __half __b) { return intrinsify::detail::Relation<1, 0, 0, 1>::__holds(intrinsify::detail::widened(__a), intrinsify::detail::widened(__b)); }
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_hleu(__half __a, __half __b) { return intrinsify::detail::Relation<1, 1, 0, 1>::__holds(intrinsify::detail::widened(__a), intrinsify::detail::widened(__b)); }
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_hgtu(__half __a, __half __b) { return intrinsify::detail::Relation<0, 0, 1, 1>::__holds(intrinsify::detail::widened(__a), intrinsify::detail::widened(__b)); }
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_hgeu(__half __a, __half __b) { return intrinsify::detail::Relation<0, 1, 1, 1>::__holds(intrinsify::detail::widened(__a), intrinsify::detail::widened(__b)); }
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_hbeq2(__half2 __a, __half2 __b) { return intrinsify::detail::Relation<0, 1, 0, 0>::__inBothLanes(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_hbne2(__half2 __a, __half2 __b) { return intrinsify::detail::Relation<1, 0, 1, 0>::__inBothLanes(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_hblt2(__half2 __a, __half2 __b) { return intrinsify::detail::Relation<1, 0, 0, 0>::__inBothLanes(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_hble2(__half2 __a, __half2 __b) { return intrinsify::detail::Relation<1, 1, 0, 0>::__inBothLanes(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_hbgt2(__half2 __a, __half2 __b) { return intrinsify::detail::Relation<0, 0, 1, 0>::__inBothLanes(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_hbge2(__half2 __a, __half2 __b) { return intrinsify::detail::Relation<0, 1, 1, 0>::__inBothLanes(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_hbequ2(__half2 __a, __half2 __b) { return intrinsify::detail::Relation<0, 1, 0, 1>::__inBothLanes(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_hbneu2(__half2 __a, __half2 __b) { return intrinsify::detail::Relation<1, 0, 1, 1>::__inBothLanes(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_hbltu2(__half2 __a, __half2 __b) { return intrinsify::detail::Relation<1, 0, 0, 1>::__inBothLanes(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_hbleu2(__half2 __a, __half2 __b) { return intrinsify::detail::Relation<1, 1, 0, 1>::__inBothLanes(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_hbgtu2(__half2 __a, __half2 __b) { return intrinsify::detail::Relation<0, 0, 1, 1>::__inBothLanes(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_hbgeu2(__half2 __a, __half2 __b) { return intrinsify::detail::Relation<0, 1, 1, 1>::__inBothLanes(__a, __b); }
template <class = void> INTRINSIFY_HOST_DEVICE __half2 intrinsify_heq2(__half2 __a, __half2 __b) { return intrinsify::detail::Relation<0, 1, 0, 0>::__byLane<__half2>(__a, __b, intrinsify::detail::bitsOfOne<__half>()); }
template <class = void> INTRINSIFY_HOST_DEVICE __half2 intrinsify_hne2(__half2 __a, __half2 __b) { return intrinsify::detail::Relation<1, 0, 1, 0>::__byLane<__half2>(__a, __b, intrinsify::detail::bitsOfOne<__half>()); }
template <class = void> INTRINSIFY_HOST_DEVICE __half2 intrinsify_hlt2(__half2 __a, __half2 __b) { return intrinsify::detail::Relation<1, 0, 0, 0>::__byLane<__half2>(__a, __b, intrinsify::detail::bitsOfOne<__half>()); }
template <class = void> INTRINSIFY_HOST_DEVICE __half2 intrinsify_hle2(__half2 __a, __half2 __b) { return intrinsify::detail::Relation<1, 1, 0, 0>::__byLane<__half2>(__a, __b, intrinsify::detail::bitsOfOne<__half>()); }
template <class = void> INTRINSIFY_HOST_DEVICE __half2 intrinsify_hgt2(__half2 __a, __half2 __b) { return intrinsify::detail::Relation<0, 0, 1, 0>::__byLane<__half2>(__a, __b, intrinsify::detail::bitsOfOne<__half>()); }
template <class = void> INTRINSIFY_HOST_DEVICE __half2 intrinsify_hge2(__half2 __a, __half2 __b) { return intrinsify::detail::Relation<0, 1, 1, 0>::__byLane<__half2>(__a, __b, intrinsify::detail::bitsOfOne<__half>()); }
template <class = void> INTRINSIFY_HOST_DEVICE __half2 intrinsify_hequ2(__half2 __a, __half2 __b) { return intrinsify::detail::Relation<0, 1, 0, 1>::__byLane<__half2>(__a, __b, intrinsify::detail::bitsOfOne<__half>()); }
template <class = void> INTRINSIFY_HOST_DEVICE __half2 intrinsify_hneu2(__half2 __a, __half2 __b) { return intrinsify::detail::Relation<1, 0, 1, 1>::__byLane<__half2>(__a, __b, intrinsify::detail::bitsOfOne<__half>()); }
template <class = void> INTRINSIFY_HOST_DEVICE __half2 intrinsify_hltu2(__half2 __a, __half2 __b) { return intrinsify::detail::Relation<1, 0, 0, 1>::__byLane<__half2>(__a, __b, intrinsify::detail::bitsOfOne<__half>()); }
template <class = void> INTRINSIFY_HOST_DEVICE __half2 intrinsify_hleu2(__half2 __a, __half2 __b) { return intrinsify::detail::Relation<1, 1, 0, 1>::__byLane<__half2>(__a, __b, intrinsify::detail::bitsOfOne<__half>()); }
template <class = void> INTRINSIFY_HOST_DEVICE __half2 intrinsify_hgtu2(__half2 __a, __half2 __b) { return intrinsify::detail::Relation<0, 0, 1, 1>::__byLane<__half2>(__a, __b, intrinsify::detail::bitsOfOne<__half>()); }
template <class = void> INTRINSIFY_HOST_DEVICE __half2 intrinsify_hgeu2(__half2 __a, __half2 __b) { return intrinsify::detail::Relation<0, 1, 1, 1>::__byLane<__half2>(__a, __b, intrinsify::detail::bitsOfOne<__half>()); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_heq2_mask(__half2 __a, __half2 __b) { return intrinsify::detail::Relation<0, 1, 0, 0>::__byLane<unsigned>(__a, __b, 0xffff); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_hne2_mask(__half2 __a, __half2 __b) { return intrinsify::detail::Relation<1, 0, 1, 0>::__byLane<unsigned>(__a, __b, 0xffff); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_hlt2_mask(__half2 __a, __half2 __b) { return intrinsify::detail::Relation<1, 0, 0, 0>::__byLane<unsigned>(__a, __b, 0xffff); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_hle2_mask(__half2 __a, __half2 __b) { return intrinsify::detail::Relation<1, 1, 0, 0>::__byLane<unsigned>(__a, __b, 0xffff); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_hgt2_mask(__half2 __a, __half2 __b) { return intrinsify::detail::Relation<0, 0, 1, 0>::__byLane<unsigned>(__a, __b, 0xffff); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_hge2_mask(__half2 __a, __half2 __b) { return intrinsify::detail::Relation<0, 1, 1, 0>::__byLane<unsigned>(__a, __b, 0xffff); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_hequ2_mask(__half2 __a, __half2 __b) { return intrinsify::detail::Relation<0, 1, 0, 1>::__byLane<unsigned>(__a, __b, 0xffff); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_hneu2_mask(__half2 __a, __half2 __b) { return intrinsify::detail::Relation<1, 0, 1, 1>::__byLane<unsigned>(__a, __b, 0xffff); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_hltu2_mask(__half2 __a, __half2 __b) { return intrinsify::detail::Relation<1, 0, 0, 1>::__byLane<unsigned>(__a, __b, 0xffff); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_hleu2_mask(__half2 __a, __half2 __b) { return intrinsify::detail::Relation<1, 1, 0, 1>::__byLane<unsigned>(__a, __b, 0xffff); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_hgtu2_mask(__half2 __a, __half2 __b) { return intrinsify::detail::Relation<0, 0, 1, 1>::__byLane<unsigned>(__a, __b, 0xffff); }
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_hgeu2_mask(__half2 __a, __half2 __b) { return intrinsify::detail::Relation<0, 1, 1, 1>::__byLane<unsigned>(__a, __b, 0xffff); }
template <class = void> INTRINSIFY_HOST_DEVICE bool intrinsify_hisnan(__half __a) { return intrinsify_hneu(__a, __a); }
template <class = void> INTRINSIFY_HOST_DEVICE __half2 intrinsify_hisnan2(__half2 __a) { return intrinsify_hneu2(__a, __a); }
template <class = void> INTRINSIFY_HOST_DEVICE int intrinsify_hisinf(__half __a) { return __builtin_isinf_sign(intrinsify::detail::widened(__a)); }
#ifdef INTRINSIFY_DEVICE
template <class = void> INTRINSIFY_DEVICE __half intrinsify_hceil(__half __a) { return INTRINSIFY_IN_FLOAT('x', __a, __builtin_ceilf(__x)); }
template <class = void> INTRINSIFY_DEVICE __half2 intrinsify_h2ceil(__half2 __a) { return INTRINSIFY_IN_FLOAT('x', __a, __builtin_ceilf(__x)); }
template <class = void> INTRINSIFY_DEVICE __half intrinsify_hfloor(__half __a) { return INTRINSIFY_IN_FLOAT('x', __a, __builtin_floorf(__x)); }
template <class = void> INTRINSIFY_DEVICE __half2 intrinsify_h2floor(__half2 __a) { return INTRINSIFY_IN_FLOAT('x', __a, __builtin_floorf(__x)); }
template <class = void> INTRINSIFY_DEVICE __half intrinsify_hrint(__half __a) { return INTRINSIFY_IN_FLOAT('x', __a, __builtin_rintf(__x)); }
template <class = void> INTRINSIFY_DEVICE __half2 intrinsify_h2rint(__half2 __a) { return INTRINSIFY_IN_FLOAT('x', __a, __builtin_rintf(__x)); }
template <class = void> INTRINSIFY_DEVICE __half intrinsify_htrunc(__half __a) { return INTRINSIFY_IN_FLOAT('x', __a, __builtin_truncf(__x)); }
template <class = void> INTRINSIFY_DEVICE __half2 intrinsify_h2trunc(__half2 __a) { return INTRINSIFY_IN_FLOAT('x', __a, __builtin_truncf(__x)); }
template <class = void> INTRINSIFY_DEVICE __half intrinsify_hrcp(__half __a) { return intrinsify_hdiv(intrinsify::detail::one16<__half>(), __a); }
template <class = void> INTRINSIFY_DEVICE __half2 intrinsify_h2rcp(__half2 __a) { return intrinsify_h2div(intrinsify::detail::one16<__half2>(), __a); }
template <class = void> INTRINSIFY_DEVICE __half intrinsify_hsqrt(__half __a) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return INTRINSIFY_IN_HALF(__a, __ocml_sqrt_f16(__x));
#else
  return INTRINSIFY_IN_FLOAT('n', __a, intrinsify::detail::nearestRoot(__x));
#endif
}
template <class = void> INTRINSIFY_DEVICE __half2 intrinsify_h2sqrt(__half2 __a) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return INTRINSIFY_IN_HALF(__a, __ocml_sqrt_f16(__x));
#else
  return INTRINSIFY_IN_FLOAT('n', __a, intrinsify::detail::nearestRoot(__x));
#endif
}
template <class = void> INTRINSIFY_DEVICE __half intrinsify_hexp(__half __a) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return INTRINSIFY_IN_HALF(__a, __ocml_exp_f16(__x));
#else
  return INTRINSIFY_IN_FLOAT('n', __a, intrinsify_expf(__x));
#endif
}
template <class = void> INTRINSIFY_DEVICE __half2 intrinsify_h2exp(__half2 __a) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return INTRINSIFY_IN_HALF(__a, __ocml_exp_f16(__x));
#else
  return INTRINSIFY_IN_FLOAT('n', __a, intrinsify_expf(__x));
#endif
}
template <class = void> INTRINSIFY_DEVICE __half intrinsify_hexp2(__half __a) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return INTRINSIFY_IN_HALF(__a, __ocml_exp2_f16(__x));
#else
  return INTRINSIFY_IN_FLOAT('n', __a, intrinsify_exp2f(__x));
#endif
}
template <class = void> INTRINSIFY_DEVICE __half2 intrinsify_h2exp2(__half2 __a) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return INTRINSIFY_IN_HALF(__a, __ocml_exp2_f16(__x));
#else
  return INTRINSIFY_IN_FLOAT('n', __a, intrinsify_exp2f(__x));
#endif
}
template <class = void> INTRINSIFY_DEVICE __half intrinsify_hexp10(__half __a) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return INTRINSIFY_IN_HALF(__a, __ocml_exp10_f16(__x));
#else
  return INTRINSIFY_IN_FLOAT('n', __a, intrinsify_exp10f(__x));
#endif
}
template <class = void> INTRINSIFY_DEVICE __half2 intrinsify_h2exp10(__half2 __a) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return INTRINSIFY_IN_HALF(__a, __ocml_exp10_f16(__x));
#else
  return INTRINSIFY_IN_FLOAT('n', __a, intrinsify_exp10f(__x));
#endif
}
template <class = void> INTRINSIFY_DEVICE __half intrinsify_hlog(__half __a) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return INTRINSIFY_IN_HALF(__a, __ocml_log_f16(__x));
#else
  return INTRINSIFY_IN_FLOAT('n', __a, intrinsify_logf(__x));
#endif
}
template <class = void> INTRINSIFY_DEVICE __half2 intrinsify_h2log(__half2 __a) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return INTRINSIFY_IN_HALF(__a, __ocml_log_f16(__x));
#else
  return INTRINSIFY_IN_FLOAT('n', __a, intrinsify_logf(__x));
#endif
}
template <class = void> INTRINSIFY_DEVICE __half intrinsify_hlog2(__half __a) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return INTRINSIFY_IN_HALF(__a, __ocml_log2_f16(__x));
#else
  return INTRINSIFY_IN_FLOAT('n', __a, intrinsify_log2f(__x));
#endif
}
template <class = void> INTRINSIFY_DEVICE __half2 intrinsify_h2log2(__half2 __a) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return INTRINSIFY_IN_HALF(__a, __ocml_log2_f16(__x));
#else
  return INTRINSIFY_IN_FLOAT('n', __a, intrinsify_log2f(__x));
#endif
}
template <class = void> INTRINSIFY_DEVICE __half intrinsify_hlog10(__half __a) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return INTRINSIFY_IN_HALF(__a, __ocml_log10_f16(__x));
#else
  return INTRINSIFY_IN_FLOAT('n', __a, intrinsify_log10f(__x));
#endif
}
template <class = void> INTRINSIFY_DEVICE __half2 intrinsify_h2log10(__half2 __a) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return INTRINSIFY_IN_HALF(__a, __ocml_log10_f16(__x));
#else
  return INTRINSIFY_IN_FLOAT('n', __a, intrinsify_log10f(__x));
#endif
}
template <class = void> INTRINSIFY_DEVICE __half intrinsify_hsin(__half __a) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return INTRINSIFY_IN_HALF(__a, __ocml_sin_f16(__x));
#else
  return INTRINSIFY_IN_FLOAT('n', __a, intrinsify_sinf(__x));
#endif
}
template <class = void> INTRINSIFY_DEVICE __half2 intrinsify_h2sin(__half2 __a) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return INTRINSIFY_IN_HALF(__a, __ocml_sin_f16(__x));
#else
  return INTRINSIFY_IN_FLOAT('n', __a, intrinsify_sinf(__x));
#endif
}
template <class = void> INTRINSIFY_DEVICE __half intrinsify_hcos(__half __a) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return INTRINSIFY_IN_HALF(__a, __ocml_cos_f16(__x));
#else
  return INTRINSIFY_IN_FLOAT('n', __a, intrinsify_cosf(__x));
#endif
}
template <class = void> INTRINSIFY_DEVICE __half2 intrinsify_h2cos(__half2 __a) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return INTRINSIFY_IN_HALF(__a, __ocml_cos_f16(__x));
#else
  return INTRINSIFY_IN_FLOAT('n', __a, intrinsify_cosf(__x));
#endif
}
template <class = void> INTRINSIFY_DEVICE __half intrinsify_hrsqrt(__half __a) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return INTRINSIFY_IN_HALF(__a, __ocml_rsqrt_f16(__x));
#else
  return INTRINSIFY_IN_FLOAT('n', __a, intrinsify_rsqrtf(__x));
#endif
}
template <class = void> INTRINSIFY_DEVICE __half2 intrinsify_h2rsqrt(__half2 __a) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return INTRINSIFY_IN_HALF(__a, __ocml_rsqrt_f16(__x));
#else
  return INTRINSIFY_IN_FLOAT('n', __a, intrinsify_rsqrtf(__x));
#endif
}
template <class = void> INTRINSIFY_DEVICE __half intrinsify_htanh(__half __a) { return INTRINSIFY_IN_FLOAT('n', __a, intrinsify_tanhf(__x)); }
template <class = void> INTRINSIFY_DEVICE __half2 intrinsify_h2tanh(__half2 __a) { return INTRINSIFY_IN_FLOAT('n', __a, intrinsify_tanhf(__x)); }
template <class = void> INTRINSIFY_DEVICE __half intrinsify_htanh_approx(__half __a) { return INTRINSIFY_IN_FLOAT('n', __a, intrinsify_tanhf(__x)); }
template <class = void> INTRINSIFY_DEVICE __half2 intrinsify_h2tanh_approx(__half2 __a) { return INTRINSIFY_IN_FLOAT('n', __a, intrinsify_tanhf(__x)); }
template <class = void> INTRINSIFY_DEVICE __half intrinsify_ptx_cvt_f16_s8(signed char __a) { return intrinsify::detail::narrowedOnce<__half>(__a); }
template <class = void> INTRINSIFY_DEVICE __half intrinsify_ptx_cvt_f16_u8(unsigned char __a) { return intrinsify::detail::narrowedOnce<__half>(__a); }
template <class = void> INTRINSIFY_DEVICE __half intrinsify_ptx_cvt_f16_s16(short __a) { return intrinsify::detail::narrowedOnce<__half>(__a); }
template <class = void> INTRINSIFY_DEVICE __half intrinsify_ptx_cvt_f16_u16(unsigned short __a) { return intrinsify::detail::narrowedOnce<__half>(__a); }
template <class = void> INTRINSIFY_DEVICE __half intrinsify_ptx_cvt_f16_s32(int __a) { return intrinsify::detail::narrowedOnce<__half>(__a); }
template <class = void> INTRINSIFY_DEVICE __half intrinsify_ptx_cvt_f16_u32(unsigned int __a) { return intrinsify::detail::narrowedOnce<__half>(__a); }
template <class = void> INTRINSIFY_DEVICE __half2 intrinsify_ptx_cvt_f16x2(float __high, float __low) { return intrinsify::detail::narrowedPair<__half2>(intrinsify::detail::unfused(__low), intrinsify::detail::unfused(__high)); }
template <class = void> INTRINSIFY_DEVICE __half2 intrinsify_ptx_cvt_relu_f16x2(float __high, float __low) { return intrinsify::detail::rectified16(intrinsify_ptx_cvt_f16x2(__high, __low)); }
template <class = void> INTRINSIFY_DEVICE __half intrinsify_ptx_add_sat_f16(__half __a, __half __b) { return intrinsify_hadd_sat(__a, __b); }
template <class = void> INTRINSIFY_DEVICE __half2 intrinsify_ptx_add_sat_f16x2(__half2 __a, __half2 __b) { return intrinsify_hadd2_sat(__a, __b); }
template <class = void> INTRINSIFY_DEVICE __half intrinsify_ptx_sub_sat_f16(__half __a, __half __b) { return intrinsify_hsub_sat(__a, __b); }
template <class = void> INTRINSIFY_DEVICE __half2 intrinsify_ptx_sub_sat_f16x2(__half2 __a, __half2 __b) { return intrinsify_hsub2_sat(__a, __b); }
template <class = void> INTRINSIFY_DEVICE __half intrinsify_ptx_mul_sat_f16(__half __a, __half __b) { return intrinsify_hmul_sat(__a, __b); }
template <class = void> INTRINSIFY_DEVICE __half2 intrinsify_ptx_mul_sat_f16x2(__half2 __a, __half2 __b) { return intrinsify_hmul2_sat(__a, __b); }
template <class = void> INTRINSIFY_DEVICE __half intrinsify_ptx_fma_sat_f16(__half __a, __half __b, __half __c) { return intrinsify_hfma_sat(__a, __b, __c); }
template <class = void> INTRINSIFY_DEVICE __half2 intrinsify_ptx_fma_sat_f16x2(__half2 __a, __half2 __b, __half2 __c) { return intrinsify_hfma2_sat(__a, __b, __c); }
template <class = void> INTRINSIFY_DEVICE __half intrinsify_ptx_ex2_f16(__half __a) { return intrinsify_hexp2(__a); }
template <class = void> INTRINSIFY_DEVICE __half2 intrinsify_ptx_ex2_f16x2(__half2 __a) { return intrinsify_h2exp2(__a); }
template <class = void> INTRINSIFY_DEVICE __half intrinsify_ptx_tanh_f16(__half __a) { return intrinsify_htanh(__a); }
template <class = void> INTRINSIFY_DEVICE __half2 intrinsify_ptx_tanh_f16x2(__half2 __a) { return intrinsify_h2tanh(__a); }
template <class = void> INTRINSIFY_DEVICE __half intrinsify_shfl_sync(unsigned int __members, __half __value, int __lane, int __width = 32) { return intrinsify::detail::shuffled<'i'>(__members, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE __half2 intrinsify_shfl_sync(unsigned int __members, __half2 __value, int __lane, int __width = 32) { return intrinsify::detail::shuffled<'i'>(__members, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE __half intrinsify_shfl_up_sync(unsigned int __members, __half __value, unsigned int __lane, int __width = 32) { return intrinsify::detail::shuffled<'u'>(__members, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE __half2 intrinsify_shfl_up_sync(unsigned int __members, __half2 __value, unsigned int __lane, int __width = 32) { return intrinsify::detail::shuffled<'u'>(__members, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE __half intrinsify_shfl_down_sync(unsigned int __members, __half __value, unsigned int __lane, int __width = 32) { return intrinsify::detail::shuffled<'d'>(__members, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE __half2 intrinsify_shfl_down_sync(unsigned int __members, __half2 __value, unsigned int __lane, int __width = 32) { return intrinsify::detail::shuffled<'d'>(__members, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE __half intrinsify_shfl_xor_sync(unsigned int __members, __half __value, int __lane, int __width = 32) { return intrinsify::detail::shuffled<'x'>(__members, __value, __lane, __width); }
template <class = void> INTRINSIFY_DEVICE __half2 intrinsify_shfl_xor_sync(unsigned int __members, __half2 __value, int __lane, int __width = 32) { return intrinsify::detail::shuffled<'x'>(__members, __value, __lane, __width); }
#endif

#ifdef INTRINSIFY_SUPPLIES_HALF
#include "../sdk/api/half.h"
#elif defined(INTRINSIFY_COMPLETES_HALF)
#define INTRINSIFY_FOR_HOST
#include "../sdk/api/half.h"
#undef INTRINSIFY_FOR_HOST
#endif

#endif
#endif
