// Generated from rules/ by the build target `generate`. Do not edit.
// clang-format off
#ifdef __cplusplus
#include "detail/rounding.h"
#ifndef INTRINSIFY_DEVICE_ROUNDING_H
#define INTRINSIFY_DEVICE_ROUNDING_H
#pragma GCC system_header

#ifdef INTRINSIFY_DEVICE
template <class = void> INTRINSIFY_DEVICE float intrinsify_fadd_rn(float __a, float __b) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_fadd_rn(__a, __b);
#else
  return intrinsify::detail::roundedSum<'n'>(intrinsify::detail::unfused(__a), intrinsify::detail::unfused(__b));
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_fadd_rz(float __a, float __b) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_fadd_rz(__a, __b);
#else
  return intrinsify::detail::roundedSum<'z'>(intrinsify::detail::unfused(__a), intrinsify::detail::unfused(__b));
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_fadd_ru(float __a, float __b) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_fadd_ru(__a, __b);
#else
  return intrinsify::detail::roundedSum<'u'>(intrinsify::detail::unfused(__a), intrinsify::detail::unfused(__b));
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_fadd_rd(float __a, float __b) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_fadd_rd(__a, __b);
#else
  return intrinsify::detail::roundedSum<'d'>(intrinsify::detail::unfused(__a), intrinsify::detail::unfused(__b));
#endif
}
template <class = void> INTRINSIFY_DEVICE double intrinsify_dadd_rn(double __a, double __b) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_dadd_rn(__a, __b);
#else
  return intrinsify::detail::roundedSum<'n'>(intrinsify::detail::unfused(__a), intrinsify::detail::unfused(__b));
#endif
}
template <class = void> INTRINSIFY_DEVICE double intrinsify_dadd_rz(double __a, double __b) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_dadd_rz(__a, __b);
#else
  return intrinsify::detail::roundedSum<'z'>(intrinsify::detail::unfused(__a), intrinsify::detail::unfused(__b));
#endif
}
template <class = void> INTRINSIFY_DEVICE double intrinsify_dadd_ru(double __a, double __b) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_dadd_ru(__a, __b);
#else
  return intrinsify::detail::roundedSum<'u'>(intrinsify::detail::unfused(__a), intrinsify::detail::unfused(__b));
#endif
}
template <class = void> INTRINSIFY_DEVICE double intrinsify_dadd_rd(double __a, double __b) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_dadd_rd(__a, __b);
#else
  return intrinsify::detail::roundedSum<'d'>(intrinsify::detail::unfused(__a), intrinsify::detail::unfused(__b));
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_fsub_rn(float __a, float __b) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_fadd_rn(__a, -__b);
#else
  return intrinsify::detail::roundedSum<'n'>(intrinsify::detail::unfused(__a), -intrinsify::detail::unfused(__b));
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_fsub_rz(float __a, float __b) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_fadd_rz(__a, -__b);
#else
  return intrinsify::detail::roundedSum<'z'>(intrinsify::detail::unfused(__a), -intrinsify::detail::unfused(__b));
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_fsub_ru(float __a, float __b) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_fadd_ru(__a, -__b);
#else
  return intrinsify::detail::roundedSum<'u'>(intrinsify::detail::unfused(__a), -intrinsify::detail::unfused(__b));
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_fsub_rd(float __a, float __b) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_fadd_rd(__a, -__b);
#else
  return intrinsify::detail::roundedSum<'d'>(intrinsify::detail::unfused(__a), -intrinsify::detail::unfused(__b));
#endif
}
template <class = void> INTRINSIFY_DEVICE double intrinsify_dsub_rn(double __a, double __b) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_dadd_rn(__a, -__b);
#else
  return intrinsify::detail::roundedSum<'n'>(intrinsify::detail::unfused(__a), -intrinsify::detail::unfused(__b));
#endif
}
template <class = void> INTRINSIFY_DEVICE double intrinsify_dsub_rz(double __a, double __b) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_dadd_rz(__a, -__b);
#else
  return intrinsify::detail::roundedSum<'z'>(intrinsify::detail::unfused(__a), -intrinsify::detail::unfused(__b));
#endif
}
template <class = void> INTRINSIFY_DEVICE double intrinsify_dsub_ru(double __a, double __b) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_dadd_ru(__a, -__b);
#else
  return intrinsify::detail::roundedSum<'u'>(intrinsify::detail::unfused(__a), -intrinsify::detail::unfused(__b));
#endif
}
template <class = void> INTRINSIFY_DEVICE double intrinsify_dsub_rd(double __a, double __b) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_dadd_rd(__a, -__b);
#else
  return intrinsify::detail::roundedSum<'d'>(intrinsify::detail::unfused(__a), -intrinsify::detail::unfused(__b));
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_fmul_rn(float __a, float __b) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_fmul_rn(__a, __b);
#else
  return intrinsify::detail::roundedProduct<'n'>(__a, __b);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_fmul_rz(float __a, float __b) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_fmul_rz(__a, __b);
#else
  return intrinsify::detail::roundedProduct<'z'>(__a, __b);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_fmul_ru(float __a, float __b) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_fmul_ru(__a, __b);
#else
  return intrinsify::detail::roundedProduct<'u'>(__a, __b);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_fmul_rd(float __a, float __b) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_fmul_rd(__a, __b);
#else
  return intrinsify::detail::roundedProduct<'d'>(__a, __b);
#endif
}
template <class = void> INTRINSIFY_DEVICE double intrinsify_dmul_rn(double __a, double __b) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_dmul_rn(__a, __b);
#else
  return intrinsify::detail::roundedProduct<'n'>(__a, __b);
#endif
}
template <class = void> INTRINSIFY_DEVICE double intrinsify_dmul_rz(double __a, double __b) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_dmul_rz(__a, __b);
#else
  return intrinsify::detail::roundedProduct<'z'>(__a, __b);
#endif
}
template <class = void> INTRINSIFY_DEVICE double intrinsify_dmul_ru(double __a, double __b) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_dmul_ru(__a, __b);
#else
  return intrinsify::detail::roundedProduct<'u'>(__a, __b);
#endif
}
template <class = void> INTRINSIFY_DEVICE double intrinsify_dmul_rd(double __a, double __b) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_dmul_rd(__a, __b);
#else
  return intrinsify::detail::roundedProduct<'d'>(__a, __b);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_fdiv_rn(float __a, float __b) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_fdiv_rn(__a, __b);
#else
  return intrinsify::detail::roundedQuotient<'n'>(__a, __b);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_fdiv_rz(float __a, float __b) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_fdiv_rz(__a, __b);
#else
  return intrinsify::detail::roundedQuotient<'z'>(__a, __b);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_fdiv_ru(float __a, float __b) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_fdiv_ru(__a, __b);
#else
  return intrinsify::detail::roundedQuotient<'u'>(__a, __b);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_fdiv_rd(float __a, float __b) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_fdiv_rd(__a, __b);
#else
  return intrinsify::detail::roundedQuotient<'d'>(__a, __b);
#endif
}
template <class = void> INTRINSIFY_DEVICE double intrinsify_ddiv_rn(double __a, double __b) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_ddiv_rn(__a, __b);
#else
  return intrinsify::detail::roundedQuotient<'n'>(__a, __b);
#endif
}
template <class = void> INTRINSIFY_DEVICE double intrinsify_ddiv_rz(double __a, double __b) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_ddiv_rz(__a, __b);
#else
  return intrinsify::detail::roundedQuotient<'z'>(__a, __b);
#endif
}
template <class = void> INTRINSIFY_DEVICE double intrinsify_ddiv_ru(double __a, double __b) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_ddiv_ru(__a, __b);
#else
  return intrinsify::detail::roundedQuotient<'u'>(__a, __b);
#endif
}
template <class = void> INTRINSIFY_DEVICE double intrinsify_ddiv_rd(double __a, double __b) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_ddiv_rd(__a, __b);
#else
  return intrinsify::detail::roundedQuotient<'d'>(__a, __b);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_frcp_rn(float __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_frcp_rn(__a);
#else
  return intrinsify::detail::roundedQuotient<'n'>(float(1), __a);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_frcp_rz(float __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_frcp_rz(__a);
#else
  return intrinsify::detail::roundedQuotient<'z'>(float(1), __a);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_frcp_ru(float __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_frcp_ru(__a);
#else
  return intrinsify::detail::roundedQuotient<'u'>(float(1), __a);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_frcp_rd(float __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_frcp_rd(__a);
#else
  return intrinsify::detail::roundedQuotient<'d'>(float(1), __a);
#endif
}
template <class = void> INTRINSIFY_DEVICE double intrinsify_drcp_rn(double __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_drcp_rn(__a);
#else
  return intrinsify::detail::roundedQuotient<'n'>(double(1), __a);
#endif
}
template <class = void> INTRINSIFY_DEVICE double intrinsify_drcp_rz(double __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_drcp_rz(__a);
#else
  return intrinsify::detail::roundedQuotient<'z'>(double(1), __a);
#endif
}
template <class = void> INTRINSIFY_DEVICE double intrinsify_drcp_ru(double __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_drcp_ru(__a);
#else
  return intrinsify::detail::roundedQuotient<'u'>(double(1), __a);
#endif
}
template <class = void> INTRINSIFY_DEVICE double intrinsify_drcp_rd(double __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_drcp_rd(__a);
#else
  return intrinsify::detail::roundedQuotient<'d'>(double(1), __a);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_fsqrt_rn(float __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_fsqrt_rn(__a);
#else
  return intrinsify::detail::roundedRoot<'n'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_fsqrt_rz(float __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_fsqrt_rz(__a);
#else
  return intrinsify::detail::roundedRoot<'z'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_fsqrt_ru(float __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_fsqrt_ru(__a);
#else
  return intrinsify::detail::roundedRoot<'u'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_fsqrt_rd(float __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_fsqrt_rd(__a);
#else
  return intrinsify::detail::roundedRoot<'d'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE double intrinsify_dsqrt_rn(double __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_dsqrt_rn(__a);
#else
  return intrinsify::detail::roundedRoot<'n'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE double intrinsify_dsqrt_rz(double __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_dsqrt_rz(__a);
#else
  return intrinsify::detail::roundedRoot<'z'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE double intrinsify_dsqrt_ru(double __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_dsqrt_ru(__a);
#else
  return intrinsify::detail::roundedRoot<'u'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE double intrinsify_dsqrt_rd(double __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_dsqrt_rd(__a);
#else
  return intrinsify::detail::roundedRoot<'d'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_frsqrt_rn(float __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_frsqrt_rn(__a);
#else
  return intrinsify::detail::nearestReciprocalRoot(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_fmaf_rn(float __a, float __b, float __c) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_fmaf_rn(__a, __b, __c);
#else
  return intrinsify::detail::roundedFma<'n'>(__a, __b, __c);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_fmaf_rz(float __a, float __b, float __c) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_fmaf_rz(__a, __b, __c);
#else
  return intrinsify::detail::roundedFma<'z'>(__a, __b, __c);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_fmaf_ru(float __a, float __b, float __c) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_fmaf_ru(__a, __b, __c);
#else
  return intrinsify::detail::roundedFma<'u'>(__a, __b, __c);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_fmaf_rd(float __a, float __b, float __c) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_fmaf_rd(__a, __b, __c);
#else
  return intrinsify::detail::roundedFma<'d'>(__a, __b, __c);
#endif
}
template <class = void> INTRINSIFY_DEVICE double intrinsify_fma_rn(double __a, double __b, double __c) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_fma_rn(__a, __b, __c);
#else
  return intrinsify::detail::roundedFma<'n'>(__a, __b, __c);
#endif
}
template <class = void> INTRINSIFY_DEVICE double intrinsify_fma_rz(double __a, double __b, double __c) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_fma_rz(__a, __b, __c);
#else
  return intrinsify::detail::roundedFma<'z'>(__a, __b, __c);
#endif
}
template <class = void> INTRINSIFY_DEVICE double intrinsify_fma_ru(double __a, double __b, double __c) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_fma_ru(__a, __b, __c);
#else
  return intrinsify::detail::roundedFma<'u'>(__a, __b, __c);
#endif
}
template <class = void> INTRINSIFY_DEVICE double intrinsify_fma_rd(double __a, double __b, double __c) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_fma_rd(__a, __b, __c);
#else
  return intrinsify::detail::roundedFma<'d'>(__a, __b, __c);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_fmaf_ieee_rn(float __a, float __b, float __c) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_fmaf_ieee_rn(__a, __b, __c);
#else
  return intrinsify::detail::roundedFma<'n'>(__a, __b, __c);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_fmaf_ieee_rz(float __a, float __b, float __c) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_fmaf_ieee_rz(__a, __b, __c);
#else
  return intrinsify::detail::roundedFma<'z'>(__a, __b, __c);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_fmaf_ieee_ru(float __a, float __b, float __c) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_fmaf_ieee_ru(__a, __b, __c);
#else
  return intrinsify::detail::roundedFma<'u'>(__a, __b, __c);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_fmaf_ieee_rd(float __a, float __b, float __c) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_fmaf_ieee_rd(__a, __b, __c);
#else
  return intrinsify::detail::roundedFma<'d'>(__a, __b, __c);
#endif
}
template <class = void> INTRINSIFY_DEVICE float2 intrinsify_fadd2_rn(float2 __a, float2 __b) { return intrinsify::detail::pairOf<float2>(intrinsify_fadd_rn(__a.x, __b.x), intrinsify_fadd_rn(__a.y, __b.y)); }
template <class = void> INTRINSIFY_DEVICE float2 intrinsify_fadd2_rz(float2 __a, float2 __b) { return intrinsify::detail::pairOf<float2>(intrinsify_fadd_rz(__a.x, __b.x), intrinsify_fadd_rz(__a.y, __b.y)); }
template <class = void> INTRINSIFY_DEVICE float2 intrinsify_fadd2_ru(float2 __a, float2 __b) { return intrinsify::detail::pairOf<float2>(intrinsify_fadd_ru(__a.x, __b.x), intrinsify_fadd_ru(__a.y, __b.y)); }
template <class = void> INTRINSIFY_DEVICE float2 intrinsify_fadd2_rd(float2 __a, float2 __b) { return intrinsify::detail::pairOf<float2>(intrinsify_fadd_rd(__a.x, __b.x), intrinsify_fadd_rd(__a.y, __b.y)); }
template <class = void> INTRINSIFY_DEVICE float2 intrinsify_fmul2_rn(float2 __a, float2 __b) { return intrinsify::detail::pairOf<float2>(intrinsify_fmul_rn(__a.x, __b.x), intrinsify_fmul_rn(__a.y, __b.y)); }
template <class = void> INTRINSIFY_DEVICE float2 intrinsify_fmul2_rz(float2 __a, float2 __b) { return intrinsify::detail::pairOf<float2>(intrinsify_fmul_rz(__a.x, __b.x), intrinsify_fmul_rz(__a.y, __b.y)); }
template <class = void> INTRINSIFY_DEVICE float2 intrinsify_fmul2_ru(float2 __a, float2 __b) { return intrinsify::detail::pairOf<float2>(intrinsify_fmul_ru(__a.x, __b.x), intrinsify_fmul_ru(__a.y, __b.y)); }
template <class = void> INTRINSIFY_DEVICE float2 intrinsify_fmul2_rd(float2 __a, float2 __b) { return intrinsify::detail::pairOf<float2>(intrinsify_fmul_rd(__a.x, __b.x), intrinsify_fmul_rd(__a.y, __b.y)); }
template <class = void> INTRINSIFY_DEVICE float2 intrinsify_ffma2_rn(float2 __a, float2 __b, float2 __c) { return intrinsify::detail::pairOf<float2>(intrinsify_fmaf_rn(__a.x, __b.x, __c.x), intrinsify_fmaf_rn(__a.y, __b.y, __c.y)); }
template <class = void> INTRINSIFY_DEVICE float2 intrinsify_ffma2_rz(float2 __a, float2 __b, float2 __c) { return intrinsify::detail::pairOf<float2>(intrinsify_fmaf_rz(__a.x, __b.x, __c.x), intrinsify_fmaf_rz(__a.y, __b.y, __c.y)); }
template <class = void> INTRINSIFY_DEVICE float2 intrinsify_ffma2_ru(float2 __a, float2 __b, float2 __c) { return intrinsify::detail::pairOf<float2>(intrinsify_fmaf_ru(__a.x, __b.x, __c.x), intrinsify_fmaf_ru(__a.y, __b.y, __c.y)); }
template <class = void> INTRINSIFY_DEVICE float2 intrinsify_ffma2_rd(float2 __a, float2 __b, float2 __c) { return intrinsify::detail::pairOf<float2>(intrinsify_fmaf_rd(__a.x, __b.x, __c.x), intrinsify_fmaf_rd(__a.y, __b.y, __c.y)); }
template <class = void> INTRINSIFY_DEVICE int intrinsify_float2int_rn(float __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return (int)__nv_float2int_rn(__a);
#else
  return intrinsify::detail::toInteger<int, 'n'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE int intrinsify_float2int_rz(float __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return (int)__nv_float2int_rz(__a);
#else
  return intrinsify::detail::toInteger<int, 'z'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE int intrinsify_float2int_ru(float __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return (int)__nv_float2int_ru(__a);
#else
  return intrinsify::detail::toInteger<int, 'u'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE int intrinsify_float2int_rd(float __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return (int)__nv_float2int_rd(__a);
#else
  return intrinsify::detail::toInteger<int, 'd'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_float2uint_rn(float __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return (unsigned)__nv_float2uint_rn(__a);
#else
  return intrinsify::detail::toInteger<unsigned, 'n'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_float2uint_rz(float __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return (unsigned)__nv_float2uint_rz(__a);
#else
  return intrinsify::detail::toInteger<unsigned, 'z'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_float2uint_ru(float __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return (unsigned)__nv_float2uint_ru(__a);
#else
  return intrinsify::detail::toInteger<unsigned, 'u'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_float2uint_rd(float __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return (unsigned)__nv_float2uint_rd(__a);
#else
  return intrinsify::detail::toInteger<unsigned, 'd'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE long long intrinsify_float2ll_rn(float __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return (long long)__nv_float2ll_rn(__a);
#else
  return intrinsify::detail::toInteger<long long, 'n'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE long long intrinsify_float2ll_rz(float __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return (long long)__nv_float2ll_rz(__a);
#else
  return intrinsify::detail::toInteger<long long, 'z'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE long long intrinsify_float2ll_ru(float __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return (long long)__nv_float2ll_ru(__a);
#else
  return intrinsify::detail::toInteger<long long, 'u'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE long long intrinsify_float2ll_rd(float __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return (long long)__nv_float2ll_rd(__a);
#else
  return intrinsify::detail::toInteger<long long, 'd'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_float2ull_rn(float __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return (unsigned long long)__nv_float2ull_rn(__a);
#else
  return intrinsify::detail::toInteger<unsigned long long, 'n'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_float2ull_rz(float __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return (unsigned long long)__nv_float2ull_rz(__a);
#else
  return intrinsify::detail::toInteger<unsigned long long, 'z'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_float2ull_ru(float __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return (unsigned long long)__nv_float2ull_ru(__a);
#else
  return intrinsify::detail::toInteger<unsigned long long, 'u'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_float2ull_rd(float __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return (unsigned long long)__nv_float2ull_rd(__a);
#else
  return intrinsify::detail::toInteger<unsigned long long, 'd'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE int intrinsify_double2int_rn(double __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return (int)__nv_double2int_rn(__a);
#else
  return intrinsify::detail::toInteger<int, 'n'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE int intrinsify_double2int_rz(double __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return (int)__nv_double2int_rz(__a);
#else
  return intrinsify::detail::toInteger<int, 'z'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE int intrinsify_double2int_ru(double __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return (int)__nv_double2int_ru(__a);
#else
  return intrinsify::detail::toInteger<int, 'u'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE int intrinsify_double2int_rd(double __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return (int)__nv_double2int_rd(__a);
#else
  return intrinsify::detail::toInteger<int, 'd'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_double2uint_rn(double __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return (unsigned)__nv_double2uint_rn(__a);
#else
  return intrinsify::detail::toInteger<unsigned, 'n'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_double2uint_rz(double __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return (unsigned)__nv_double2uint_rz(__a);
#else
  return intrinsify::detail::toInteger<unsigned, 'z'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_double2uint_ru(double __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return (unsigned)__nv_double2uint_ru(__a);
#else
  return intrinsify::detail::toInteger<unsigned, 'u'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_double2uint_rd(double __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return (unsigned)__nv_double2uint_rd(__a);
#else
  return intrinsify::detail::toInteger<unsigned, 'd'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE long long intrinsify_double2ll_rn(double __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return (long long)__nv_double2ll_rn(__a);
#else
  return intrinsify::detail::toInteger<long long, 'n'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE long long intrinsify_double2ll_rz(double __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return (long long)__nv_double2ll_rz(__a);
#else
  return intrinsify::detail::toInteger<long long, 'z'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE long long intrinsify_double2ll_ru(double __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return (long long)__nv_double2ll_ru(__a);
#else
  return intrinsify::detail::toInteger<long long, 'u'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE long long intrinsify_double2ll_rd(double __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return (long long)__nv_double2ll_rd(__a);
#else
  return intrinsify::detail::toInteger<long long, 'd'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_double2ull_rn(double __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return (unsigned long long)__nv_double2ull_rn(__a);
#else
  return intrinsify::detail::toInteger<unsigned long long, 'n'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_double2ull_rz(double __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return (unsigned long long)__nv_double2ull_rz(__a);
#else
  return intrinsify::detail::toInteger<unsigned long long, 'z'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_double2ull_ru(double __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return (unsigned long long)__nv_double2ull_ru(__a);
#else
  return intrinsify::detail::toInteger<unsigned long long, 'u'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE unsigned long long intrinsify_double2ull_rd(double __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return (unsigned long long)__nv_double2ull_rd(__a);
#else
  return intrinsify::detail::toInteger<unsigned long long, 'd'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_int2float_rn(int __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_int2float_rn(__a);
#else
  return float(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_uint2float_rn(unsigned int __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_uint2float_rn(__a);
#else
  return float(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_ll2float_rn(long long __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_ll2float_rn(__a);
#else
  return float(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_ull2float_rn(unsigned long long __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_ull2float_rn(__a);
#else
  return float(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE double intrinsify_ll2double_rn(long long __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_ll2double_rn(__a);
#else
  return double(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE double intrinsify_ull2double_rn(unsigned long long __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_ull2double_rn(__a);
#else
  return double(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_int2float_rz(int __a) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return (float)__ocml_cvtrtz_f32_s32(__a);
#elif defined(INTRINSIFY_ON_NVPTX)
  return __nv_int2float_rz(__a);
#else
  return intrinsify::detail::toReal<float, 'z'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_int2float_ru(int __a) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return (float)__ocml_cvtrtp_f32_s32(__a);
#elif defined(INTRINSIFY_ON_NVPTX)
  return __nv_int2float_ru(__a);
#else
  return intrinsify::detail::toReal<float, 'u'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_int2float_rd(int __a) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return (float)__ocml_cvtrtn_f32_s32(__a);
#elif defined(INTRINSIFY_ON_NVPTX)
  return __nv_int2float_rd(__a);
#else
  return intrinsify::detail::toReal<float, 'd'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_uint2float_rz(unsigned int __a) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return (float)__ocml_cvtrtz_f32_u32(__a);
#elif defined(INTRINSIFY_ON_NVPTX)
  return __nv_uint2float_rz(__a);
#else
  return intrinsify::detail::toReal<float, 'z'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_uint2float_ru(unsigned int __a) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return (float)__ocml_cvtrtp_f32_u32(__a);
#elif defined(INTRINSIFY_ON_NVPTX)
  return __nv_uint2float_ru(__a);
#else
  return intrinsify::detail::toReal<float, 'u'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_uint2float_rd(unsigned int __a) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return (float)__ocml_cvtrtn_f32_u32(__a);
#elif defined(INTRINSIFY_ON_NVPTX)
  return __nv_uint2float_rd(__a);
#else
  return intrinsify::detail::toReal<float, 'd'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_ll2float_rz(long long __a) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return (float)__ocml_cvtrtz_f32_s64(__a);
#elif defined(INTRINSIFY_ON_NVPTX)
  return __nv_ll2float_rz(__a);
#else
  return intrinsify::detail::toReal<float, 'z'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_ll2float_ru(long long __a) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return (float)__ocml_cvtrtp_f32_s64(__a);
#elif defined(INTRINSIFY_ON_NVPTX)
  return __nv_ll2float_ru(__a);
#else
  return intrinsify::detail::toReal<float, 'u'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_ll2float_rd(long long __a) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return (float)__ocml_cvtrtn_f32_s64(__a);
#elif defined(INTRINSIFY_ON_NVPTX)
  return __nv_ll2float_rd(__a);
#else
  return intrinsify::detail::toReal<float, 'd'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_ull2float_rz(unsigned long long __a) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return (float)__ocml_cvtrtz_f32_u64(__a);
#elif defined(INTRINSIFY_ON_NVPTX)
  return __nv_ull2float_rz(__a);
#else
  return intrinsify::detail::toReal<float, 'z'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_ull2float_ru(unsigned long long __a) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return (float)__ocml_cvtrtp_f32_u64(__a);
#elif defined(INTRINSIFY_ON_NVPTX)
  return __nv_ull2float_ru(__a);
#else
  return intrinsify::detail::toReal<float, 'u'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_ull2float_rd(unsigned long long __a) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return (float)__ocml_cvtrtn_f32_u64(__a);
#elif defined(INTRINSIFY_ON_NVPTX)
  return __nv_ull2float_rd(__a);
#else
  return intrinsify::detail::toReal<float, 'd'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE double intrinsify_ll2double_rz(long long __a) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return (double)__ocml_cvtrtz_f64_s64(__a);
#elif defined(INTRINSIFY_ON_NVPTX)
  return __nv_ll2double_rz(__a);
#else
  return intrinsify::detail::toReal<double, 'z'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE double intrinsify_ll2double_ru(long long __a) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return (double)__ocml_cvtrtp_f64_s64(__a);
#elif defined(INTRINSIFY_ON_NVPTX)
  return __nv_ll2double_ru(__a);
#else
  return intrinsify::detail::toReal<double, 'u'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE double intrinsify_ll2double_rd(long long __a) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return (double)__ocml_cvtrtn_f64_s64(__a);
#elif defined(INTRINSIFY_ON_NVPTX)
  return __nv_ll2double_rd(__a);
#else
  return intrinsify::detail::toReal<double, 'd'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE double intrinsify_ull2double_rz(unsigned long long __a) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return (double)__ocml_cvtrtz_f64_u64(__a);
#elif defined(INTRINSIFY_ON_NVPTX)
  return __nv_ull2double_rz(__a);
#else
  return intrinsify::detail::toReal<double, 'z'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE double intrinsify_ull2double_ru(unsigned long long __a) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return (double)__ocml_cvtrtp_f64_u64(__a);
#elif defined(INTRINSIFY_ON_NVPTX)
  return __nv_ull2double_ru(__a);
#else
  return intrinsify::detail::toReal<double, 'u'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE double intrinsify_ull2double_rd(unsigned long long __a) {
#if defined(INTRINSIFY_ON_AMDGCN)
  return (double)__ocml_cvtrtn_f64_u64(__a);
#elif defined(INTRINSIFY_ON_NVPTX)
  return __nv_ull2double_rd(__a);
#else
  return intrinsify::detail::toReal<double, 'd'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE double intrinsify_int2double_rn(int __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_int2double_rn(__a);
#else
  return double(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE double intrinsify_uint2double_rn(unsigned int __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_uint2double_rn(__a);
#else
  return double(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_double2float_rn(double __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_double2float_rn(__a);
#else
  return intrinsify::detail::toReal<float, 'n'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_double2float_rz(double __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_double2float_rz(__a);
#else
  return intrinsify::detail::toReal<float, 'z'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_double2float_ru(double __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_double2float_ru(__a);
#else
  return intrinsify::detail::toReal<float, 'u'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_double2float_rd(double __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_double2float_rd(__a);
#else
  return intrinsify::detail::toReal<float, 'd'>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE int intrinsify_float_as_int(float __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_float_as_int(__a);
#else
  return intrinsify::detail::bitCast<int>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE unsigned int intrinsify_float_as_uint(float __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_float_as_uint(__a);
#else
  return intrinsify::detail::bitCast<unsigned>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_int_as_float(int __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_int_as_float(__a);
#else
  return intrinsify::detail::bitCast<float>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE float intrinsify_uint_as_float(unsigned int __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_uint_as_float(__a);
#else
  return intrinsify::detail::bitCast<float>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE long long intrinsify_double_as_longlong(double __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_double_as_longlong(__a);
#else
  return intrinsify::detail::bitCast<long long>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE double intrinsify_longlong_as_double(long long __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_longlong_as_double(__a);
#else
  return intrinsify::detail::bitCast<double>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE int intrinsify_double2hiint(double __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_double2hiint(__a);
#else
  return intrinsify::detail::highLane<int>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE int intrinsify_double2loint(double __a) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_double2loint(__a);
#else
  return intrinsify::detail::lowLane<int>(__a);
#endif
}
template <class = void> INTRINSIFY_DEVICE double intrinsify_hiloint2double(int __high, int __low) {
#if defined(INTRINSIFY_ON_NVPTX)
  return __nv_hiloint2double(__high, __low);
#else
  return intrinsify::detail::pairOf<double>(__low, __high);
#endif
}
#endif

#ifdef INTRINSIFY_SUPPLIES_ROUNDING
#include "../sdk/api/rounding.h"
#elif defined(INTRINSIFY_COMPLETES_ROUNDING)
#define INTRINSIFY_FOR_HOST
#include "../sdk/api/rounding.h"
#undef INTRINSIFY_FOR_HOST
#endif

#endif
#endif
