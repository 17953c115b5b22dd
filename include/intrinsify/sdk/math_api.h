// Generated from rules/ by the build target `generate`. Do not edit.
// clang-format off
//
// The vendors' math API, for machines with no SDK. Each function forwards to the support library,
// or is only declared under INTRINSIFY_DECLARATIONS_ONLY.
//
// Include this before <cmath>. Clang makes the C++ library's constexpr overloads host and device
// functions unless a system header has declared a device function of the same signature first.
#ifndef INTRINSIFY_SDK_MATH_API_H
#define INTRINSIFY_SDK_MATH_API_H
#pragma clang system_header

#ifdef INTRINSIFY_DECLARATIONS_ONLY
#define INTRINSIFY_API_HOST
#define INTRINSIFY_FORWARD(...) ;
#else
#include "../device/math.h"
#define INTRINSIFY_API_HOST static inline __attribute__((__always_inline__))
#define INTRINSIFY_FORWARD(...) { return __VA_ARGS__; }
#endif
#define INTRINSIFY_API INTRINSIFY_API_HOST __attribute__((device))

namespace intrinsify_api_promotion {
// Of the types that convert to double, a class is left to its own conversions, and a long double
// would lose digits.
template <class _Type> struct _Promotes {
  static const bool __value = !__is_class(_Type) && !__is_union(_Type);
};
template <> struct _Promotes<long double> { static const bool __value = false; };
template <bool, class _Result> struct _EnableIf {};
template <class _Result> struct _EnableIf<true, _Result> { typedef _Result __type; };
}

INTRINSIFY_API float fmaxf(float __x, float __y) INTRINSIFY_FORWARD(intrinsify_fmaxf(__x, __y))
INTRINSIFY_API float fmax(float __x, float __y) INTRINSIFY_FORWARD(intrinsify_fmaxf(__x, __y))
INTRINSIFY_API double fmax(double __x, double __y) INTRINSIFY_FORWARD(intrinsify_fmax(__x, __y))
template <class _XType, class _YType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value && intrinsify_api_promotion::_Promotes<_YType>::__value, double>::__type fmax(_XType __x, _YType __y) INTRINSIFY_FORWARD(intrinsify_fmax(static_cast<double>(__x), static_cast<double>(__y)))
INTRINSIFY_API float fminf(float __x, float __y) INTRINSIFY_FORWARD(intrinsify_fminf(__x, __y))
INTRINSIFY_API float fmin(float __x, float __y) INTRINSIFY_FORWARD(intrinsify_fminf(__x, __y))
INTRINSIFY_API double fmin(double __x, double __y) INTRINSIFY_FORWARD(intrinsify_fmin(__x, __y))
template <class _XType, class _YType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value && intrinsify_api_promotion::_Promotes<_YType>::__value, double>::__type fmin(_XType __x, _YType __y) INTRINSIFY_FORWARD(intrinsify_fmin(static_cast<double>(__x), static_cast<double>(__y)))
INTRINSIFY_API float copysignf(float __x, float __y) INTRINSIFY_FORWARD(intrinsify_copysignf(__x, __y))
INTRINSIFY_API float copysign(float __x, float __y) INTRINSIFY_FORWARD(intrinsify_copysignf(__x, __y))
INTRINSIFY_API double copysign(double __x, double __y) INTRINSIFY_FORWARD(intrinsify_copysign(__x, __y))
template <class _XType, class _YType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value && intrinsify_api_promotion::_Promotes<_YType>::__value, double>::__type copysign(_XType __x, _YType __y) INTRINSIFY_FORWARD(intrinsify_copysign(static_cast<double>(__x), static_cast<double>(__y)))
INTRINSIFY_API float max(float __x, float __y) INTRINSIFY_FORWARD(intrinsify_maxf(__x, __y))
INTRINSIFY_API double max(double __x, double __y) INTRINSIFY_FORWARD(intrinsify_max(__x, __y))
INTRINSIFY_API float min(float __x, float __y) INTRINSIFY_FORWARD(intrinsify_minf(__x, __y))
INTRINSIFY_API double min(double __x, double __y) INTRINSIFY_FORWARD(intrinsify_min(__x, __y))
INTRINSIFY_API float fabsf(float __x) INTRINSIFY_FORWARD(intrinsify_fabsf(__x))
INTRINSIFY_API float fabs(float __x) INTRINSIFY_FORWARD(intrinsify_fabsf(__x))
INTRINSIFY_API double fabs(double __x) INTRINSIFY_FORWARD(intrinsify_fabs(__x))
template <class _XType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value, double>::__type fabs(_XType __x) INTRINSIFY_FORWARD(intrinsify_fabs(static_cast<double>(__x)))
INTRINSIFY_API float abs(float __x) INTRINSIFY_FORWARD(intrinsify_absf(__x))
INTRINSIFY_API double abs(double __x) INTRINSIFY_FORWARD(intrinsify_abs(__x))
INTRINSIFY_API float fdimf(float __x, float __y) INTRINSIFY_FORWARD(intrinsify_fdimf(__x, __y))
INTRINSIFY_API float fdim(float __x, float __y) INTRINSIFY_FORWARD(intrinsify_fdimf(__x, __y))
INTRINSIFY_API double fdim(double __x, double __y) INTRINSIFY_FORWARD(intrinsify_fdim(__x, __y))
template <class _XType, class _YType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value && intrinsify_api_promotion::_Promotes<_YType>::__value, double>::__type fdim(_XType __x, _YType __y) INTRINSIFY_FORWARD(intrinsify_fdim(static_cast<double>(__x), static_cast<double>(__y)))
INTRINSIFY_API float fmaf(float __x, float __y, float __z) INTRINSIFY_FORWARD(intrinsify_fmaf(__x, __y, __z))
INTRINSIFY_API float fma(float __x, float __y, float __z) INTRINSIFY_FORWARD(intrinsify_fmaf(__x, __y, __z))
INTRINSIFY_API double fma(double __x, double __y, double __z) INTRINSIFY_FORWARD(intrinsify_fma(__x, __y, __z))
template <class _XType, class _YType, class _ZType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value && intrinsify_api_promotion::_Promotes<_YType>::__value && intrinsify_api_promotion::_Promotes<_ZType>::__value, double>::__type fma(_XType __x, _YType __y, _ZType __z) INTRINSIFY_FORWARD(intrinsify_fma(static_cast<double>(__x), static_cast<double>(__y), static_cast<double>(__z)))
INTRINSIFY_API float fdividef(float __x, float __y) INTRINSIFY_FORWARD(intrinsify_fdividef(__x, __y))
INTRINSIFY_API float expf(float __x) INTRINSIFY_FORWARD(intrinsify_expf(__x))
INTRINSIFY_API float exp(float __x) INTRINSIFY_FORWARD(intrinsify_expf(__x))
INTRINSIFY_API double exp(double __x) INTRINSIFY_FORWARD(intrinsify_exp(__x))
template <class _XType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value, double>::__type exp(_XType __x) INTRINSIFY_FORWARD(intrinsify_exp(static_cast<double>(__x)))
INTRINSIFY_API float exp2f(float __x) INTRINSIFY_FORWARD(intrinsify_exp2f(__x))
INTRINSIFY_API float exp2(float __x) INTRINSIFY_FORWARD(intrinsify_exp2f(__x))
INTRINSIFY_API double exp2(double __x) INTRINSIFY_FORWARD(intrinsify_exp2(__x))
template <class _XType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value, double>::__type exp2(_XType __x) INTRINSIFY_FORWARD(intrinsify_exp2(static_cast<double>(__x)))
INTRINSIFY_API float log2f(float __x) INTRINSIFY_FORWARD(intrinsify_log2f(__x))
INTRINSIFY_API float log2(float __x) INTRINSIFY_FORWARD(intrinsify_log2f(__x))
INTRINSIFY_API double log2(double __x) INTRINSIFY_FORWARD(intrinsify_log2(__x))
template <class _XType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value, double>::__type log2(_XType __x) INTRINSIFY_FORWARD(intrinsify_log2(static_cast<double>(__x)))
INTRINSIFY_API float exp10f(float __x) INTRINSIFY_FORWARD(intrinsify_exp10f(__x))
INTRINSIFY_API double exp10(double __x) INTRINSIFY_FORWARD(intrinsify_exp10(__x))
INTRINSIFY_API float logf(float __x) INTRINSIFY_FORWARD(intrinsify_logf(__x))
INTRINSIFY_API float log(float __x) INTRINSIFY_FORWARD(intrinsify_logf(__x))
INTRINSIFY_API double log(double __x) INTRINSIFY_FORWARD(intrinsify_log(__x))
template <class _XType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value, double>::__type log(_XType __x) INTRINSIFY_FORWARD(intrinsify_log(static_cast<double>(__x)))
INTRINSIFY_API float log10f(float __x) INTRINSIFY_FORWARD(intrinsify_log10f(__x))
INTRINSIFY_API float log10(float __x) INTRINSIFY_FORWARD(intrinsify_log10f(__x))
INTRINSIFY_API double log10(double __x) INTRINSIFY_FORWARD(intrinsify_log10(__x))
template <class _XType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value, double>::__type log10(_XType __x) INTRINSIFY_FORWARD(intrinsify_log10(static_cast<double>(__x)))
INTRINSIFY_API float cbrtf(float __x) INTRINSIFY_FORWARD(intrinsify_cbrtf(__x))
INTRINSIFY_API float cbrt(float __x) INTRINSIFY_FORWARD(intrinsify_cbrtf(__x))
INTRINSIFY_API double cbrt(double __x) INTRINSIFY_FORWARD(intrinsify_cbrt(__x))
template <class _XType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value, double>::__type cbrt(_XType __x) INTRINSIFY_FORWARD(intrinsify_cbrt(static_cast<double>(__x)))
INTRINSIFY_API float log1pf(float __x) INTRINSIFY_FORWARD(intrinsify_log1pf(__x))
INTRINSIFY_API float log1p(float __x) INTRINSIFY_FORWARD(intrinsify_log1pf(__x))
INTRINSIFY_API double log1p(double __x) INTRINSIFY_FORWARD(intrinsify_log1p(__x))
template <class _XType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value, double>::__type log1p(_XType __x) INTRINSIFY_FORWARD(intrinsify_log1p(static_cast<double>(__x)))
INTRINSIFY_API float expm1f(float __x) INTRINSIFY_FORWARD(intrinsify_expm1f(__x))
INTRINSIFY_API float expm1(float __x) INTRINSIFY_FORWARD(intrinsify_expm1f(__x))
INTRINSIFY_API double expm1(double __x) INTRINSIFY_FORWARD(intrinsify_expm1(__x))
template <class _XType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value, double>::__type expm1(_XType __x) INTRINSIFY_FORWARD(intrinsify_expm1(static_cast<double>(__x)))
INTRINSIFY_API float powf(float __x, float __y) INTRINSIFY_FORWARD(intrinsify_powf(__x, __y))
INTRINSIFY_API float pow(float __x, float __y) INTRINSIFY_FORWARD(intrinsify_powf(__x, __y))
INTRINSIFY_API double pow(double __x, double __y) INTRINSIFY_FORWARD(intrinsify_pow(__x, __y))
INTRINSIFY_API float powif(float __x, int __n) INTRINSIFY_FORWARD(intrinsify_powif(__x, __n))
INTRINSIFY_API float pow(float __x, int __n) INTRINSIFY_FORWARD(intrinsify_powif(__x, __n))
template <class _XType, class _YType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value && intrinsify_api_promotion::_Promotes<_YType>::__value, double>::__type pow(_XType __x, _YType __y) INTRINSIFY_FORWARD(intrinsify_pow(static_cast<double>(__x), static_cast<double>(__y)))
INTRINSIFY_API float sqrtf(float __x) INTRINSIFY_FORWARD(intrinsify_sqrtf(__x))
INTRINSIFY_API float sqrt(float __x) INTRINSIFY_FORWARD(intrinsify_sqrtf(__x))
INTRINSIFY_API double sqrt(double __x) INTRINSIFY_FORWARD(intrinsify_sqrt(__x))
template <class _XType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value, double>::__type sqrt(_XType __x) INTRINSIFY_FORWARD(intrinsify_sqrt(static_cast<double>(__x)))
INTRINSIFY_API float rsqrtf(float __x) INTRINSIFY_FORWARD(intrinsify_rsqrtf(__x))
INTRINSIFY_API double rsqrt(double __x) INTRINSIFY_FORWARD(intrinsify_rsqrt(__x))
INTRINSIFY_API float rcbrtf(float __x) INTRINSIFY_FORWARD(intrinsify_rcbrtf(__x))
INTRINSIFY_API double rcbrt(double __x) INTRINSIFY_FORWARD(intrinsify_rcbrt(__x))
INTRINSIFY_API float __expf(float __x) INTRINSIFY_FORWARD(intrinsify_fast_expf(__x))
INTRINSIFY_API float __exp10f(float __x) INTRINSIFY_FORWARD(intrinsify_fast_exp10f(__x))
INTRINSIFY_API float __log2f(float __x) INTRINSIFY_FORWARD(intrinsify_fast_log2f(__x))
INTRINSIFY_API float __logf(float __x) INTRINSIFY_FORWARD(intrinsify_fast_logf(__x))
INTRINSIFY_API float __log10f(float __x) INTRINSIFY_FORWARD(intrinsify_fast_log10f(__x))
INTRINSIFY_API float __powf(float __x, float __y) INTRINSIFY_FORWARD(intrinsify_fast_powf(__x, __y))
INTRINSIFY_API float __sinf(float __x) INTRINSIFY_FORWARD(intrinsify_fast_sinf(__x))
INTRINSIFY_API float __cosf(float __x) INTRINSIFY_FORWARD(intrinsify_fast_cosf(__x))
INTRINSIFY_API void __sincosf(float __x, float *__sine, float *__cosine) INTRINSIFY_FORWARD(intrinsify_fast_sincosf(__x, __sine, __cosine))
INTRINSIFY_API float __tanf(float __x) INTRINSIFY_FORWARD(intrinsify_fast_tanf(__x))
INTRINSIFY_API float __tanhf(float __x) INTRINSIFY_FORWARD(intrinsify_fast_tanhf(__x))
INTRINSIFY_API float __fdividef(float __x, float __y) INTRINSIFY_FORWARD(intrinsify_fast_fdividef(__x, __y))
INTRINSIFY_API float __saturatef(float __x) INTRINSIFY_FORWARD(intrinsify_saturatef(__x))
INTRINSIFY_API float hypotf(float __x, float __y) INTRINSIFY_FORWARD(intrinsify_hypotf(__x, __y))
INTRINSIFY_API float hypot(float __x, float __y) INTRINSIFY_FORWARD(intrinsify_hypotf(__x, __y))
INTRINSIFY_API double hypot(double __x, double __y) INTRINSIFY_FORWARD(intrinsify_hypot(__x, __y))
template <class _XType, class _YType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value && intrinsify_api_promotion::_Promotes<_YType>::__value, double>::__type hypot(_XType __x, _YType __y) INTRINSIFY_FORWARD(intrinsify_hypot(static_cast<double>(__x), static_cast<double>(__y)))
INTRINSIFY_API float rhypotf(float __x, float __y) INTRINSIFY_FORWARD(intrinsify_rhypotf(__x, __y))
INTRINSIFY_API double rhypot(double __x, double __y) INTRINSIFY_FORWARD(intrinsify_rhypot(__x, __y))
INTRINSIFY_API float norm3df(float __x, float __y, float __z) INTRINSIFY_FORWARD(intrinsify_norm3df(__x, __y, __z))
INTRINSIFY_API double norm3d(double __x, double __y, double __z) INTRINSIFY_FORWARD(intrinsify_norm3d(__x, __y, __z))
INTRINSIFY_API float rnorm3df(float __x, float __y, float __z) INTRINSIFY_FORWARD(intrinsify_rnorm3df(__x, __y, __z))
INTRINSIFY_API double rnorm3d(double __x, double __y, double __z) INTRINSIFY_FORWARD(intrinsify_rnorm3d(__x, __y, __z))
INTRINSIFY_API float norm4df(float __x, float __y, float __z, float __w) INTRINSIFY_FORWARD(intrinsify_norm4df(__x, __y, __z, __w))
INTRINSIFY_API double norm4d(double __x, double __y, double __z, double __w) INTRINSIFY_FORWARD(intrinsify_norm4d(__x, __y, __z, __w))
INTRINSIFY_API float rnorm4df(float __x, float __y, float __z, float __w) INTRINSIFY_FORWARD(intrinsify_rnorm4df(__x, __y, __z, __w))
INTRINSIFY_API double rnorm4d(double __x, double __y, double __z, double __w) INTRINSIFY_FORWARD(intrinsify_rnorm4d(__x, __y, __z, __w))
INTRINSIFY_API float normf(int __n, const float *__p) INTRINSIFY_FORWARD(intrinsify_normf(__n, __p))
INTRINSIFY_API double norm(int __n, const double *__p) INTRINSIFY_FORWARD(intrinsify_norm(__n, __p))
INTRINSIFY_API float rnormf(int __n, const float *__p) INTRINSIFY_FORWARD(intrinsify_rnormf(__n, __p))
INTRINSIFY_API double rnorm(int __n, const double *__p) INTRINSIFY_FORWARD(intrinsify_rnorm(__n, __p))
INTRINSIFY_API float ldexpf(float __x, int __n) INTRINSIFY_FORWARD(intrinsify_ldexpf(__x, __n))
INTRINSIFY_API float ldexp(float __x, int __n) INTRINSIFY_FORWARD(intrinsify_ldexpf(__x, __n))
INTRINSIFY_API double ldexp(double __x, int __n) INTRINSIFY_FORWARD(intrinsify_ldexp(__x, __n))
template <class _XType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value, double>::__type ldexp(_XType __x, int __n) INTRINSIFY_FORWARD(intrinsify_ldexp(static_cast<double>(__x), __n))
INTRINSIFY_API float scalbnf(float __x, int __n) INTRINSIFY_FORWARD(intrinsify_scalbnf(__x, __n))
INTRINSIFY_API float scalbn(float __x, int __n) INTRINSIFY_FORWARD(intrinsify_scalbnf(__x, __n))
INTRINSIFY_API double scalbn(double __x, int __n) INTRINSIFY_FORWARD(intrinsify_scalbn(__x, __n))
template <class _XType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value, double>::__type scalbn(_XType __x, int __n) INTRINSIFY_FORWARD(intrinsify_scalbn(static_cast<double>(__x), __n))
INTRINSIFY_API float scalblnf(float __x, long __n) INTRINSIFY_FORWARD(intrinsify_scalblnf(__x, __n))
INTRINSIFY_API float scalbln(float __x, long __n) INTRINSIFY_FORWARD(intrinsify_scalblnf(__x, __n))
INTRINSIFY_API double scalbln(double __x, long __n) INTRINSIFY_FORWARD(intrinsify_scalbln(__x, __n))
template <class _XType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value, double>::__type scalbln(_XType __x, long __n) INTRINSIFY_FORWARD(intrinsify_scalbln(static_cast<double>(__x), __n))
INTRINSIFY_API float frexpf(float __x, int *__exponent) INTRINSIFY_FORWARD(intrinsify_frexpf(__x, __exponent))
INTRINSIFY_API float frexp(float __x, int *__exponent) INTRINSIFY_FORWARD(intrinsify_frexpf(__x, __exponent))
INTRINSIFY_API double frexp(double __x, int *__exponent) INTRINSIFY_FORWARD(intrinsify_frexp(__x, __exponent))
template <class _XType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value, double>::__type frexp(_XType __x, int *__exponent) INTRINSIFY_FORWARD(intrinsify_frexp(static_cast<double>(__x), __exponent))
INTRINSIFY_API float logbf(float __x) INTRINSIFY_FORWARD(intrinsify_logbf(__x))
INTRINSIFY_API float logb(float __x) INTRINSIFY_FORWARD(intrinsify_logbf(__x))
INTRINSIFY_API double logb(double __x) INTRINSIFY_FORWARD(intrinsify_logb(__x))
template <class _XType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value, double>::__type logb(_XType __x) INTRINSIFY_FORWARD(intrinsify_logb(static_cast<double>(__x)))
INTRINSIFY_API int ilogbf(float __x) INTRINSIFY_FORWARD(intrinsify_ilogbf(__x))
INTRINSIFY_API int ilogb(float __x) INTRINSIFY_FORWARD(intrinsify_ilogbf(__x))
INTRINSIFY_API int ilogb(double __x) INTRINSIFY_FORWARD(intrinsify_ilogb(__x))
template <class _XType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value, int>::__type ilogb(_XType __x) INTRINSIFY_FORWARD(intrinsify_ilogb(static_cast<double>(__x)))
INTRINSIFY_API float nextafterf(float __x, float __y) INTRINSIFY_FORWARD(intrinsify_nextafterf(__x, __y))
INTRINSIFY_API float nextafter(float __x, float __y) INTRINSIFY_FORWARD(intrinsify_nextafterf(__x, __y))
INTRINSIFY_API double nextafter(double __x, double __y) INTRINSIFY_FORWARD(intrinsify_nextafter(__x, __y))
template <class _XType, class _YType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value && intrinsify_api_promotion::_Promotes<_YType>::__value, double>::__type nextafter(_XType __x, _YType __y) INTRINSIFY_FORWARD(intrinsify_nextafter(static_cast<double>(__x), static_cast<double>(__y)))
INTRINSIFY_API float nanf(const char *__tag) INTRINSIFY_FORWARD(intrinsify_nanf(__tag))
INTRINSIFY_API double nan(const char *__tag) INTRINSIFY_FORWARD(intrinsify_nan(__tag))
INTRINSIFY_API bool isfinite(float __x) INTRINSIFY_FORWARD(intrinsify_isfinitef(__x))
INTRINSIFY_API bool isfinite(double __x) INTRINSIFY_FORWARD(intrinsify_isfinite(__x))
template <class _XType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value, bool>::__type isfinite(_XType __x) INTRINSIFY_FORWARD(intrinsify_isfinite(static_cast<double>(__x)))
INTRINSIFY_API bool isinf(float __x) INTRINSIFY_FORWARD(intrinsify_isinff(__x))
INTRINSIFY_API bool isinf(double __x) INTRINSIFY_FORWARD(intrinsify_isinf(__x))
template <class _XType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value, bool>::__type isinf(_XType __x) INTRINSIFY_FORWARD(intrinsify_isinf(static_cast<double>(__x)))
INTRINSIFY_API bool isnan(float __x) INTRINSIFY_FORWARD(intrinsify_isnanf(__x))
INTRINSIFY_API bool isnan(double __x) INTRINSIFY_FORWARD(intrinsify_isnan(__x))
template <class _XType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value, bool>::__type isnan(_XType __x) INTRINSIFY_FORWARD(intrinsify_isnan(static_cast<double>(__x)))
INTRINSIFY_API bool signbit(float __x) INTRINSIFY_FORWARD(intrinsify_signbitf(__x))
INTRINSIFY_API bool signbit(double __x) INTRINSIFY_FORWARD(intrinsify_signbit(__x))
template <class _XType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value, bool>::__type signbit(_XType __x) INTRINSIFY_FORWARD(intrinsify_signbit(static_cast<double>(__x)))
INTRINSIFY_API float floorf(float __x) INTRINSIFY_FORWARD(intrinsify_floorf(__x))
INTRINSIFY_API float floor(float __x) INTRINSIFY_FORWARD(intrinsify_floorf(__x))
INTRINSIFY_API double floor(double __x) INTRINSIFY_FORWARD(intrinsify_floor(__x))
template <class _XType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value, double>::__type floor(_XType __x) INTRINSIFY_FORWARD(intrinsify_floor(static_cast<double>(__x)))
INTRINSIFY_API float ceilf(float __x) INTRINSIFY_FORWARD(intrinsify_ceilf(__x))
INTRINSIFY_API float ceil(float __x) INTRINSIFY_FORWARD(intrinsify_ceilf(__x))
INTRINSIFY_API double ceil(double __x) INTRINSIFY_FORWARD(intrinsify_ceil(__x))
template <class _XType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value, double>::__type ceil(_XType __x) INTRINSIFY_FORWARD(intrinsify_ceil(static_cast<double>(__x)))
INTRINSIFY_API float truncf(float __x) INTRINSIFY_FORWARD(intrinsify_truncf(__x))
INTRINSIFY_API float trunc(float __x) INTRINSIFY_FORWARD(intrinsify_truncf(__x))
INTRINSIFY_API double trunc(double __x) INTRINSIFY_FORWARD(intrinsify_trunc(__x))
template <class _XType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value, double>::__type trunc(_XType __x) INTRINSIFY_FORWARD(intrinsify_trunc(static_cast<double>(__x)))
INTRINSIFY_API float roundf(float __x) INTRINSIFY_FORWARD(intrinsify_roundf(__x))
INTRINSIFY_API float round(float __x) INTRINSIFY_FORWARD(intrinsify_roundf(__x))
INTRINSIFY_API double round(double __x) INTRINSIFY_FORWARD(intrinsify_round(__x))
template <class _XType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value, double>::__type round(_XType __x) INTRINSIFY_FORWARD(intrinsify_round(static_cast<double>(__x)))
INTRINSIFY_API float rintf(float __x) INTRINSIFY_FORWARD(intrinsify_rintf(__x))
INTRINSIFY_API float rint(float __x) INTRINSIFY_FORWARD(intrinsify_rintf(__x))
INTRINSIFY_API double rint(double __x) INTRINSIFY_FORWARD(intrinsify_rint(__x))
template <class _XType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value, double>::__type rint(_XType __x) INTRINSIFY_FORWARD(intrinsify_rint(static_cast<double>(__x)))
INTRINSIFY_API float nearbyintf(float __x) INTRINSIFY_FORWARD(intrinsify_nearbyintf(__x))
INTRINSIFY_API float nearbyint(float __x) INTRINSIFY_FORWARD(intrinsify_nearbyintf(__x))
INTRINSIFY_API double nearbyint(double __x) INTRINSIFY_FORWARD(intrinsify_nearbyint(__x))
template <class _XType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value, double>::__type nearbyint(_XType __x) INTRINSIFY_FORWARD(intrinsify_nearbyint(static_cast<double>(__x)))
INTRINSIFY_API long lrintf(float __x) INTRINSIFY_FORWARD(intrinsify_lrintf(__x))
INTRINSIFY_API long lrint(float __x) INTRINSIFY_FORWARD(intrinsify_lrintf(__x))
INTRINSIFY_API long lrint(double __x) INTRINSIFY_FORWARD(intrinsify_lrint(__x))
template <class _XType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value, long>::__type lrint(_XType __x) INTRINSIFY_FORWARD(intrinsify_lrint(static_cast<double>(__x)))
INTRINSIFY_API long lroundf(float __x) INTRINSIFY_FORWARD(intrinsify_lroundf(__x))
INTRINSIFY_API long lround(float __x) INTRINSIFY_FORWARD(intrinsify_lroundf(__x))
INTRINSIFY_API long lround(double __x) INTRINSIFY_FORWARD(intrinsify_lround(__x))
template <class _XType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value, long>::__type lround(_XType __x) INTRINSIFY_FORWARD(intrinsify_lround(static_cast<double>(__x)))
INTRINSIFY_API long long llrintf(float __x) INTRINSIFY_FORWARD(intrinsify_llrintf(__x))
INTRINSIFY_API long long llrint(float __x) INTRINSIFY_FORWARD(intrinsify_llrintf(__x))
INTRINSIFY_API long long llrint(double __x) INTRINSIFY_FORWARD(intrinsify_llrint(__x))
template <class _XType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value, long long>::__type llrint(_XType __x) INTRINSIFY_FORWARD(intrinsify_llrint(static_cast<double>(__x)))
INTRINSIFY_API long long llroundf(float __x) INTRINSIFY_FORWARD(intrinsify_llroundf(__x))
INTRINSIFY_API long long llround(float __x) INTRINSIFY_FORWARD(intrinsify_llroundf(__x))
INTRINSIFY_API long long llround(double __x) INTRINSIFY_FORWARD(intrinsify_llround(__x))
template <class _XType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value, long long>::__type llround(_XType __x) INTRINSIFY_FORWARD(intrinsify_llround(static_cast<double>(__x)))
INTRINSIFY_API float fmodf(float __x, float __y) INTRINSIFY_FORWARD(intrinsify_fmodf(__x, __y))
INTRINSIFY_API float fmod(float __x, float __y) INTRINSIFY_FORWARD(intrinsify_fmodf(__x, __y))
INTRINSIFY_API double fmod(double __x, double __y) INTRINSIFY_FORWARD(intrinsify_fmod(__x, __y))
template <class _XType, class _YType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value && intrinsify_api_promotion::_Promotes<_YType>::__value, double>::__type fmod(_XType __x, _YType __y) INTRINSIFY_FORWARD(intrinsify_fmod(static_cast<double>(__x), static_cast<double>(__y)))
INTRINSIFY_API float remainderf(float __x, float __y) INTRINSIFY_FORWARD(intrinsify_remainderf(__x, __y))
INTRINSIFY_API float remainder(float __x, float __y) INTRINSIFY_FORWARD(intrinsify_remainderf(__x, __y))
INTRINSIFY_API double remainder(double __x, double __y) INTRINSIFY_FORWARD(intrinsify_remainder(__x, __y))
template <class _XType, class _YType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value && intrinsify_api_promotion::_Promotes<_YType>::__value, double>::__type remainder(_XType __x, _YType __y) INTRINSIFY_FORWARD(intrinsify_remainder(static_cast<double>(__x), static_cast<double>(__y)))
INTRINSIFY_API float remquof(float __x, float __y, int *__quotient) INTRINSIFY_FORWARD(intrinsify_remquof(__x, __y, __quotient))
INTRINSIFY_API float remquo(float __x, float __y, int *__quotient) INTRINSIFY_FORWARD(intrinsify_remquof(__x, __y, __quotient))
INTRINSIFY_API double remquo(double __x, double __y, int *__quotient) INTRINSIFY_FORWARD(intrinsify_remquo(__x, __y, __quotient))
template <class _XType, class _YType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value && intrinsify_api_promotion::_Promotes<_YType>::__value, double>::__type remquo(_XType __x, _YType __y, int *__quotient) INTRINSIFY_FORWARD(intrinsify_remquo(static_cast<double>(__x), static_cast<double>(__y), __quotient))
INTRINSIFY_API float modff(float __x, float *__whole) INTRINSIFY_FORWARD(intrinsify_modff(__x, __whole))
INTRINSIFY_API float modf(float __x, float *__whole) INTRINSIFY_FORWARD(intrinsify_modff(__x, __whole))
INTRINSIFY_API double modf(double __x, double *__whole) INTRINSIFY_FORWARD(intrinsify_modf(__x, __whole))
template <class _XType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value, double>::__type modf(_XType __x, double *__whole) INTRINSIFY_FORWARD(intrinsify_modf(static_cast<double>(__x), __whole))
INTRINSIFY_API float erff(float __x) INTRINSIFY_FORWARD(intrinsify_erff(__x))
INTRINSIFY_API float erf(float __x) INTRINSIFY_FORWARD(intrinsify_erff(__x))
INTRINSIFY_API double erf(double __x) INTRINSIFY_FORWARD(intrinsify_erf(__x))
template <class _XType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value, double>::__type erf(_XType __x) INTRINSIFY_FORWARD(intrinsify_erf(static_cast<double>(__x)))
INTRINSIFY_API float erfcf(float __x) INTRINSIFY_FORWARD(intrinsify_erfcf(__x))
INTRINSIFY_API float erfc(float __x) INTRINSIFY_FORWARD(intrinsify_erfcf(__x))
INTRINSIFY_API double erfc(double __x) INTRINSIFY_FORWARD(intrinsify_erfc(__x))
template <class _XType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value, double>::__type erfc(_XType __x) INTRINSIFY_FORWARD(intrinsify_erfc(static_cast<double>(__x)))
INTRINSIFY_API float tgammaf(float __x) INTRINSIFY_FORWARD(intrinsify_tgammaf(__x))
INTRINSIFY_API float tgamma(float __x) INTRINSIFY_FORWARD(intrinsify_tgammaf(__x))
INTRINSIFY_API double tgamma(double __x) INTRINSIFY_FORWARD(intrinsify_tgamma(__x))
template <class _XType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value, double>::__type tgamma(_XType __x) INTRINSIFY_FORWARD(intrinsify_tgamma(static_cast<double>(__x)))
INTRINSIFY_API float lgammaf(float __x) INTRINSIFY_FORWARD(intrinsify_lgammaf(__x))
INTRINSIFY_API float lgamma(float __x) INTRINSIFY_FORWARD(intrinsify_lgammaf(__x))
INTRINSIFY_API double lgamma(double __x) INTRINSIFY_FORWARD(intrinsify_lgamma(__x))
template <class _XType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value, double>::__type lgamma(_XType __x) INTRINSIFY_FORWARD(intrinsify_lgamma(static_cast<double>(__x)))
INTRINSIFY_API float erfinvf(float __x) INTRINSIFY_FORWARD(intrinsify_erfinvf(__x))
INTRINSIFY_API double erfinv(double __x) INTRINSIFY_FORWARD(intrinsify_erfinv(__x))
INTRINSIFY_API float erfcinvf(float __x) INTRINSIFY_FORWARD(intrinsify_erfcinvf(__x))
INTRINSIFY_API double erfcinv(double __x) INTRINSIFY_FORWARD(intrinsify_erfcinv(__x))
INTRINSIFY_API float erfcxf(float __x) INTRINSIFY_FORWARD(intrinsify_erfcxf(__x))
INTRINSIFY_API double erfcx(double __x) INTRINSIFY_FORWARD(intrinsify_erfcx(__x))
INTRINSIFY_API float normcdff(float __x) INTRINSIFY_FORWARD(intrinsify_normcdff(__x))
INTRINSIFY_API double normcdf(double __x) INTRINSIFY_FORWARD(intrinsify_normcdf(__x))
INTRINSIFY_API float normcdfinvf(float __x) INTRINSIFY_FORWARD(intrinsify_normcdfinvf(__x))
INTRINSIFY_API double normcdfinv(double __x) INTRINSIFY_FORWARD(intrinsify_normcdfinv(__x))
INTRINSIFY_API float cyl_bessel_i0f(float __x) INTRINSIFY_FORWARD(intrinsify_cyl_bessel_i0f(__x))
INTRINSIFY_API double cyl_bessel_i0(double __x) INTRINSIFY_FORWARD(intrinsify_cyl_bessel_i0(__x))
INTRINSIFY_API float cyl_bessel_i1f(float __x) INTRINSIFY_FORWARD(intrinsify_cyl_bessel_i1f(__x))
INTRINSIFY_API double cyl_bessel_i1(double __x) INTRINSIFY_FORWARD(intrinsify_cyl_bessel_i1(__x))
INTRINSIFY_API float j0f(float __x) INTRINSIFY_FORWARD(intrinsify_j0f(__x))
INTRINSIFY_API double j0(double __x) INTRINSIFY_FORWARD(intrinsify_j0(__x))
INTRINSIFY_API float j1f(float __x) INTRINSIFY_FORWARD(intrinsify_j1f(__x))
INTRINSIFY_API double j1(double __x) INTRINSIFY_FORWARD(intrinsify_j1(__x))
INTRINSIFY_API float y0f(float __x) INTRINSIFY_FORWARD(intrinsify_y0f(__x))
INTRINSIFY_API double y0(double __x) INTRINSIFY_FORWARD(intrinsify_y0(__x))
INTRINSIFY_API float y1f(float __x) INTRINSIFY_FORWARD(intrinsify_y1f(__x))
INTRINSIFY_API double y1(double __x) INTRINSIFY_FORWARD(intrinsify_y1(__x))
INTRINSIFY_API float jnf(int __n, float __x) INTRINSIFY_FORWARD(intrinsify_jnf(__n, __x))
INTRINSIFY_API double jn(int __n, double __x) INTRINSIFY_FORWARD(intrinsify_jn(__n, __x))
INTRINSIFY_API float ynf(int __n, float __x) INTRINSIFY_FORWARD(intrinsify_ynf(__n, __x))
INTRINSIFY_API double yn(int __n, double __x) INTRINSIFY_FORWARD(intrinsify_yn(__n, __x))
INTRINSIFY_API float sinf(float __x) INTRINSIFY_FORWARD(intrinsify_sinf(__x))
INTRINSIFY_API float sin(float __x) INTRINSIFY_FORWARD(intrinsify_sinf(__x))
INTRINSIFY_API double sin(double __x) INTRINSIFY_FORWARD(intrinsify_sin(__x))
template <class _XType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value, double>::__type sin(_XType __x) INTRINSIFY_FORWARD(intrinsify_sin(static_cast<double>(__x)))
INTRINSIFY_API float cosf(float __x) INTRINSIFY_FORWARD(intrinsify_cosf(__x))
INTRINSIFY_API float cos(float __x) INTRINSIFY_FORWARD(intrinsify_cosf(__x))
INTRINSIFY_API double cos(double __x) INTRINSIFY_FORWARD(intrinsify_cos(__x))
template <class _XType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value, double>::__type cos(_XType __x) INTRINSIFY_FORWARD(intrinsify_cos(static_cast<double>(__x)))
INTRINSIFY_API float tanf(float __x) INTRINSIFY_FORWARD(intrinsify_tanf(__x))
INTRINSIFY_API float tan(float __x) INTRINSIFY_FORWARD(intrinsify_tanf(__x))
INTRINSIFY_API double tan(double __x) INTRINSIFY_FORWARD(intrinsify_tan(__x))
template <class _XType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value, double>::__type tan(_XType __x) INTRINSIFY_FORWARD(intrinsify_tan(static_cast<double>(__x)))
INTRINSIFY_API float asinf(float __x) INTRINSIFY_FORWARD(intrinsify_asinf(__x))
INTRINSIFY_API float asin(float __x) INTRINSIFY_FORWARD(intrinsify_asinf(__x))
INTRINSIFY_API double asin(double __x) INTRINSIFY_FORWARD(intrinsify_asin(__x))
template <class _XType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value, double>::__type asin(_XType __x) INTRINSIFY_FORWARD(intrinsify_asin(static_cast<double>(__x)))
INTRINSIFY_API float acosf(float __x) INTRINSIFY_FORWARD(intrinsify_acosf(__x))
INTRINSIFY_API float acos(float __x) INTRINSIFY_FORWARD(intrinsify_acosf(__x))
INTRINSIFY_API double acos(double __x) INTRINSIFY_FORWARD(intrinsify_acos(__x))
template <class _XType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value, double>::__type acos(_XType __x) INTRINSIFY_FORWARD(intrinsify_acos(static_cast<double>(__x)))
INTRINSIFY_API float atanf(float __x) INTRINSIFY_FORWARD(intrinsify_atanf(__x))
INTRINSIFY_API float atan(float __x) INTRINSIFY_FORWARD(intrinsify_atanf(__x))
INTRINSIFY_API double atan(double __x) INTRINSIFY_FORWARD(intrinsify_atan(__x))
template <class _XType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value, double>::__type atan(_XType __x) INTRINSIFY_FORWARD(intrinsify_atan(static_cast<double>(__x)))
INTRINSIFY_API float atan2f(float __y, float __x) INTRINSIFY_FORWARD(intrinsify_atan2f(__y, __x))
INTRINSIFY_API float atan2(float __y, float __x) INTRINSIFY_FORWARD(intrinsify_atan2f(__y, __x))
INTRINSIFY_API double atan2(double __y, double __x) INTRINSIFY_FORWARD(intrinsify_atan2(__y, __x))
template <class _YType, class _XType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_YType>::__value && intrinsify_api_promotion::_Promotes<_XType>::__value, double>::__type atan2(_YType __y, _XType __x) INTRINSIFY_FORWARD(intrinsify_atan2(static_cast<double>(__y), static_cast<double>(__x)))
INTRINSIFY_API float sinhf(float __x) INTRINSIFY_FORWARD(intrinsify_sinhf(__x))
INTRINSIFY_API float sinh(float __x) INTRINSIFY_FORWARD(intrinsify_sinhf(__x))
INTRINSIFY_API double sinh(double __x) INTRINSIFY_FORWARD(intrinsify_sinh(__x))
template <class _XType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value, double>::__type sinh(_XType __x) INTRINSIFY_FORWARD(intrinsify_sinh(static_cast<double>(__x)))
INTRINSIFY_API float coshf(float __x) INTRINSIFY_FORWARD(intrinsify_coshf(__x))
INTRINSIFY_API float cosh(float __x) INTRINSIFY_FORWARD(intrinsify_coshf(__x))
INTRINSIFY_API double cosh(double __x) INTRINSIFY_FORWARD(intrinsify_cosh(__x))
template <class _XType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value, double>::__type cosh(_XType __x) INTRINSIFY_FORWARD(intrinsify_cosh(static_cast<double>(__x)))
INTRINSIFY_API float tanhf(float __x) INTRINSIFY_FORWARD(intrinsify_tanhf(__x))
INTRINSIFY_API float tanh(float __x) INTRINSIFY_FORWARD(intrinsify_tanhf(__x))
INTRINSIFY_API double tanh(double __x) INTRINSIFY_FORWARD(intrinsify_tanh(__x))
template <class _XType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value, double>::__type tanh(_XType __x) INTRINSIFY_FORWARD(intrinsify_tanh(static_cast<double>(__x)))
INTRINSIFY_API float asinhf(float __x) INTRINSIFY_FORWARD(intrinsify_asinhf(__x))
INTRINSIFY_API float asinh(float __x) INTRINSIFY_FORWARD(intrinsify_asinhf(__x))
INTRINSIFY_API double asinh(double __x) INTRINSIFY_FORWARD(intrinsify_asinh(__x))
template <class _XType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value, double>::__type asinh(_XType __x) INTRINSIFY_FORWARD(intrinsify_asinh(static_cast<double>(__x)))
INTRINSIFY_API float acoshf(float __x) INTRINSIFY_FORWARD(intrinsify_acoshf(__x))
INTRINSIFY_API float acosh(float __x) INTRINSIFY_FORWARD(intrinsify_acoshf(__x))
INTRINSIFY_API double acosh(double __x) INTRINSIFY_FORWARD(intrinsify_acosh(__x))
template <class _XType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value, double>::__type acosh(_XType __x) INTRINSIFY_FORWARD(intrinsify_acosh(static_cast<double>(__x)))
INTRINSIFY_API float atanhf(float __x) INTRINSIFY_FORWARD(intrinsify_atanhf(__x))
INTRINSIFY_API float atanh(float __x) INTRINSIFY_FORWARD(intrinsify_atanhf(__x))
INTRINSIFY_API double atanh(double __x) INTRINSIFY_FORWARD(intrinsify_atanh(__x))
template <class _XType>
INTRINSIFY_API typename intrinsify_api_promotion::_EnableIf<intrinsify_api_promotion::_Promotes<_XType>::__value, double>::__type atanh(_XType __x) INTRINSIFY_FORWARD(intrinsify_atanh(static_cast<double>(__x)))
INTRINSIFY_API float sinpif(float __x) INTRINSIFY_FORWARD(intrinsify_sinpif(__x))
INTRINSIFY_API double sinpi(double __x) INTRINSIFY_FORWARD(intrinsify_sinpi(__x))
INTRINSIFY_API float cospif(float __x) INTRINSIFY_FORWARD(intrinsify_cospif(__x))
INTRINSIFY_API double cospi(double __x) INTRINSIFY_FORWARD(intrinsify_cospi(__x))
INTRINSIFY_API void sincosf(float __x, float *__sine, float *__cosine) INTRINSIFY_FORWARD(intrinsify_sincosf(__x, __sine, __cosine))
INTRINSIFY_API void sincos(double __x, double *__sine, double *__cosine) INTRINSIFY_FORWARD(intrinsify_sincos(__x, __sine, __cosine))
INTRINSIFY_API void sincospif(float __x, float *__sine, float *__cosine) INTRINSIFY_FORWARD(intrinsify_sincospif(__x, __sine, __cosine))
INTRINSIFY_API void sincospi(double __x, double *__sine, double *__cosine) INTRINSIFY_FORWARD(intrinsify_sincospi(__x, __sine, __cosine))

#ifndef __HIP__
INTRINSIFY_API float exp10(float __x) INTRINSIFY_FORWARD(intrinsify_exp10f(__x))
INTRINSIFY_API float rsqrt(float __x) INTRINSIFY_FORWARD(intrinsify_rsqrtf(__x))
INTRINSIFY_API float rcbrt(float __x) INTRINSIFY_FORWARD(intrinsify_rcbrtf(__x))
INTRINSIFY_API float erfinv(float __x) INTRINSIFY_FORWARD(intrinsify_erfinvf(__x))
INTRINSIFY_API float erfcinv(float __x) INTRINSIFY_FORWARD(intrinsify_erfcinvf(__x))
INTRINSIFY_API float erfcx(float __x) INTRINSIFY_FORWARD(intrinsify_erfcxf(__x))
INTRINSIFY_API float normcdf(float __x) INTRINSIFY_FORWARD(intrinsify_normcdff(__x))
INTRINSIFY_API float normcdfinv(float __x) INTRINSIFY_FORWARD(intrinsify_normcdfinvf(__x))
INTRINSIFY_API float cyl_bessel_i0(float __x) INTRINSIFY_FORWARD(intrinsify_cyl_bessel_i0f(__x))
INTRINSIFY_API float cyl_bessel_i1(float __x) INTRINSIFY_FORWARD(intrinsify_cyl_bessel_i1f(__x))
INTRINSIFY_API float j0(float __x) INTRINSIFY_FORWARD(intrinsify_j0f(__x))
INTRINSIFY_API float j1(float __x) INTRINSIFY_FORWARD(intrinsify_j1f(__x))
INTRINSIFY_API float y0(float __x) INTRINSIFY_FORWARD(intrinsify_y0f(__x))
INTRINSIFY_API float y1(float __x) INTRINSIFY_FORWARD(intrinsify_y1f(__x))
INTRINSIFY_API float jn(int __n, float __x) INTRINSIFY_FORWARD(intrinsify_jnf(__n, __x))
INTRINSIFY_API float yn(int __n, float __x) INTRINSIFY_FORWARD(intrinsify_ynf(__n, __x))
INTRINSIFY_API float sinpi(float __x) INTRINSIFY_FORWARD(intrinsify_sinpif(__x))
INTRINSIFY_API float cospi(float __x) INTRINSIFY_FORWARD(intrinsify_cospif(__x))
INTRINSIFY_API void sincos(float __x, float *__sine, float *__cosine) INTRINSIFY_FORWARD(intrinsify_sincosf(__x, __sine, __cosine))
INTRINSIFY_API void sincospi(float __x, float *__sine, float *__cosine) INTRINSIFY_FORWARD(intrinsify_sincospif(__x, __sine, __cosine))

INTRINSIFY_API_HOST float max(float __x, float __y) INTRINSIFY_FORWARD(intrinsify_maxf(__x, __y))
INTRINSIFY_API_HOST double max(double __x, double __y) INTRINSIFY_FORWARD(intrinsify_max(__x, __y))
INTRINSIFY_API_HOST float min(float __x, float __y) INTRINSIFY_FORWARD(intrinsify_minf(__x, __y))
INTRINSIFY_API_HOST double min(double __x, double __y) INTRINSIFY_FORWARD(intrinsify_min(__x, __y))
extern "C" float exp10f(float __x) noexcept;
INTRINSIFY_API_HOST float exp10(float __x) INTRINSIFY_FORWARD(exp10f(__x))
extern "C" double exp10(double __x) noexcept;
extern "C" float rsqrtf(float __x) noexcept;
INTRINSIFY_API_HOST float rsqrt(float __x) INTRINSIFY_FORWARD(rsqrtf(__x))
extern "C" double rsqrt(double __x) noexcept;
extern "C" float rcbrtf(float __x) noexcept;
INTRINSIFY_API_HOST float rcbrt(float __x) INTRINSIFY_FORWARD(rcbrtf(__x))
extern "C" double rcbrt(double __x) noexcept;
extern "C" float erfinvf(float __x) noexcept;
INTRINSIFY_API_HOST float erfinv(float __x) INTRINSIFY_FORWARD(erfinvf(__x))
extern "C" double erfinv(double __x) noexcept;
extern "C" float erfcinvf(float __x) noexcept;
INTRINSIFY_API_HOST float erfcinv(float __x) INTRINSIFY_FORWARD(erfcinvf(__x))
extern "C" double erfcinv(double __x) noexcept;
extern "C" float erfcxf(float __x) noexcept;
INTRINSIFY_API_HOST float erfcx(float __x) INTRINSIFY_FORWARD(erfcxf(__x))
extern "C" double erfcx(double __x) noexcept;
extern "C" float normcdff(float __x) noexcept;
INTRINSIFY_API_HOST float normcdf(float __x) INTRINSIFY_FORWARD(normcdff(__x))
extern "C" double normcdf(double __x) noexcept;
extern "C" float normcdfinvf(float __x) noexcept;
INTRINSIFY_API_HOST float normcdfinv(float __x) INTRINSIFY_FORWARD(normcdfinvf(__x))
extern "C" double normcdfinv(double __x) noexcept;
extern "C" float j0f(float __x) noexcept;
INTRINSIFY_API_HOST float j0(float __x) INTRINSIFY_FORWARD(j0f(__x))
extern "C" double j0(double __x) noexcept;
extern "C" float j1f(float __x) noexcept;
INTRINSIFY_API_HOST float j1(float __x) INTRINSIFY_FORWARD(j1f(__x))
extern "C" double j1(double __x) noexcept;
extern "C" float y0f(float __x) noexcept;
INTRINSIFY_API_HOST float y0(float __x) INTRINSIFY_FORWARD(y0f(__x))
extern "C" double y0(double __x) noexcept;
extern "C" float y1f(float __x) noexcept;
INTRINSIFY_API_HOST float y1(float __x) INTRINSIFY_FORWARD(y1f(__x))
extern "C" double y1(double __x) noexcept;
extern "C" float jnf(int __n, float __x) noexcept;
INTRINSIFY_API_HOST float jn(int __n, float __x) INTRINSIFY_FORWARD(jnf(__n, __x))
extern "C" double jn(int __n, double __x) noexcept;
extern "C" float ynf(int __n, float __x) noexcept;
INTRINSIFY_API_HOST float yn(int __n, float __x) INTRINSIFY_FORWARD(ynf(__n, __x))
extern "C" double yn(int __n, double __x) noexcept;
extern "C" float sinpif(float __x) noexcept;
INTRINSIFY_API_HOST float sinpi(float __x) INTRINSIFY_FORWARD(sinpif(__x))
extern "C" double sinpi(double __x) noexcept;
extern "C" float cospif(float __x) noexcept;
INTRINSIFY_API_HOST float cospi(float __x) INTRINSIFY_FORWARD(cospif(__x))
extern "C" double cospi(double __x) noexcept;
extern "C" void sincosf(float __x, float *__sine, float *__cosine) noexcept;
INTRINSIFY_API_HOST void sincos(float __x, float *__sine, float *__cosine) INTRINSIFY_FORWARD(sincosf(__x, __sine, __cosine))
extern "C" void sincos(double __x, double *__sine, double *__cosine) noexcept;
extern "C" void sincospif(float __x, float *__sine, float *__cosine) noexcept;
INTRINSIFY_API_HOST void sincospi(float __x, float *__sine, float *__cosine) INTRINSIFY_FORWARD(sincospif(__x, __sine, __cosine))
extern "C" void sincospi(double __x, double *__sine, double *__cosine) noexcept;
#else
template <class = void> float max(float __x, float __y);
template <class = void> double max(double __x, double __y);
template <class = void> float min(float __x, float __y);
template <class = void> double min(double __x, double __y);
template <class = void> float exp10f(float __x);
template <class = void> float exp10(float __x);
template <class = void> double exp10(double __x);
template <class = void> float rsqrtf(float __x);
template <class = void> float rsqrt(float __x);
template <class = void> double rsqrt(double __x);
template <class = void> float rcbrtf(float __x);
template <class = void> float rcbrt(float __x);
template <class = void> double rcbrt(double __x);
template <class = void> float erfinvf(float __x);
template <class = void> float erfinv(float __x);
template <class = void> double erfinv(double __x);
template <class = void> float erfcinvf(float __x);
template <class = void> float erfcinv(float __x);
template <class = void> double erfcinv(double __x);
template <class = void> float erfcxf(float __x);
template <class = void> float erfcx(float __x);
template <class = void> double erfcx(double __x);
template <class = void> float normcdff(float __x);
template <class = void> float normcdf(float __x);
template <class = void> double normcdf(double __x);
template <class = void> float normcdfinvf(float __x);
template <class = void> float normcdfinv(float __x);
template <class = void> double normcdfinv(double __x);
template <class = void> float j0f(float __x);
template <class = void> float j0(float __x);
template <class = void> double j0(double __x);
template <class = void> float j1f(float __x);
template <class = void> float j1(float __x);
template <class = void> double j1(double __x);
template <class = void> float y0f(float __x);
template <class = void> float y0(float __x);
template <class = void> double y0(double __x);
template <class = void> float y1f(float __x);
template <class = void> float y1(float __x);
template <class = void> double y1(double __x);
template <class = void> float jnf(int __n, float __x);
template <class = void> float jn(int __n, float __x);
template <class = void> double jn(int __n, double __x);
template <class = void> float ynf(int __n, float __x);
template <class = void> float yn(int __n, float __x);
template <class = void> double yn(int __n, double __x);
template <class = void> float sinpif(float __x);
template <class = void> float sinpi(float __x);
template <class = void> double sinpi(double __x);
template <class = void> float cospif(float __x);
template <class = void> float cospi(float __x);
template <class = void> double cospi(double __x);
template <class = void> void sincosf(float __x, float *__sine, float *__cosine);
template <class = void> void sincos(float __x, float *__sine, float *__cosine);
template <class = void> void sincos(double __x, double *__sine, double *__cosine);
template <class = void> void sincospif(float __x, float *__sine, float *__cosine);
template <class = void> void sincospi(float __x, float *__sine, float *__cosine);
template <class = void> void sincospi(double __x, double *__sine, double *__cosine);
#endif

namespace std {
using ::abs;
using ::acos;
using ::acosf;
using ::acosh;
using ::acoshf;
using ::asin;
using ::asinf;
using ::asinh;
using ::asinhf;
using ::atan;
using ::atan2;
using ::atan2f;
using ::atanf;
using ::atanh;
using ::atanhf;
using ::cbrt;
using ::cbrtf;
using ::ceil;
using ::ceilf;
using ::copysign;
using ::copysignf;
using ::cos;
using ::cosf;
using ::cosh;
using ::coshf;
using ::erf;
using ::erfc;
using ::erfcf;
using ::erff;
using ::exp;
using ::exp2;
using ::exp2f;
using ::expf;
using ::expm1;
using ::expm1f;
using ::fabs;
using ::fabsf;
using ::fdim;
using ::fdimf;
using ::floor;
using ::floorf;
using ::fma;
using ::fmaf;
using ::fmax;
using ::fmaxf;
using ::fmin;
using ::fminf;
using ::fmod;
using ::fmodf;
using ::frexp;
using ::frexpf;
using ::hypot;
using ::hypotf;
using ::ilogb;
using ::ilogbf;
using ::isfinite;
using ::isinf;
using ::isnan;
using ::ldexp;
using ::ldexpf;
using ::lgamma;
using ::lgammaf;
using ::llrint;
using ::llrintf;
using ::llround;
using ::llroundf;
using ::log;
using ::log10;
using ::log10f;
using ::log1p;
using ::log1pf;
using ::log2;
using ::log2f;
using ::logb;
using ::logbf;
using ::logf;
using ::lrint;
using ::lrintf;
using ::lround;
using ::lroundf;
using ::modf;
using ::modff;
using ::nan;
using ::nanf;
using ::nearbyint;
using ::nearbyintf;
using ::nextafter;
using ::nextafterf;
using ::pow;
using ::powf;
using ::powif;
using ::remainder;
using ::remainderf;
using ::remquo;
using ::remquof;
using ::rint;
using ::rintf;
using ::round;
using ::roundf;
using ::scalbln;
using ::scalblnf;
using ::scalbn;
using ::scalbnf;
using ::signbit;
using ::sin;
using ::sinf;
using ::sinh;
using ::sinhf;
using ::sqrt;
using ::sqrtf;
using ::tan;
using ::tanf;
using ::tanh;
using ::tanhf;
using ::tgamma;
using ::tgammaf;
using ::trunc;
using ::truncf;
} // namespace std

#undef INTRINSIFY_API
#undef INTRINSIFY_API_HOST
#undef INTRINSIFY_FORWARD

#endif
