// Generated from rules/ by the build target `generate`. Do not edit.
// clang-format off
//
// The helpers' definitions for spirv. math.h includes this header.
#pragma once

INTRINSIFY_DEVICE float intrinsify_fmaxf(float __x, float __y) { return __spirv_ocl_fmax(__x, __y); }
INTRINSIFY_DEVICE double intrinsify_fmax(double __x, double __y) { return __spirv_ocl_fmax(__x, __y); }
INTRINSIFY_DEVICE float intrinsify_fminf(float __x, float __y) { return __spirv_ocl_fmin(__x, __y); }
INTRINSIFY_DEVICE double intrinsify_fmin(double __x, double __y) { return __spirv_ocl_fmin(__x, __y); }
INTRINSIFY_DEVICE float intrinsify_copysignf(float __x, float __y) { return __spirv_ocl_copysign(__x, __y); }
INTRINSIFY_DEVICE double intrinsify_copysign(double __x, double __y) { return __spirv_ocl_copysign(__x, __y); }
INTRINSIFY_DEVICE float intrinsify_maxf(float __x, float __y) { return __spirv_ocl_fmax(__x, __y); }
INTRINSIFY_DEVICE double intrinsify_max(double __x, double __y) { return __spirv_ocl_fmax(__x, __y); }
INTRINSIFY_DEVICE float intrinsify_minf(float __x, float __y) { return __spirv_ocl_fmin(__x, __y); }
INTRINSIFY_DEVICE double intrinsify_min(double __x, double __y) { return __spirv_ocl_fmin(__x, __y); }
INTRINSIFY_DEVICE float intrinsify_fabsf(float __x) { return __spirv_ocl_fabs(__x); }
INTRINSIFY_DEVICE double intrinsify_fabs(double __x) { return __spirv_ocl_fabs(__x); }
INTRINSIFY_DEVICE float intrinsify_absf(float __x) { return __spirv_ocl_fabs(__x); }
INTRINSIFY_DEVICE double intrinsify_abs(double __x) { return __spirv_ocl_fabs(__x); }
INTRINSIFY_DEVICE float intrinsify_fdimf(float __x, float __y) { return __spirv_ocl_fdim(__x, __y); }
INTRINSIFY_DEVICE double intrinsify_fdim(double __x, double __y) { return __spirv_ocl_fdim(__x, __y); }
INTRINSIFY_DEVICE float intrinsify_fmaf(float __x, float __y, float __z) { return __spirv_ocl_fma(__x, __y, __z); }
INTRINSIFY_DEVICE double intrinsify_fma(double __x, double __y, double __z) { return __spirv_ocl_fma(__x, __y, __z); }
INTRINSIFY_DEVICE float intrinsify_fdividef(float __x, float __y) { return __x / __y; }
INTRINSIFY_DEVICE float intrinsify_expf(float __x) { return __spirv_ocl_exp(__x); }
INTRINSIFY_DEVICE float intrinsify_exp2f(float __x) { return __spirv_ocl_exp2(__x); }
INTRINSIFY_DEVICE float intrinsify_log2f(float __x) { return __spirv_ocl_log2(__x); }
INTRINSIFY_DEVICE double intrinsify_exp(double __x) { return __spirv_ocl_exp(__x); }
INTRINSIFY_DEVICE double intrinsify_exp2(double __x) { return __spirv_ocl_exp2(__x); }
INTRINSIFY_DEVICE double intrinsify_log2(double __x) { return __spirv_ocl_log2(__x); }
INTRINSIFY_DEVICE float intrinsify_exp10f(float __x) { return __spirv_ocl_exp10(__x); }
INTRINSIFY_DEVICE double intrinsify_exp10(double __x) { return __spirv_ocl_exp10(__x); }
INTRINSIFY_DEVICE float intrinsify_logf(float __x) { return __spirv_ocl_log(__x); }
INTRINSIFY_DEVICE double intrinsify_log(double __x) { return __spirv_ocl_log(__x); }
INTRINSIFY_DEVICE float intrinsify_log10f(float __x) { return __spirv_ocl_log10(__x); }
INTRINSIFY_DEVICE double intrinsify_log10(double __x) { return __spirv_ocl_log10(__x); }
INTRINSIFY_DEVICE float intrinsify_cbrtf(float __x) { return __spirv_ocl_cbrt(__x); }
INTRINSIFY_DEVICE double intrinsify_cbrt(double __x) { return __spirv_ocl_cbrt(__x); }
INTRINSIFY_DEVICE float intrinsify_log1pf(float __x) { return __spirv_ocl_log1p(__x); }
INTRINSIFY_DEVICE double intrinsify_log1p(double __x) { return __spirv_ocl_log1p(__x); }
INTRINSIFY_DEVICE float intrinsify_expm1f(float __x) { return __spirv_ocl_expm1(__x); }
INTRINSIFY_DEVICE double intrinsify_expm1(double __x) { return __spirv_ocl_expm1(__x); }
INTRINSIFY_DEVICE float intrinsify_powf(float __x, float __y) { return __spirv_ocl_pow(__x, __y); }
INTRINSIFY_DEVICE double intrinsify_pow(double __x, double __y) { return __spirv_ocl_pow(__x, __y); }
INTRINSIFY_DEVICE float intrinsify_powif(float __x, int __n) { return __spirv_ocl_pown(__x, __n); }
INTRINSIFY_DEVICE float intrinsify_sqrtf(float __x) { return __spirv_ocl_sqrt(__x); }
INTRINSIFY_DEVICE double intrinsify_sqrt(double __x) { return __spirv_ocl_sqrt(__x); }
INTRINSIFY_DEVICE float intrinsify_rsqrtf(float __x) { return __spirv_ocl_rsqrt(__x); }
INTRINSIFY_DEVICE double intrinsify_rsqrt(double __x) { return __spirv_ocl_rsqrt(__x); }
INTRINSIFY_DEVICE float intrinsify_rcbrtf(float __x) { return intrinsify::detail::rcbrt(__x); }
INTRINSIFY_DEVICE double intrinsify_rcbrt(double __x) { return intrinsify::detail::rcbrt(__x); }
INTRINSIFY_DEVICE float intrinsify_fast_expf(float __x) { return __spirv_ocl_exp(__x); }
INTRINSIFY_DEVICE float intrinsify_fast_exp10f(float __x) { return __spirv_ocl_exp10(__x); }
INTRINSIFY_DEVICE float intrinsify_fast_log2f(float __x) { return __spirv_ocl_log2(__x); }
INTRINSIFY_DEVICE float intrinsify_fast_logf(float __x) { return __spirv_ocl_log(__x); }
INTRINSIFY_DEVICE float intrinsify_fast_log10f(float __x) { return __spirv_ocl_log10(__x); }
INTRINSIFY_DEVICE float intrinsify_fast_powf(float __x, float __y) { return __spirv_ocl_powr(__x, __y); }
INTRINSIFY_DEVICE float intrinsify_fast_sinf(float __x) { return __spirv_ocl_sin(__x); }
INTRINSIFY_DEVICE float intrinsify_fast_cosf(float __x) { return __spirv_ocl_cos(__x); }
INTRINSIFY_DEVICE void intrinsify_fast_sincosf(float __x, float *__sine, float *__cosine) { return (void)(*__sine = __spirv_ocl_sincos(__x, __cosine)); }
INTRINSIFY_DEVICE float intrinsify_fast_tanf(float __x) { return __spirv_ocl_tan(__x); }
INTRINSIFY_DEVICE float intrinsify_fast_tanhf(float __x) { return __spirv_ocl_tanh(__x); }
INTRINSIFY_DEVICE float intrinsify_fast_fdividef(float __x, float __y) { return __spirv_ocl_fabs(__y) > 8.50705917e37f ? __x * __spirv_ocl_copysign(0.0f, __y) : __x / __y; }
INTRINSIFY_DEVICE float intrinsify_saturatef(float __x) { return __x > 0.0f ? __spirv_ocl_fmin(__x, 1.0f) : 0.0f; }
INTRINSIFY_DEVICE float intrinsify_hypotf(float __x, float __y) { return __spirv_ocl_hypot(__x, __y); }
INTRINSIFY_DEVICE double intrinsify_hypot(double __x, double __y) { return __spirv_ocl_hypot(__x, __y); }
INTRINSIFY_DEVICE float intrinsify_rhypotf(float __x, float __y) { return intrinsify::detail::rhypot(__x, __y); }
INTRINSIFY_DEVICE double intrinsify_rhypot(double __x, double __y) { return intrinsify::detail::rhypot(__x, __y); }
INTRINSIFY_DEVICE float intrinsify_norm3df(float __x, float __y, float __z) { return intrinsify::detail::norm3d(__x, __y, __z); }
INTRINSIFY_DEVICE double intrinsify_norm3d(double __x, double __y, double __z) { return intrinsify::detail::norm3d(__x, __y, __z); }
INTRINSIFY_DEVICE float intrinsify_rnorm3df(float __x, float __y, float __z) { return intrinsify::detail::rnorm3d(__x, __y, __z); }
INTRINSIFY_DEVICE double intrinsify_rnorm3d(double __x, double __y, double __z) { return intrinsify::detail::rnorm3d(__x, __y, __z); }
INTRINSIFY_DEVICE float intrinsify_norm4df(float __x, float __y, float __z, float __w) { return intrinsify::detail::norm4d(__x, __y, __z, __w); }
INTRINSIFY_DEVICE double intrinsify_norm4d(double __x, double __y, double __z, double __w) { return intrinsify::detail::norm4d(__x, __y, __z, __w); }
INTRINSIFY_DEVICE float intrinsify_rnorm4df(float __x, float __y, float __z, float __w) { return intrinsify::detail::rnorm4d(__x, __y, __z, __w); }
INTRINSIFY_DEVICE double intrinsify_rnorm4d(double __x, double __y, double __z, double __w) { return intrinsify::detail::rnorm4d(__x, __y, __z, __w); }
INTRINSIFY_DEVICE float intrinsify_normf(int __n, const float *__p) { return intrinsify::detail::norm(__n, __p); }
INTRINSIFY_DEVICE double intrinsify_norm(int __n, const double *__p) { return intrinsify::detail::norm(__n, __p); }
INTRINSIFY_DEVICE float intrinsify_rnormf(int __n, const float *__p) { return intrinsify::detail::rnorm(__n, __p); }
INTRINSIFY_DEVICE double intrinsify_rnorm(int __n, const double *__p) { return intrinsify::detail::rnorm(__n, __p); }
INTRINSIFY_DEVICE float intrinsify_ldexpf(float __x, int __n) { return __spirv_ocl_ldexp(__x, __n); }
INTRINSIFY_DEVICE double intrinsify_ldexp(double __x, int __n) { return __spirv_ocl_ldexp(__x, __n); }
INTRINSIFY_DEVICE float intrinsify_scalbnf(float __x, int __n) { return __spirv_ocl_ldexp(__x, __n); }
INTRINSIFY_DEVICE double intrinsify_scalbn(double __x, int __n) { return __spirv_ocl_ldexp(__x, __n); }
INTRINSIFY_DEVICE float intrinsify_scalblnf(float __x, long __n) { return __spirv_ocl_ldexp(__x, intrinsify::detail::clampExponent(__n)); }
INTRINSIFY_DEVICE double intrinsify_scalbln(double __x, long __n) { return __spirv_ocl_ldexp(__x, intrinsify::detail::clampExponent(__n)); }
INTRINSIFY_DEVICE float intrinsify_frexpf(float __x, int *__exponent) { return __spirv_ocl_frexp(__x, __exponent); }
INTRINSIFY_DEVICE double intrinsify_frexp(double __x, int *__exponent) { return __spirv_ocl_frexp(__x, __exponent); }
INTRINSIFY_DEVICE float intrinsify_logbf(float __x) { return __spirv_ocl_logb(__x); }
INTRINSIFY_DEVICE double intrinsify_logb(double __x) { return __spirv_ocl_logb(__x); }
INTRINSIFY_DEVICE int intrinsify_ilogbf(float __x) { return __x < 0 || __x > 0 ? __spirv_ocl_ilogb(__x) : -__INT_MAX__ - 1; }
INTRINSIFY_DEVICE int intrinsify_ilogb(double __x) { return __x < 0 || __x > 0 ? __spirv_ocl_ilogb(__x) : -__INT_MAX__ - 1; }
INTRINSIFY_DEVICE float intrinsify_nextafterf(float __x, float __y) { return __spirv_ocl_nextafter(__x, __y); }
INTRINSIFY_DEVICE double intrinsify_nextafter(double __x, double __y) { return __spirv_ocl_nextafter(__x, __y); }
INTRINSIFY_DEVICE float intrinsify_nanf(const char *__tag) { return ((void)__tag, __builtin_nanf("")); }
INTRINSIFY_DEVICE double intrinsify_nan(const char *__tag) { return ((void)__tag, __builtin_nan("")); }
INTRINSIFY_DEVICE bool intrinsify_isfinitef(float __x) { return __builtin_isfinite(__x) != 0; }
INTRINSIFY_DEVICE bool intrinsify_isfinite(double __x) { return __builtin_isfinite(__x) != 0; }
INTRINSIFY_DEVICE bool intrinsify_isinff(float __x) { return __builtin_isinf(__x) != 0; }
INTRINSIFY_DEVICE bool intrinsify_isinf(double __x) { return __builtin_isinf(__x) != 0; }
INTRINSIFY_DEVICE bool intrinsify_isnanf(float __x) { return __builtin_isnan(__x) != 0; }
INTRINSIFY_DEVICE bool intrinsify_isnan(double __x) { return __builtin_isnan(__x) != 0; }
INTRINSIFY_DEVICE bool intrinsify_signbitf(float __x) { return __builtin_signbit(__x) != 0; }
INTRINSIFY_DEVICE bool intrinsify_signbit(double __x) { return __builtin_signbit(__x) != 0; }
INTRINSIFY_DEVICE float intrinsify_floorf(float __x) { return __spirv_ocl_floor(__x); }
INTRINSIFY_DEVICE double intrinsify_floor(double __x) { return __spirv_ocl_floor(__x); }
INTRINSIFY_DEVICE float intrinsify_ceilf(float __x) { return __spirv_ocl_ceil(__x); }
INTRINSIFY_DEVICE double intrinsify_ceil(double __x) { return __spirv_ocl_ceil(__x); }
INTRINSIFY_DEVICE float intrinsify_truncf(float __x) { return __spirv_ocl_trunc(__x); }
INTRINSIFY_DEVICE double intrinsify_trunc(double __x) { return __spirv_ocl_trunc(__x); }
INTRINSIFY_DEVICE float intrinsify_roundf(float __x) { return __spirv_ocl_round(__x); }
INTRINSIFY_DEVICE double intrinsify_round(double __x) { return __spirv_ocl_round(__x); }
INTRINSIFY_DEVICE float intrinsify_rintf(float __x) { return __spirv_ocl_rint(__x); }
INTRINSIFY_DEVICE double intrinsify_rint(double __x) { return __spirv_ocl_rint(__x); }
INTRINSIFY_DEVICE float intrinsify_nearbyintf(float __x) { return __spirv_ocl_rint(__x); }
INTRINSIFY_DEVICE double intrinsify_nearbyint(double __x) { return __spirv_ocl_rint(__x); }
INTRINSIFY_DEVICE long intrinsify_lrintf(float __x) { return (long)__spirv_ocl_rint(__x); }
INTRINSIFY_DEVICE long intrinsify_lrint(double __x) { return (long)__spirv_ocl_rint(__x); }
INTRINSIFY_DEVICE long intrinsify_lroundf(float __x) { return (long)__spirv_ocl_round(__x); }
INTRINSIFY_DEVICE long intrinsify_lround(double __x) { return (long)__spirv_ocl_round(__x); }
INTRINSIFY_DEVICE long long intrinsify_llrintf(float __x) { return (long long)__spirv_ocl_rint(__x); }
INTRINSIFY_DEVICE long long intrinsify_llrint(double __x) { return (long long)__spirv_ocl_rint(__x); }
INTRINSIFY_DEVICE long long intrinsify_llroundf(float __x) { return (long long)__spirv_ocl_round(__x); }
INTRINSIFY_DEVICE long long intrinsify_llround(double __x) { return (long long)__spirv_ocl_round(__x); }
INTRINSIFY_DEVICE float intrinsify_fmodf(float __x, float __y) { return __spirv_ocl_fmod(__x, __y); }
INTRINSIFY_DEVICE double intrinsify_fmod(double __x, double __y) { return __spirv_ocl_fmod(__x, __y); }
INTRINSIFY_DEVICE float intrinsify_remainderf(float __x, float __y) { return __spirv_ocl_remainder(__x, __y); }
INTRINSIFY_DEVICE double intrinsify_remainder(double __x, double __y) { return __spirv_ocl_remainder(__x, __y); }
INTRINSIFY_DEVICE float intrinsify_remquof(float __x, float __y, int *__quotient) { return __spirv_ocl_remquo(__x, __y, __quotient); }
INTRINSIFY_DEVICE double intrinsify_remquo(double __x, double __y, int *__quotient) { return __spirv_ocl_remquo(__x, __y, __quotient); }
INTRINSIFY_DEVICE float intrinsify_modff(float __x, float *__whole) { return __spirv_ocl_modf(__x, __whole); }
INTRINSIFY_DEVICE double intrinsify_modf(double __x, double *__whole) { return __spirv_ocl_modf(__x, __whole); }
INTRINSIFY_DEVICE float intrinsify_erff(float __x) { return __spirv_ocl_erf(__x); }
INTRINSIFY_DEVICE double intrinsify_erf(double __x) { return __spirv_ocl_erf(__x); }
INTRINSIFY_DEVICE float intrinsify_erfcf(float __x) { return __spirv_ocl_erfc(__x); }
INTRINSIFY_DEVICE double intrinsify_erfc(double __x) { return __spirv_ocl_erfc(__x); }
INTRINSIFY_DEVICE float intrinsify_tgammaf(float __x) { return __spirv_ocl_tgamma(__x); }
INTRINSIFY_DEVICE double intrinsify_tgamma(double __x) { return __spirv_ocl_tgamma(__x); }
INTRINSIFY_DEVICE float intrinsify_lgammaf(float __x) { return __spirv_ocl_lgamma(__x); }
INTRINSIFY_DEVICE double intrinsify_lgamma(double __x) { return __spirv_ocl_lgamma(__x); }
INTRINSIFY_DEVICE float intrinsify_erfinvf(float __x) { return intrinsify::detail::erfinv(__x); }
INTRINSIFY_DEVICE double intrinsify_erfinv(double __x) { return intrinsify::detail::erfinv(__x); }
INTRINSIFY_DEVICE float intrinsify_erfcinvf(float __x) { return intrinsify::detail::erfcinv(__x); }
INTRINSIFY_DEVICE double intrinsify_erfcinv(double __x) { return intrinsify::detail::erfcinv(__x); }
INTRINSIFY_DEVICE float intrinsify_erfcxf(float __x) { return intrinsify::detail::erfcx(__x); }
INTRINSIFY_DEVICE double intrinsify_erfcx(double __x) { return intrinsify::detail::erfcx(__x); }
INTRINSIFY_DEVICE float intrinsify_normcdff(float __x) { return intrinsify::detail::normcdf(__x); }
INTRINSIFY_DEVICE double intrinsify_normcdf(double __x) { return intrinsify::detail::normcdf(__x); }
INTRINSIFY_DEVICE float intrinsify_normcdfinvf(float __x) { return intrinsify::detail::normcdfinv(__x); }
INTRINSIFY_DEVICE double intrinsify_normcdfinv(double __x) { return intrinsify::detail::normcdfinv(__x); }
INTRINSIFY_DEVICE float intrinsify_cyl_bessel_i0f(float __x) { return intrinsify::detail::cyl_bessel_i0(__x); }
INTRINSIFY_DEVICE double intrinsify_cyl_bessel_i0(double __x) { return intrinsify::detail::cyl_bessel_i0(__x); }
INTRINSIFY_DEVICE float intrinsify_cyl_bessel_i1f(float __x) { return intrinsify::detail::cyl_bessel_i1(__x); }
INTRINSIFY_DEVICE double intrinsify_cyl_bessel_i1(double __x) { return intrinsify::detail::cyl_bessel_i1(__x); }
INTRINSIFY_DEVICE float intrinsify_j0f(float __x) { return intrinsify::detail::j0(__x); }
INTRINSIFY_DEVICE double intrinsify_j0(double __x) { return intrinsify::detail::j0(__x); }
INTRINSIFY_DEVICE float intrinsify_j1f(float __x) { return intrinsify::detail::j1(__x); }
INTRINSIFY_DEVICE double intrinsify_j1(double __x) { return intrinsify::detail::j1(__x); }
INTRINSIFY_DEVICE float intrinsify_y0f(float __x) { return intrinsify::detail::y0(__x); }
INTRINSIFY_DEVICE double intrinsify_y0(double __x) { return intrinsify::detail::y0(__x); }
INTRINSIFY_DEVICE float intrinsify_y1f(float __x) { return intrinsify::detail::y1(__x); }
INTRINSIFY_DEVICE double intrinsify_y1(double __x) { return intrinsify::detail::y1(__x); }
INTRINSIFY_DEVICE float intrinsify_jnf(int __n, float __x) { return intrinsify::detail::jn(__n, __x); }
INTRINSIFY_DEVICE double intrinsify_jn(int __n, double __x) { return intrinsify::detail::jn(__n, __x); }
INTRINSIFY_DEVICE float intrinsify_ynf(int __n, float __x) { return intrinsify::detail::yn(__n, __x); }
INTRINSIFY_DEVICE double intrinsify_yn(int __n, double __x) { return intrinsify::detail::yn(__n, __x); }
INTRINSIFY_DEVICE float intrinsify_sinf(float __x) { return __spirv_ocl_sin(__x); }
INTRINSIFY_DEVICE double intrinsify_sin(double __x) { return __spirv_ocl_sin(__x); }
INTRINSIFY_DEVICE float intrinsify_cosf(float __x) { return __spirv_ocl_cos(__x); }
INTRINSIFY_DEVICE double intrinsify_cos(double __x) { return __spirv_ocl_cos(__x); }
INTRINSIFY_DEVICE float intrinsify_tanf(float __x) { return __spirv_ocl_tan(__x); }
INTRINSIFY_DEVICE double intrinsify_tan(double __x) { return __spirv_ocl_tan(__x); }
INTRINSIFY_DEVICE float intrinsify_asinf(float __x) { return __spirv_ocl_asin(__x); }
INTRINSIFY_DEVICE double intrinsify_asin(double __x) { return __spirv_ocl_asin(__x); }
INTRINSIFY_DEVICE float intrinsify_acosf(float __x) { return __spirv_ocl_acos(__x); }
INTRINSIFY_DEVICE double intrinsify_acos(double __x) { return __spirv_ocl_acos(__x); }
INTRINSIFY_DEVICE float intrinsify_atanf(float __x) { return __spirv_ocl_atan(__x); }
INTRINSIFY_DEVICE double intrinsify_atan(double __x) { return __spirv_ocl_atan(__x); }
INTRINSIFY_DEVICE float intrinsify_atan2f(float __y, float __x) { return __spirv_ocl_atan2(__y, __x); }
INTRINSIFY_DEVICE double intrinsify_atan2(double __y, double __x) { return __spirv_ocl_atan2(__y, __x); }
INTRINSIFY_DEVICE float intrinsify_sinhf(float __x) { return __spirv_ocl_sinh(__x); }
INTRINSIFY_DEVICE double intrinsify_sinh(double __x) { return __spirv_ocl_sinh(__x); }
INTRINSIFY_DEVICE float intrinsify_coshf(float __x) { return __spirv_ocl_cosh(__x); }
INTRINSIFY_DEVICE double intrinsify_cosh(double __x) { return __spirv_ocl_cosh(__x); }
INTRINSIFY_DEVICE float intrinsify_tanhf(float __x) { return __spirv_ocl_tanh(__x); }
INTRINSIFY_DEVICE double intrinsify_tanh(double __x) { return __spirv_ocl_tanh(__x); }
INTRINSIFY_DEVICE float intrinsify_asinhf(float __x) { return __spirv_ocl_asinh(__x); }
INTRINSIFY_DEVICE double intrinsify_asinh(double __x) { return __spirv_ocl_asinh(__x); }
INTRINSIFY_DEVICE float intrinsify_acoshf(float __x) { return __spirv_ocl_acosh(__x); }
INTRINSIFY_DEVICE double intrinsify_acosh(double __x) { return __spirv_ocl_acosh(__x); }
INTRINSIFY_DEVICE float intrinsify_atanhf(float __x) { return __spirv_ocl_atanh(__x); }
INTRINSIFY_DEVICE double intrinsify_atanh(double __x) { return __spirv_ocl_atanh(__x); }
INTRINSIFY_DEVICE float intrinsify_sinpif(float __x) { return __spirv_ocl_sinpi(__x); }
INTRINSIFY_DEVICE double intrinsify_sinpi(double __x) { return __spirv_ocl_sinpi(__x); }
INTRINSIFY_DEVICE float intrinsify_cospif(float __x) { return __spirv_ocl_cospi(__x); }
INTRINSIFY_DEVICE double intrinsify_cospi(double __x) { return __spirv_ocl_cospi(__x); }
INTRINSIFY_DEVICE void intrinsify_sincosf(float __x, float *__sine, float *__cosine) { return (void)(*__sine = __spirv_ocl_sincos(__x, __cosine)); }
INTRINSIFY_DEVICE void intrinsify_sincos(double __x, double *__sine, double *__cosine) { return (void)(*__sine = __spirv_ocl_sincos(__x, __cosine)); }
INTRINSIFY_DEVICE void intrinsify_sincospif(float __x, float *__sine, float *__cosine) { return (void)(*__sine = __spirv_ocl_sinpi(__x), *__cosine = __spirv_ocl_cospi(__x)); }
INTRINSIFY_DEVICE void intrinsify_sincospi(double __x, double *__sine, double *__cosine) { return (void)(*__sine = __spirv_ocl_sinpi(__x), *__cosine = __spirv_ocl_cospi(__x)); }
