// Generated from rules/ by the build target `generate`. Do not edit.
// clang-format off
#ifdef __cplusplus
#include "detail/integer.h"
#ifndef INTRINSIFY_DEVICE_INTEGER_H
#define INTRINSIFY_DEVICE_INTEGER_H
#pragma GCC system_header

#ifdef INTRINSIFY_DEVICE
template <class = void> INTRINSIFY_DEVICE long intrinsify_labs(long __a) { return __builtin_labs(__a); }
template <class = void> INTRINSIFY_DEVICE long long intrinsify_llabs(long long __a) { return __builtin_llabs(__a); }
#endif
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_umin(unsigned int __a, unsigned int __b) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_umin(__a, __b);
#else
  return intrinsify::detail::smallerOf(__a, __b);
#endif
}
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_umax(unsigned int __a, unsigned int __b) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_umax(__a, __b);
#else
  return intrinsify::detail::largerOf(__a, __b);
#endif
}
template <class = void> INTRINSIFY_HOST_DEVICE long long intrinsify_llmin(long long __a, long long __b) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_llmin(__a, __b);
#else
  return intrinsify::detail::smallerOf(__a, __b);
#endif
}
template <class = void> INTRINSIFY_HOST_DEVICE long long intrinsify_llmax(long long __a, long long __b) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_llmax(__a, __b);
#else
  return intrinsify::detail::largerOf(__a, __b);
#endif
}
template <class = void> INTRINSIFY_HOST_DEVICE unsigned long long intrinsify_ullmin(unsigned long long __a, unsigned long long __b) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_ullmin(__a, __b);
#else
  return intrinsify::detail::smallerOf(__a, __b);
#endif
}
template <class = void> INTRINSIFY_HOST_DEVICE unsigned long long intrinsify_ullmax(unsigned long long __a, unsigned long long __b) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_ullmax(__a, __b);
#else
  return intrinsify::detail::largerOf(__a, __b);
#endif
}
#ifdef INTRINSIFY_DEVICE
template <class = void> INTRINSIFY_DEVICE int intrinsify_popc(unsigned int __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_popc(__a);
#else
  return __builtin_popcount(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE int intrinsify_popcll(unsigned long long __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_popcll(__a);
#else
  return __builtin_popcountll(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE int intrinsify_clz(int __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_clz(__a);
#else
  return __a ? __builtin_clz(__a) : 32;
#endif
}
template <class = void> INTRINSIFY_DEVICE int intrinsify_clzll(long long __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_clzll(__a);
#else
  return __a ? __builtin_clzll(__a) : 64;
#endif
}
template <class = void> INTRINSIFY_DEVICE int intrinsify_ffs(int __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_ffs(__a);
#else
  return __builtin_ffs(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE int intrinsify_ffsll(long long __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_ffsll(__a);
#else
  return __builtin_ffsll(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_brev(unsigned int __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return (unsigned)__nv_brev(__a);
#elif defined(INTRINSIFY_ON_SPIRV)
  return intrinsify::detail::reverseGroups(__a, 1);
#else
  return (unsigned)__builtin_bitreverse32(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_brevll(unsigned long long __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return (unsigned long long)__nv_brevll(__a);
#elif defined(INTRINSIFY_ON_SPIRV)
  return intrinsify::detail::reverseGroups(__a, 1);
#else
  return (unsigned long long)__builtin_bitreverse64(__a);
#endif
}
#endif
template <class = void> INTRINSIFY_HOST_DEVICE unsigned short intrinsify_nv_bswap16(unsigned short __a) {
#if defined(INTRINSIFY_ON_SPIRV)
  return intrinsify::detail::reverseGroups(__a, 8);
#else
  return (unsigned short)__builtin_bswap16(__a);
#endif
}
template <class = void> INTRINSIFY_HOST_DEVICE unsigned int intrinsify_nv_bswap32(unsigned int __a) {
#if defined(INTRINSIFY_ON_SPIRV)
  return intrinsify::detail::reverseGroups(__a, 8);
#else
  return (unsigned)__builtin_bswap32(__a);
#endif
}
template <class = void> INTRINSIFY_HOST_DEVICE unsigned long long intrinsify_nv_bswap64(unsigned long long __a) {
#if defined(INTRINSIFY_ON_SPIRV)
  return intrinsify::detail::reverseGroups(__a, 8);
#else
  return (unsigned long long)__builtin_bswap64(__a);
#endif
}
#ifdef INTRINSIFY_DEVICE
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_fns(unsigned int __mask, unsigned int __base, int __offset) { return intrinsify::detail::findNthSet(__mask, __base, __offset); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_byte_perm(unsigned int __low, unsigned int __high, unsigned int __selector) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return __builtin_amdgcn_perm(__high, __low, intrinsify::detail::spreadSelector(__selector));
#elif defined(INTRINSIFY_ON_NVPTX)
  return (unsigned)__nv_byte_perm(__low, __high, __selector);
#else
  return intrinsify::detail::selectBytes(intrinsify::detail::joinedWords(__low, __high), __selector);
#endif
}
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_funnelshift_l(unsigned int __low, unsigned int __high, unsigned int __count) { return intrinsify::detail::joinedWords(__low, __high) << (__count & 31) >> 32; }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_funnelshift_r(unsigned int __low, unsigned int __high, unsigned int __count) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return __builtin_amdgcn_alignbit(__high, __low, __count);
#else
  return intrinsify::detail::joinedWords(__low, __high) >> (__count & 31);
#endif
}
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_funnelshift_lc(unsigned int __low, unsigned int __high, unsigned int __count) { return intrinsify::detail::joinedWords(__low, __high) << intrinsify::detail::smallerOf(__count, 32u) >> 32; }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_funnelshift_rc(unsigned int __low, unsigned int __high, unsigned int __count) { return intrinsify::detail::joinedWords(__low, __high) >> intrinsify::detail::smallerOf(__count, 32u); }
template <class = void> INTRINSIFY_DEVICE int intrinsify_mul24(int __a, int __b) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_mul24(__a, __b);
#else
  return intrinsify::detail::low24Bits(__a) * intrinsify::detail::low24Bits(__b);
#endif
}
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_umul24(unsigned int __a, unsigned int __b) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_umul24(__a, __b);
#else
  return intrinsify::detail::low24Bits(__a) * intrinsify::detail::low24Bits(__b);
#endif
}
template <class = void> INTRINSIFY_DEVICE int intrinsify_mulhi(int __a, int __b) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_mulhi(__a, __b);
#else
  return (unsigned long long)__a * __b >> 32;
#endif
}
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_umulhi(unsigned int __a, unsigned int __b) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_umulhi(__a, __b);
#else
  return (unsigned long long)__a * __b >> 32;
#endif
}
template <class = void> INTRINSIFY_DEVICE long long intrinsify_mul64hi(long long __a, long long __b) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return intrinsify::detail::highProduct(__a, __b);
#elif defined(INTRINSIFY_ON_NVPTX)
  return __nv_mul64hi(__a, __b);
#elif defined(INTRINSIFY_ON_SPIRV)
  return __spirv_ocl_s_mul_hi(__a, __b);
#else
  return (__int128)__a * __b >> 64;
#endif
}
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_umul64hi(unsigned long long __a, unsigned long long __b) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_umul64hi(__a, __b);
#elif defined(INTRINSIFY_ON_SPIRV)
  return __spirv_ocl_u_mul_hi(__a, __b);
#else
  return (unsigned __int128)__a * __b >> 64;
#endif
}
template <class = void> INTRINSIFY_DEVICE int intrinsify_hadd(int __a, int __b) {
#if defined(INTRINSIFY_ON_NVPTX)
  return (int)__nv_hadd(__a, __b);
#else
  return (__a & __b) + ((__a ^ __b) >> 1);
#endif
}
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_uhadd(unsigned int __a, unsigned int __b) {
#if defined(INTRINSIFY_ON_NVPTX)
  return (unsigned)__nv_uhadd(__a, __b);
#else
  return (__a & __b) + ((__a ^ __b) >> 1);
#endif
}
template <class = void> INTRINSIFY_DEVICE int intrinsify_rhadd(int __a, int __b) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_rhadd(__a, __b);
#else
  return (__a | __b) - ((__a ^ __b) >> 1);
#endif
}
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_urhadd(unsigned int __a, unsigned int __b) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_urhadd(__a, __b);
#else
  return (__a | __b) - ((__a ^ __b) >> 1);
#endif
}
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_sad(int __a, int __b, unsigned int __sum) {
#if defined(INTRINSIFY_ON_NVPTX)
  return (unsigned)__nv_sad(__a, __b, __sum);
#else
  return unsigned(intrinsify::detail::largerOf(__a, __b)) - intrinsify::detail::smallerOf(__a, __b) + __sum;
#endif
}
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_usad(unsigned int __a, unsigned int __b, unsigned int __sum) {
#if defined(INTRINSIFY_ON_NVPTX)
  return (unsigned)__nv_usad(__a, __b, __sum);
#else
  return unsigned(intrinsify::detail::largerOf(__a, __b)) - intrinsify::detail::smallerOf(__a, __b) + __sum;
#endif
}
template <class = void> INTRINSIFY_DEVICE int intrinsify_dp4a(int __a, int __b, int __sum) {
#if defined(INTRINSIFY_ON_AMDGCN) && __has_builtin(__builtin_amdgcn_sdot4)
  return __builtin_amdgcn_sdot4(__a, __b, __sum, false);
#elif defined(INTRINSIFY_ON_AMDGCN) && __has_builtin(__builtin_amdgcn_sudot4)
  return __builtin_amdgcn_sudot4(true, __a, true, __b, __sum, false);
#else
  return intrinsify::detail::dotProduct<8>(__a, __b, __sum);
#endif
}
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_dp4a(unsigned int __a, unsigned int __b, unsigned int __sum) {
#if defined(INTRINSIFY_ON_AMDGCN) && __has_builtin(__builtin_amdgcn_udot4)
  return __builtin_amdgcn_udot4(__a, __b, __sum, false);
#else
  return intrinsify::detail::dotProduct<8>(__a, __b, __sum);
#endif
}
template <class = void> INTRINSIFY_DEVICE int intrinsify_dp4a(char4 __a, char4 __b, int __sum) { return intrinsify_dp4a(intrinsify::detail::bitCast<int>(__a), intrinsify::detail::bitCast<int>(__b), __sum); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_dp4a(uchar4 __a, uchar4 __b, unsigned int __sum) { return intrinsify_dp4a(intrinsify::detail::bitCast<unsigned>(__a), intrinsify::detail::bitCast<unsigned>(__b), __sum); }
template <class = void> INTRINSIFY_DEVICE int intrinsify_dp2a_lo(int __a, int __b, int __sum) { return intrinsify::detail::dotProduct<16>(__a, __b, __sum, 0); }
template <class = void> INTRINSIFY_DEVICE int intrinsify_dp2a_hi(int __a, int __b, int __sum) { return intrinsify::detail::dotProduct<16>(__a, __b, __sum, 2); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_dp2a_lo(unsigned int __a, unsigned int __b, unsigned int __sum) { return intrinsify::detail::dotProduct<16>(__a, __b, __sum, 0); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_dp2a_hi(unsigned int __a, unsigned int __b, unsigned int __sum) { return intrinsify::detail::dotProduct<16>(__a, __b, __sum, 2); }
template <class = void> INTRINSIFY_DEVICE int intrinsify_dp2a_lo(short2 __a, char4 __b, int __sum) { return intrinsify_dp2a_lo(intrinsify::detail::bitCast<int>(__a), intrinsify::detail::bitCast<int>(__b), __sum); }
template <class = void> INTRINSIFY_DEVICE int intrinsify_dp2a_hi(short2 __a, char4 __b, int __sum) { return intrinsify_dp2a_hi(intrinsify::detail::bitCast<int>(__a), intrinsify::detail::bitCast<int>(__b), __sum); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_dp2a_lo(ushort2 __a, uchar4 __b, unsigned int __sum) { return intrinsify_dp2a_lo(intrinsify::detail::bitCast<unsigned>(__a), intrinsify::detail::bitCast<unsigned>(__b), __sum); }
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_dp2a_hi(ushort2 __a, uchar4 __b, unsigned int __sum) { return intrinsify_dp2a_hi(intrinsify::detail::bitCast<unsigned>(__a), intrinsify::detail::bitCast<unsigned>(__b), __sum); }
#endif

#ifdef INTRINSIFY_SUPPLIES_INTEGER
#include "../sdk/api/integer.h"
#elif defined(INTRINSIFY_COMPLETES_INTEGER)
#define INTRINSIFY_FOR_HOST
#include "../sdk/api/integer.h"
#undef INTRINSIFY_FOR_HOST
#endif

#endif
#endif
