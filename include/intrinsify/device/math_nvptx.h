// Generated from rules/ by the build target `generate`. Do not edit.
// clang-format off
//
// The helpers' definitions for nvptx. math.h includes this header.
#pragma once

INTRINSIFY_DEVICE float intrinsify_fmaxf(float __x, float __y) { return __nv_fmaxf(__x, __y); }
INTRINSIFY_DEVICE double intrinsify_fmax(double __x, double __y) { return __nv_fmax(__x, __y); }
INTRINSIFY_DEVICE float intrinsify_fminf(float __x, float __y) { return __nv_fminf(__x, __y); }
INTRINSIFY_DEVICE double intrinsify_fmin(double __x, double __y) { return __nv_fmin(__x, __y); }
INTRINSIFY_DEVICE float intrinsify_copysignf(float __x, float __y) { return __nv_copysignf(__x, __y); }
INTRINSIFY_DEVICE double intrinsify_copysign(double __x, double __y) { return __nv_copysign(__x, __y); }
INTRINSIFY_DEVICE float intrinsify_maxf(float __x, float __y) { return __nv_fmaxf(__x, __y); }
INTRINSIFY_DEVICE double intrinsify_max(double __x, double __y) { return __nv_fmax(__x, __y); }
INTRINSIFY_DEVICE float intrinsify_minf(float __x, float __y) { return __nv_fminf(__x, __y); }
INTRINSIFY_DEVICE double intrinsify_min(double __x, double __y) { return __nv_fmin(__x, __y); }
INTRINSIFY_DEVICE float intrinsify_fabsf(float __x) { return __nv_fabsf(__x); }
INTRINSIFY_DEVICE double intrinsify_fabs(double __x) { return __nv_fabs(__x); }
INTRINSIFY_DEVICE float intrinsify_absf(float __x) { return __nv_fabsf(__x); }
INTRINSIFY_DEVICE double intrinsify_abs(double __x) { return __nv_fabs(__x); }
INTRINSIFY_DEVICE float intrinsify_fdimf(float __x, float __y) { return __nv_fdimf(__x, __y); }
INTRINSIFY_DEVICE double intrinsify_fdim(double __x, double __y) { return __nv_fdim(__x, __y); }
INTRINSIFY_DEVICE float intrinsify_fmaf(float __x, float __y, float __z) { return __nv_fmaf(__x, __y, __z); }
INTRINSIFY_DEVICE double intrinsify_fma(double __x, double __y, double __z) { return __nv_fma(__x, __y, __z); }
INTRINSIFY_DEVICE float intrinsify_fdividef(float __x, float __y) { return __x / __y; }
INTRINSIFY_DEVICE float intrinsify_expf(float __x) { return __nv_expf(__x); }
INTRINSIFY_DEVICE float intrinsify_exp2f(float __x) { return __nv_exp2f(__x); }
INTRINSIFY_DEVICE float intrinsify_log2f(float __x) { return __nv_log2f(__x); }
INTRINSIFY_DEVICE double intrinsify_exp(double __x) { return __nv_exp(__x); }
INTRINSIFY_DEVICE double intrinsify_exp2(double __x) { return __nv_exp2(__x); }
INTRINSIFY_DEVICE double intrinsify_log2(double __x) { return __nv_log2(__x); }
INTRINSIFY_DEVICE float intrinsify_exp10f(float __x) { return __nv_exp10f(__x); }
INTRINSIFY_DEVICE double intrinsify_exp10(double __x) { return __nv_exp10(__x); }
INTRINSIFY_DEVICE float intrinsify_logf(float __x) { return __nv_logf(__x); }
INTRINSIFY_DEVICE double intrinsify_log(double __x) { return __nv_log(__x); }
INTRINSIFY_DEVICE float intrinsify_log10f(float __x) { return __nv_log10f(__x); }
INTRINSIFY_DEVICE double intrinsify_log10(double __x) { return __nv_log10(__x); }
INTRINSIFY_DEVICE float intrinsify_cbrtf(float __x) { return __nv_cbrtf(__x); }
INTRINSIFY_DEVICE double intrinsify_cbrt(double __x) { return __nv_cbrt(__x); }
INTRINSIFY_DEVICE float intrinsify_log1pf(float __x) { return __nv_log1pf(__x); }
INTRINSIFY_DEVICE double intrinsify_log1p(double __x) { return __nv_log1p(__x); }
INTRINSIFY_DEVICE float intrinsify_expm1f(float __x) { return __nv_expm1f(__x); }
INTRINSIFY_DEVICE double intrinsify_expm1(double __x) { return __nv_expm1(__x); }
INTRINSIFY_DEVICE float intrinsify_powf(float __x, float __y) { return __nv_powf(__x, __y); }
INTRINSIFY_DEVICE double intrinsify_pow(double __x, double __y) { return __nv_pow(__x, __y); }
INTRINSIFY_DEVICE float intrinsify_powif(float __x, int __n) { return __nv_copysignf(__nv_powf(__nv_fabsf(__x), (float)__n), __n % 2 ? __x : 1.0f); }
INTRINSIFY_DEVICE float intrinsify_sqrtf(float __x) { return __builtin_sqrtf(__x); }
INTRINSIFY_DEVICE double intrinsify_sqrt(double __x) { return __builtin_sqrt(__x); }
INTRINSIFY_DEVICE float intrinsify_rsqrtf(float __x) { return __nv_rsqrtf(__x); }
INTRINSIFY_DEVICE double intrinsify_rsqrt(double __x) { return __nv_rsqrt(__x); }
INTRINSIFY_DEVICE float intrinsify_rcbrtf(float __x) { return __nv_rcbrtf(__x); }
INTRINSIFY_DEVICE double intrinsify_rcbrt(double __x) { return __nv_rcbrt(__x); }
INTRINSIFY_DEVICE float intrinsify_fast_expf(float __x) { return __nv_fast_expf(__x); }
INTRINSIFY_DEVICE float intrinsify_fast_exp10f(float __x) { return __nv_fast_exp10f(__x); }
INTRINSIFY_DEVICE float intrinsify_fast_log2f(float __x) { return __nv_fast_log2f(__x); }
INTRINSIFY_DEVICE float intrinsify_fast_logf(float __x) { return __nv_fast_logf(__x); }
INTRINSIFY_DEVICE float intrinsify_fast_log10f(float __x) { return __nv_fast_log10f(__x); }
INTRINSIFY_DEVICE float intrinsify_fast_powf(float __x, float __y) { return __nv_fast_powf(__x, __y); }
INTRINSIFY_DEVICE float intrinsify_fast_sinf(float __x) { return __nv_fast_sinf(__x); }
INTRINSIFY_DEVICE float intrinsify_fast_cosf(float __x) { return __nv_fast_cosf(__x); }
INTRINSIFY_DEVICE void intrinsify_fast_sincosf(float __x, float *__sine, float *__cosine) { return __nv_fast_sincosf(__x, __sine, __cosine); }
INTRINSIFY_DEVICE float intrinsify_fast_tanf(float __x) { return __nv_fast_tanf(__x); }
INTRINSIFY_DEVICE float intrinsify_fast_tanhf(float __x) {
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 750
  return __nv_tanhf(__x);
#else
  return intrinsify::detail::approximateTanh(__x);
#endif
}
INTRINSIFY_DEVICE float intrinsify_fast_fdividef(float __x, float __y) { return __nv_fast_fdividef(__x, __y); }
INTRINSIFY_DEVICE float intrinsify_saturatef(float __x) { return __nv_saturatef(__x); }
INTRINSIFY_DEVICE float intrinsify_hypotf(float __x, float __y) { return __nv_hypotf(__x, __y); }
INTRINSIFY_DEVICE double intrinsify_hypot(double __x, double __y) { return __nv_hypot(__x, __y); }
INTRINSIFY_DEVICE float intrinsify_rhypotf(float __x, float __y) { return __nv_rhypotf(__x, __y); }
INTRINSIFY_DEVICE double intrinsify_rhypot(double __x, double __y) { return __nv_rhypot(__x, __y); }
INTRINSIFY_DEVICE float intrinsify_norm3df(float __x, float __y, float __z) { return __nv_norm3df(__x, __y, __z); }
INTRINSIFY_DEVICE double intrinsify_norm3d(double __x, double __y, double __z) { return __nv_norm3d(__x, __y, __z); }
INTRINSIFY_DEVICE float intrinsify_rnorm3df(float __x, float __y, float __z) { return __nv_rnorm3df(__x, __y, __z); }
INTRINSIFY_DEVICE double intrinsify_rnorm3d(double __x, double __y, double __z) { return __nv_rnorm3d(__x, __y, __z); }
INTRINSIFY_DEVICE float intrinsify_norm4df(float __x, float __y, float __z, float __w) { return __nv_norm4df(__x, __y, __z, __w); }
INTRINSIFY_DEVICE double intrinsify_norm4d(double __x, double __y, double __z, double __w) { return __nv_norm4d(__x, __y, __z, __w); }
INTRINSIFY_DEVICE float intrinsify_rnorm4df(float __x, float __y, float __z, float __w) { return __nv_rnorm4df(__x, __y, __z, __w); }
INTRINSIFY_DEVICE double intrinsify_rnorm4d(double __x, double __y, double __z, double __w) { return __nv_rnorm4d(__x, __y, __z, __w); }
INTRINSIFY_DEVICE float intrinsify_normf(int __n, const float *__p) { return __nv_normf(__n, __p); }
INTRINSIFY_DEVICE double intrinsify_norm(int __n, const double *__p) { return __nv_norm(__n, __p); }
INTRINSIFY_DEVICE float intrinsify_rnormf(int __n, const float *__p) { return __nv_rnormf(__n, __p); }
INTRINSIFY_DEVICE double intrinsify_rnorm(int __n, const double *__p) { return __nv_rnorm(__n, __p); }
INTRINSIFY_DEVICE float intrinsify_ldexpf(float __x, int __n) { return __nv_ldexpf(__x, __n); }
INTRINSIFY_DEVICE double intrinsify_ldexp(double __x, int __n) { return __nv_ldexp(__x, __n); }
INTRINSIFY_DEVICE float intrinsify_scalbnf(float __x, int __n) { return __nv_scalbnf(__x, __n); }
INTRINSIFY_DEVICE double intrinsify_scalbn(double __x, int __n) { return __nv_scalbn(__x, __n); }
INTRINSIFY_DEVICE float intrinsify_scalblnf(float __x, long __n) { return __nv_scalbnf(__x, intrinsify::detail::clampExponent(__n)); }
INTRINSIFY_DEVICE double intrinsify_scalbln(double __x, long __n) { return __nv_scalbn(__x, intrinsify::detail::clampExponent(__n)); }
INTRINSIFY_DEVICE float intrinsify_frexpf(float __x, int *__exponent) { return __nv_frexpf(__x, __exponent); }
INTRINSIFY_DEVICE double intrinsify_frexp(double __x, int *__exponent) { return __nv_frexp(__x, __exponent); }
INTRINSIFY_DEVICE float intrinsify_logbf(float __x) { return __nv_logbf(__x); }
INTRINSIFY_DEVICE double intrinsify_logb(double __x) { return __nv_logb(__x); }
INTRINSIFY_DEVICE int intrinsify_ilogbf(float __x) { return __nv_ilogbf(__x); }
INTRINSIFY_DEVICE int intrinsify_ilogb(double __x) { return __nv_ilogb(__x); }
INTRINSIFY_DEVICE float intrinsify_nextafterf(float __x, float __y) { return __nv_nextafterf(__x, __y); }
INTRINSIFY_DEVICE double intrinsify_nextafter(double __x, double __y) { return __nv_nextafter(__x, __y); }
INTRINSIFY_DEVICE float intrinsify_nanf(const char *__tag) { return __nv_nanf((const signed char *)__tag); }
INTRINSIFY_DEVICE double intrinsify_nan(const char *__tag) { return __nv_nan((const signed char *)__tag); }
INTRINSIFY_DEVICE bool intrinsify_isfinitef(float __x) { return __builtin_isfinite(__x) != 0; }
INTRINSIFY_DEVICE bool intrinsify_isfinite(double __x) { return __builtin_isfinite(__x) != 0; }
INTRINSIFY_DEVICE bool intrinsify_isinff(float __x) { return __builtin_isinf(__x) != 0; }
INTRINSIFY_DEVICE bool intrinsify_isinf(double __x) { return __builtin_isinf(__x) != 0; }
INTRINSIFY_DEVICE bool intrinsify_isnanf(float __x) { return __builtin_isnan(__x) != 0; }
INTRINSIFY_DEVICE bool intrinsify_isnan(double __x) { return __builtin_isnan(__x) != 0; }
INTRINSIFY_DEVICE bool intrinsify_signbitf(float __x) { return __builtin_signbit(__x) != 0; }
INTRINSIFY_DEVICE bool intrinsify_signbit(double __x) { return __builtin_signbit(__x) != 0; }
INTRINSIFY_DEVICE float intrinsify_floorf(float __x) { return __nv_floorf(__x); }
INTRINSIFY_DEVICE double intrinsify_floor(double __x) { return __nv_floor(__x); }
INTRINSIFY_DEVICE float intrinsify_ceilf(float __x) { return __nv_ceilf(__x); }
INTRINSIFY_DEVICE double intrinsify_ceil(double __x) { return __nv_ceil(__x); }
INTRINSIFY_DEVICE float intrinsify_truncf(float __x) { return __nv_truncf(__x); }
INTRINSIFY_DEVICE double intrinsify_trunc(double __x) { return __nv_trunc(__x); }
INTRINSIFY_DEVICE float intrinsify_roundf(float __x) { return __nv_roundf(__x); }
INTRINSIFY_DEVICE double intrinsify_round(double __x) { return __nv_round(__x); }
INTRINSIFY_DEVICE float intrinsify_rintf(float __x) { return __builtin_rintf(__x); }
INTRINSIFY_DEVICE double intrinsify_rint(double __x) { return __builtin_rint(__x); }
INTRINSIFY_DEVICE float intrinsify_nearbyintf(float __x) { return __builtin_rintf(__x); }
INTRINSIFY_DEVICE double intrinsify_nearbyint(double __x) { return __builtin_rint(__x); }
INTRINSIFY_DEVICE long intrinsify_lrintf(float __x) { return (long)__nv_llrintf(__x); }
INTRINSIFY_DEVICE long intrinsify_lrint(double __x) { return (long)__nv_llrint(__x); }
INTRINSIFY_DEVICE long intrinsify_lroundf(float __x) { return (long)__nv_llroundf(__x); }
INTRINSIFY_DEVICE long intrinsify_lround(double __x) { return (long)__nv_llround(__x); }
INTRINSIFY_DEVICE long long intrinsify_llrintf(float __x) { return __nv_llrintf(__x); }
INTRINSIFY_DEVICE long long intrinsify_llrint(double __x) { return __nv_llrint(__x); }
INTRINSIFY_DEVICE long long intrinsify_llroundf(float __x) { return __nv_llroundf(__x); }
INTRINSIFY_DEVICE long long intrinsify_llround(double __x) { return __nv_llround(__x); }
INTRINSIFY_DEVICE float intrinsify_fmodf(float __x, float __y) { return __nv_fmodf(__x, __y); }
INTRINSIFY_DEVICE double intrinsify_fmod(double __x, double __y) { return __nv_fmod(__x, __y); }
INTRINSIFY_DEVICE float intrinsify_remainderf(float __x, float __y) { return __nv_remainderf(__x, __y); }
INTRINSIFY_DEVICE double intrinsify_remainder(double __x, double __y) { return __nv_remainder(__x, __y); }
INTRINSIFY_DEVICE float intrinsify_remquof(float __x, float __y, int *__quotient) { return __nv_remquof(__x, __y, __quotient); }
INTRINSIFY_DEVICE double intrinsify_remquo(double __x, double __y, int *__quotient) { return __nv_remquo(__x, __y, __quotient); }
INTRINSIFY_DEVICE float intrinsify_modff(float __x, float *__whole) { return __nv_modff(__x, __whole); }
INTRINSIFY_DEVICE double intrinsify_modf(double __x, double *__whole) { return __nv_modf(__x, __whole); }
INTRINSIFY_DEVICE float intrinsify_erff(float __x) { return __nv_erff(__x); }
INTRINSIFY_DEVICE double intrinsify_erf(double __x) { return __nv_erf(__x); }
INTRINSIFY_DEVICE float intrinsify_erfcf(float __x) { return __nv_erfcf(__x); }
INTRINSIFY_DEVICE double intrinsify_erfc(double __x) { return __nv_erfc(__x); }
INTRINSIFY_DEVICE float intrinsify_tgammaf(float __x) { return __nv_tgammaf(__x); }
INTRINSIFY_DEVICE double intrinsify_tgamma(double __x) { return __nv_tgamma(__x); }
INTRINSIFY_DEVICE float intrinsify_lgammaf(float __x) { return __nv_lgammaf(__x); }
INTRINSIFY_DEVICE double intrinsify_lgamma(double __x) { return __nv_lgamma(__x); }
INTRINSIFY_DEVICE float intrinsify_erfinvf(float __x) { return __nv_erfinvf(__x); }
INTRINSIFY_DEVICE double intrinsify_erfinv(double __x) { return __nv_erfinv(__x); }
INTRINSIFY_DEVICE float intrinsify_erfcinvf(float __x) { return __nv_erfcinvf(__x); }
INTRINSIFY_DEVICE double intrinsify_erfcinv(double __x) { return __nv_erfcinv(__x); }
INTRINSIFY_DEVICE float intrinsify_erfcxf(float __x) { return __nv_erfcxf(__x); }
INTRINSIFY_DEVICE double intrinsify_erfcx(double __x) { return __nv_erfcx(__x); }
INTRINSIFY_DEVICE float intrinsify_normcdff(float __x) { return __nv_normcdff(__x); }
INTRINSIFY_DEVICE double intrinsify_normcdf(double __x) { return __nv_normcdf(__x); }
INTRINSIFY_DEVICE float intrinsify_normcdfinvf(float __x) { return __nv_normcdfinvf(__x); }
INTRINSIFY_DEVICE double intrinsify_normcdfinv(double __x) { return __nv_normcdfinv(__x); }
INTRINSIFY_DEVICE float intrinsify_cyl_bessel_i0f(float __x) { return __nv_cyl_bessel_i0f(__x); }
INTRINSIFY_DEVICE double intrinsify_cyl_bessel_i0(double __x) { return __nv_cyl_bessel_i0(__x); }
INTRINSIFY_DEVICE float intrinsify_cyl_bessel_i1f(float __x) { return __nv_cyl_bessel_i1f(__x); }
INTRINSIFY_DEVICE double intrinsify_cyl_bessel_i1(double __x) { return __nv_cyl_bessel_i1(__x); }
INTRINSIFY_DEVICE float intrinsify_j0f(float __x) { return __nv_j0f(__x); }
INTRINSIFY_DEVICE double intrinsify_j0(double __x) { return __nv_j0(__x); }
INTRINSIFY_DEVICE float intrinsify_j1f(float __x) { return __nv_j1f(__x); }
INTRINSIFY_DEVICE double intrinsify_j1(double __x) { return __nv_j1(__x); }
INTRINSIFY_DEVICE float intrinsify_y0f(float __x) { return __nv_y0f(__x); }
INTRINSIFY_DEVICE double intrinsify_y0(double __x) { return __nv_y0(__x); }
INTRINSIFY_DEVICE float intrinsify_y1f(float __x) { return __nv_y1f(__x); }
INTRINSIFY_DEVICE double intrinsify_y1(double __x) { return __nv_y1(__x); }
INTRINSIFY_DEVICE float intrinsify_jnf(int __n, float __x) { return __nv_jnf(__n, __x); }
INTRINSIFY_DEVICE double intrinsify_jn(int __n, double __x) { return __nv_jn(__n, __x); }
INTRINSIFY_DEVICE float intrinsify_ynf(int __n, float __x) { return __nv_ynf(__n, __x); }
INTRINSIFY_DEVICE double intrinsify_yn(int __n, double __x) { return __nv_yn(__n, __x); }
INTRINSIFY_DEVICE float intrinsify_sinf(float __x) { return __nv_sinf(__x); }
INTRINSIFY_DEVICE double intrinsify_sin(double __x) { return __nv_sin(__x); }
INTRINSIFY_DEVICE float intrinsify_cosf(float __x) { return __nv_cosf(__x); }
INTRINSIFY_DEVICE double intrinsify_cos(double __x) { return __nv_cos(__x); }
INTRINSIFY_DEVICE float intrinsify_tanf(float __x) { return __nv_tanf(__x); }
INTRINSIFY_DEVICE double intrinsify_tan(double __x) { return __nv_tan(__x); }
INTRINSIFY_DEVICE float intrinsify_asinf(float __x) { return __nv_asinf(__x); }
INTRINSIFY_DEVICE double intrinsify_asin(double __x) { return __nv_asin(__x); }
INTRINSIFY_DEVICE float intrinsify_acosf(float __x) { return __nv_acosf(__x); }
INTRINSIFY_DEVICE double intrinsify_acos(double __x) { return __nv_acos(__x); }
INTRINSIFY_DEVICE float intrinsify_atanf(float __x) { return __nv_atanf(__x); }
INTRINSIFY_DEVICE double intrinsify_atan(double __x) { return __nv_atan(__x); }
INTRINSIFY_DEVICE float intrinsify_atan2f(float __y, float __x) { return __nv_atan2f(__y, __x); }
INTRINSIFY_DEVICE double intrinsify_atan2(double __y, double __x) { return __nv_atan2(__y, __x); }
INTRINSIFY_DEVICE float intrinsify_sinhf(float __x) { return __nv_sinhf(__x); }
INTRINSIFY_DEVICE double intrinsify_sinh(double __x) { return __nv_sinh(__x); }
INTRINSIFY_DEVICE float intrinsify_coshf(float __x) { return __nv_coshf(__x); }
INTRINSIFY_DEVICE double intrinsify_cosh(double __x) { return __nv_cosh(__x); }
INTRINSIFY_DEVICE float intrinsify_tanhf(float __x) { return __nv_tanhf(__x); }
INTRINSIFY_DEVICE double intrinsify_tanh(double __x) { return __nv_tanh(__x); }
INTRINSIFY_DEVICE float intrinsify_asinhf(float __x) { return __nv_asinhf(__x); }
INTRINSIFY_DEVICE double intrinsify_asinh(double __x) { return __nv_asinh(__x); }
INTRINSIFY_DEVICE float intrinsify_acoshf(float __x) { return __nv_acoshf(__x); }
INTRINSIFY_DEVICE double intrinsify_acosh(double __x) { return __nv_acosh(__x); }
INTRINSIFY_DEVICE float intrinsify_atanhf(float __x) { return __nv_atanhf(__x); }
INTRINSIFY_DEVICE double intrinsify_atanh(double __x) { return __nv_atanh(__x); }
INTRINSIFY_DEVICE float intrinsify_sinpif(float __x) { return __nv_sinpif(__x); }
INTRINSIFY_DEVICE double intrinsify_sinpi(double __x) { return __nv_sinpi(__x); }
INTRINSIFY_DEVICE float intrinsify_cospif(float __x) { return __nv_cospif(__x); }
INTRINSIFY_DEVICE double intrinsify_cospi(double __x) { return __nv_cospi(__x); }
INTRINSIFY_DEVICE void intrinsify_sincosf(float __x, float *__sine, float *__cosine) { return __nv_sincosf(__x, __sine, __cosine); }
INTRINSIFY_DEVICE void intrinsify_sincos(double __x, double *__sine, double *__cosine) { return __nv_sincos(__x, __sine, __cosine); }
INTRINSIFY_DEVICE void intrinsify_sincospif(float __x, float *__sine, float *__cosine) { return __nv_sincospif(__x, __sine, __cosine); }
INTRINSIFY_DEVICE void intrinsify_sincospi(double __x, double *__sine, double *__cosine) { return __nv_sincospi(__x, __sine, __cosine); }
