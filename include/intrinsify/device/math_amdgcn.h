// Generated from rules/ by the build target `generate`. Do not edit.
// clang-format off
//
// The helpers' definitions for amdgcn. math.h includes this header.
#pragma once

INTRINSIFY_DEVICE float intrinsify_fmaxf(float __x, float __y) { return __builtin_fmaxf(__x, __y); }
INTRINSIFY_DEVICE double intrinsify_fmax(double __x, double __y) { return __builtin_fmax(__x, __y); }
INTRINSIFY_DEVICE float intrinsify_fminf(float __x, float __y) { return __builtin_fminf(__x, __y); }
INTRINSIFY_DEVICE double intrinsify_fmin(double __x, double __y) { return __builtin_fmin(__x, __y); }
INTRINSIFY_DEVICE float intrinsify_copysignf(float __x, float __y) { return __builtin_copysignf(__x, __y); }
INTRINSIFY_DEVICE double intrinsify_copysign(double __x, double __y) { return __builtin_copysign(__x, __y); }
INTRINSIFY_DEVICE float intrinsify_maxf(float __x, float __y) { return __builtin_fmaxf(__x, __y); }
INTRINSIFY_DEVICE double intrinsify_max(double __x, double __y) { return __builtin_fmax(__x, __y); }
INTRINSIFY_DEVICE float intrinsify_minf(float __x, float __y) { return __builtin_fminf(__x, __y); }
INTRINSIFY_DEVICE double intrinsify_min(double __x, double __y) { return __builtin_fmin(__x, __y); }
INTRINSIFY_DEVICE float intrinsify_fabsf(float __x) { return __builtin_fabsf(__x); }
INTRINSIFY_DEVICE double intrinsify_fabs(double __x) { return __builtin_fabs(__x); }
INTRINSIFY_DEVICE float intrinsify_absf(float __x) { return __builtin_fabsf(__x); }
INTRINSIFY_DEVICE double intrinsify_abs(double __x) { return __builtin_fabs(__x); }
INTRINSIFY_DEVICE float intrinsify_fdimf(float __x, float __y) { return __ocml_fdim_f32(__x, __y); }
INTRINSIFY_DEVICE double intrinsify_fdim(double __x, double __y) { return __ocml_fdim_f64(__x, __y); }
INTRINSIFY_DEVICE float intrinsify_fmaf(float __x, float __y, float __z) { return __builtin_fmaf(__x, __y, __z); }
INTRINSIFY_DEVICE double intrinsify_fma(double __x, double __y, double __z) { return __builtin_fma(__x, __y, __z); }
INTRINSIFY_DEVICE float intrinsify_fdividef(float __x, float __y) { return __x / __y; }
INTRINSIFY_DEVICE float intrinsify_expf(float __x) { return __builtin_expf(__x); }
INTRINSIFY_DEVICE float intrinsify_exp2f(float __x) { return __builtin_exp2f(__x); }
INTRINSIFY_DEVICE float intrinsify_log2f(float __x) { return __builtin_log2f(__x); }
INTRINSIFY_DEVICE double intrinsify_exp(double __x) { return __ocml_exp_f64(__x); }
INTRINSIFY_DEVICE double intrinsify_exp2(double __x) { return __ocml_exp2_f64(__x); }
INTRINSIFY_DEVICE double intrinsify_log2(double __x) { return __ocml_log2_f64(__x); }
INTRINSIFY_DEVICE float intrinsify_exp10f(float __x) { return __builtin_exp10f(__x); }
INTRINSIFY_DEVICE double intrinsify_exp10(double __x) { return __ocml_exp10_f64(__x); }
INTRINSIFY_DEVICE float intrinsify_logf(float __x) { return __ocml_log_f32(__x); }
INTRINSIFY_DEVICE double intrinsify_log(double __x) { return __ocml_log_f64(__x); }
INTRINSIFY_DEVICE float intrinsify_log10f(float __x) { return __ocml_log10_f32(__x); }
INTRINSIFY_DEVICE double intrinsify_log10(double __x) { return __ocml_log10_f64(__x); }
INTRINSIFY_DEVICE float intrinsify_cbrtf(float __x) { return __ocml_cbrt_f32(__x); }
INTRINSIFY_DEVICE double intrinsify_cbrt(double __x) { return __ocml_cbrt_f64(__x); }
INTRINSIFY_DEVICE float intrinsify_log1pf(float __x) { return __ocml_log1p_f32(__x); }
INTRINSIFY_DEVICE double intrinsify_log1p(double __x) { return __builtin_copysign(__ocml_log1p_f64(__x), __x); }
INTRINSIFY_DEVICE float intrinsify_expm1f(float __x) { return __builtin_copysignf(__ocml_expm1_f32(__x), __x); }
INTRINSIFY_DEVICE double intrinsify_expm1(double __x) { return __builtin_copysign(__ocml_expm1_f64(__x), __x); }
INTRINSIFY_DEVICE float intrinsify_powf(float __x, float __y) { return __ocml_pow_f32(__x, __y); }
INTRINSIFY_DEVICE double intrinsify_pow(double __x, double __y) { return __ocml_pow_f64(__x, __y); }
INTRINSIFY_DEVICE float intrinsify_powif(float __x, int __n) { return __ocml_pown_f32(__x, __n); }
INTRINSIFY_DEVICE float intrinsify_sqrtf(float __x) { return __builtin_sqrtf(__x); }
INTRINSIFY_DEVICE double intrinsify_sqrt(double __x) { return __builtin_sqrt(__x); }
INTRINSIFY_DEVICE float intrinsify_rsqrtf(float __x) { return __ocml_rsqrt_f32(__x); }
INTRINSIFY_DEVICE double intrinsify_rsqrt(double __x) { return __ocml_rsqrt_f64(__x); }
INTRINSIFY_DEVICE float intrinsify_rcbrtf(float __x) { return __ocml_rcbrt_f32(__x); }
INTRINSIFY_DEVICE double intrinsify_rcbrt(double __x) { return __ocml_rcbrt_f64(__x); }
INTRINSIFY_DEVICE float intrinsify_fast_expf(float __x) { return __builtin_exp2f(__x * 1.44269504f); }
INTRINSIFY_DEVICE float intrinsify_fast_exp10f(float __x) { return __builtin_exp2f(__x * 3.32192809f); }
INTRINSIFY_DEVICE float intrinsify_fast_log2f(float __x) { return __builtin_log2f(__x); }
INTRINSIFY_DEVICE float intrinsify_fast_logf(float __x) { return __builtin_log2f(__x) * 0.693147181f; }
INTRINSIFY_DEVICE float intrinsify_fast_log10f(float __x) { return __builtin_log2f(__x) * 0.301029996f; }
INTRINSIFY_DEVICE float intrinsify_fast_powf(float __x, float __y) { return __builtin_exp2f(__y * __builtin_log2f(__x)); }
INTRINSIFY_DEVICE float intrinsify_fast_sinf(float __x) { return __ocml_native_sin_f32(__x); }
INTRINSIFY_DEVICE float intrinsify_fast_cosf(float __x) { return __ocml_native_cos_f32(__x); }
INTRINSIFY_DEVICE void intrinsify_fast_sincosf(float __x, float *__sine, float *__cosine) { return (void)(*__sine = __ocml_native_sin_f32(__x), *__cosine = __ocml_native_cos_f32(__x)); }
INTRINSIFY_DEVICE float intrinsify_fast_tanf(float __x) { return __ocml_native_sin_f32(__x) * __builtin_amdgcn_rcpf(__ocml_native_cos_f32(__x)); }
INTRINSIFY_DEVICE float intrinsify_fast_tanhf(float __x) { return __ocml_tanh_f32(__x); }
INTRINSIFY_DEVICE float intrinsify_fast_fdividef(float __x, float __y) { return __x * __builtin_amdgcn_rcpf(__y); }
INTRINSIFY_DEVICE float intrinsify_saturatef(float __x) { return __x > 0.0f ? __builtin_fminf(__x, 1.0f) : 0.0f; }
INTRINSIFY_DEVICE float intrinsify_hypotf(float __x, float __y) { return __ocml_hypot_f32(__x, __y); }
INTRINSIFY_DEVICE double intrinsify_hypot(double __x, double __y) { return __ocml_hypot_f64(__x, __y); }
INTRINSIFY_DEVICE float intrinsify_rhypotf(float __x, float __y) { return __ocml_rhypot_f32(__x, __y); }
INTRINSIFY_DEVICE double intrinsify_rhypot(double __x, double __y) { return __ocml_rhypot_f64(__x, __y); }
INTRINSIFY_DEVICE float intrinsify_norm3df(float __x, float __y, float __z) { return __ocml_len3_f32(__x, __y, __z); }
INTRINSIFY_DEVICE double intrinsify_norm3d(double __x, double __y, double __z) { return __ocml_len3_f64(__x, __y, __z); }
INTRINSIFY_DEVICE float intrinsify_rnorm3df(float __x, float __y, float __z) { return __ocml_rlen3_f32(__x, __y, __z); }
INTRINSIFY_DEVICE double intrinsify_rnorm3d(double __x, double __y, double __z) { return __ocml_rlen3_f64(__x, __y, __z); }
INTRINSIFY_DEVICE float intrinsify_norm4df(float __x, float __y, float __z, float __w) { return __ocml_len4_f32(__x, __y, __z, __w); }
INTRINSIFY_DEVICE double intrinsify_norm4d(double __x, double __y, double __z, double __w) { return __ocml_len4_f64(__x, __y, __z, __w); }
INTRINSIFY_DEVICE float intrinsify_rnorm4df(float __x, float __y, float __z, float __w) { return __ocml_rlen4_f32(__x, __y, __z, __w); }
INTRINSIFY_DEVICE double intrinsify_rnorm4d(double __x, double __y, double __z, double __w) { return __ocml_rlen4_f64(__x, __y, __z, __w); }
INTRINSIFY_DEVICE float intrinsify_normf(int __n, const float *__p) { return intrinsify::detail::norm(__n, __p); }
INTRINSIFY_DEVICE double intrinsify_norm(int __n, const double *__p) { return intrinsify::detail::norm(__n, __p); }
INTRINSIFY_DEVICE float intrinsify_rnormf(int __n, const float *__p) { return intrinsify::detail::rnorm(__n, __p); }
INTRINSIFY_DEVICE double intrinsify_rnorm(int __n, const double *__p) { return intrinsify::detail::rnorm(__n, __p); }
INTRINSIFY_DEVICE float intrinsify_ldexpf(float __x, int __n) { return __builtin_ldexpf(__x, __n); }
INTRINSIFY_DEVICE double intrinsify_ldexp(double __x, int __n) { return __builtin_ldexp(__x, __n); }
INTRINSIFY_DEVICE float intrinsify_scalbnf(float __x, int __n) { return __builtin_ldexpf(__x, __n); }
INTRINSIFY_DEVICE double intrinsify_scalbn(double __x, int __n) { return __builtin_ldexp(__x, __n); }
INTRINSIFY_DEVICE float intrinsify_scalblnf(float __x, long __n) { return __builtin_ldexpf(__x, intrinsify::detail::clampExponent(__n)); }
INTRINSIFY_DEVICE double intrinsify_scalbln(double __x, long __n) { return __builtin_ldexp(__x, intrinsify::detail::clampExponent(__n)); }
INTRINSIFY_DEVICE float intrinsify_frexpf(float __x, int *__exponent) { return __builtin_frexpf(__x, __exponent); }
INTRINSIFY_DEVICE double intrinsify_frexp(double __x, int *__exponent) { return __builtin_frexp(__x, __exponent); }
INTRINSIFY_DEVICE float intrinsify_logbf(float __x) { return __ocml_logb_f32(__x); }
INTRINSIFY_DEVICE double intrinsify_logb(double __x) { return __ocml_logb_f64(__x); }
INTRINSIFY_DEVICE int intrinsify_ilogbf(float __x) { return __builtin_isnan(__x) ? -__INT_MAX__ - 1 : __ocml_ilogb_f32(__x); }
INTRINSIFY_DEVICE int intrinsify_ilogb(double __x) { return __builtin_isnan(__x) ? -__INT_MAX__ - 1 : __ocml_ilogb_f64(__x); }
INTRINSIFY_DEVICE float intrinsify_nextafterf(float __x, float __y) { return __ocml_nextafter_f32(__x, __y); }
INTRINSIFY_DEVICE double intrinsify_nextafter(double __x, double __y) { return __ocml_nextafter_f64(__x, __y); }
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
INTRINSIFY_DEVICE float intrinsify_floorf(float __x) { return __builtin_floorf(__x); }
INTRINSIFY_DEVICE double intrinsify_floor(double __x) { return __builtin_floor(__x); }
INTRINSIFY_DEVICE float intrinsify_ceilf(float __x) { return __builtin_ceilf(__x); }
INTRINSIFY_DEVICE double intrinsify_ceil(double __x) { return __builtin_ceil(__x); }
INTRINSIFY_DEVICE float intrinsify_truncf(float __x) { return __builtin_truncf(__x); }
INTRINSIFY_DEVICE double intrinsify_trunc(double __x) { return __builtin_trunc(__x); }
INTRINSIFY_DEVICE float intrinsify_roundf(float __x) { return __builtin_roundf(__x); }
INTRINSIFY_DEVICE double intrinsify_round(double __x) { return __builtin_round(__x); }
INTRINSIFY_DEVICE float intrinsify_rintf(float __x) { return __builtin_rintf(__x); }
INTRINSIFY_DEVICE double intrinsify_rint(double __x) { return __builtin_rint(__x); }
INTRINSIFY_DEVICE float intrinsify_nearbyintf(float __x) { return __builtin_rintf(__x); }
INTRINSIFY_DEVICE double intrinsify_nearbyint(double __x) { return __builtin_rint(__x); }
INTRINSIFY_DEVICE long intrinsify_lrintf(float __x) { return (long)__builtin_rintf(__x); }
INTRINSIFY_DEVICE long intrinsify_lrint(double __x) { return (long)__builtin_rint(__x); }
INTRINSIFY_DEVICE long intrinsify_lroundf(float __x) { return (long)__builtin_roundf(__x); }
INTRINSIFY_DEVICE long intrinsify_lround(double __x) { return (long)__builtin_round(__x); }
INTRINSIFY_DEVICE long long intrinsify_llrintf(float __x) { return (long long)__builtin_rintf(__x); }
INTRINSIFY_DEVICE long long intrinsify_llrint(double __x) { return (long long)__builtin_rint(__x); }
INTRINSIFY_DEVICE long long intrinsify_llroundf(float __x) { return (long long)__builtin_roundf(__x); }
INTRINSIFY_DEVICE long long intrinsify_llround(double __x) { return (long long)__builtin_round(__x); }
INTRINSIFY_DEVICE float intrinsify_fmodf(float __x, float __y) { return __ocml_fmod_f32(__x, __y); }
INTRINSIFY_DEVICE double intrinsify_fmod(double __x, double __y) { return __ocml_fmod_f64(__x, __y); }
INTRINSIFY_DEVICE float intrinsify_remainderf(float __x, float __y) { return __ocml_remainder_f32(__x, __y); }
INTRINSIFY_DEVICE double intrinsify_remainder(double __x, double __y) { return __ocml_remainder_f64(__x, __y); }
INTRINSIFY_DEVICE float intrinsify_remquof(float __x, float __y, int *__quotient) { return intrinsify::detail::remquo(__x, __y, __quotient); }
INTRINSIFY_DEVICE double intrinsify_remquo(double __x, double __y, int *__quotient) { return intrinsify::detail::remquo(__x, __y, __quotient); }
INTRINSIFY_DEVICE float intrinsify_modff(float __x, float *__whole) { return intrinsify::detail::modf(__x, __whole); }
INTRINSIFY_DEVICE double intrinsify_modf(double __x, double *__whole) { return intrinsify::detail::modf(__x, __whole); }
INTRINSIFY_DEVICE float intrinsify_erff(float __x) { return __ocml_erf_f32(__x); }
INTRINSIFY_DEVICE double intrinsify_erf(double __x) { return __ocml_erf_f64(__x); }
INTRINSIFY_DEVICE float intrinsify_erfcf(float __x) { return __ocml_erfc_f32(__x); }
INTRINSIFY_DEVICE double intrinsify_erfc(double __x) { return __ocml_erfc_f64(__x); }
INTRINSIFY_DEVICE float intrinsify_tgammaf(float __x) { return intrinsify::detail::gammaByRecurrence(__x); }
INTRINSIFY_DEVICE double intrinsify_tgamma(double __x) { return __ocml_tgamma_f64(__x); }
INTRINSIFY_DEVICE float intrinsify_lgammaf(float __x) { return __ocml_lgamma_f32(__x); }
INTRINSIFY_DEVICE double intrinsify_lgamma(double __x) { return __ocml_lgamma_f64(__x); }
INTRINSIFY_DEVICE float intrinsify_erfinvf(float __x) { return __ocml_erfinv_f32(__x); }
INTRINSIFY_DEVICE double intrinsify_erfinv(double __x) { return __ocml_erfinv_f64(__x); }
INTRINSIFY_DEVICE float intrinsify_erfcinvf(float __x) { return __ocml_erfcinv_f32(__x); }
INTRINSIFY_DEVICE double intrinsify_erfcinv(double __x) { return __ocml_erfcinv_f64(__x); }
INTRINSIFY_DEVICE float intrinsify_erfcxf(float __x) { return __ocml_erfcx_f32(__x); }
INTRINSIFY_DEVICE double intrinsify_erfcx(double __x) { return __ocml_erfcx_f64(__x); }
INTRINSIFY_DEVICE float intrinsify_normcdff(float __x) { return __ocml_ncdf_f32(__x); }
INTRINSIFY_DEVICE double intrinsify_normcdf(double __x) { return __ocml_ncdf_f64(__x); }
INTRINSIFY_DEVICE float intrinsify_normcdfinvf(float __x) { return __ocml_ncdfinv_f32(__x); }
INTRINSIFY_DEVICE double intrinsify_normcdfinv(double __x) { return __ocml_ncdfinv_f64(__x); }
INTRINSIFY_DEVICE float intrinsify_cyl_bessel_i0f(float __x) { return __ocml_i0_f32(__x); }
INTRINSIFY_DEVICE double intrinsify_cyl_bessel_i0(double __x) { return __ocml_i0_f64(__x); }
INTRINSIFY_DEVICE float intrinsify_cyl_bessel_i1f(float __x) { return __ocml_i1_f32(__x); }
INTRINSIFY_DEVICE double intrinsify_cyl_bessel_i1(double __x) { return __builtin_copysign(__ocml_i1_f64(__builtin_fabs(__x)), __x); }
INTRINSIFY_DEVICE float intrinsify_j0f(float __x) { return __ocml_j0_f32(__x); }
INTRINSIFY_DEVICE double intrinsify_j0(double __x) { return __ocml_j0_f64(__x); }
INTRINSIFY_DEVICE float intrinsify_j1f(float __x) { return __x == 0 ? __x : __ocml_j1_f32(__x); }
INTRINSIFY_DEVICE double intrinsify_j1(double __x) { return __x == 0 ? __x : __ocml_j1_f64(__x); }
INTRINSIFY_DEVICE float intrinsify_y0f(float __x) { return __ocml_y0_f32(__x); }
INTRINSIFY_DEVICE double intrinsify_y0(double __x) { return __ocml_y0_f64(__x); }
INTRINSIFY_DEVICE float intrinsify_y1f(float __x) { return __ocml_y1_f32(__x); }
INTRINSIFY_DEVICE double intrinsify_y1(double __x) { return __ocml_y1_f64(__x); }
INTRINSIFY_DEVICE float intrinsify_jnf(int __n, float __x) { return intrinsify::detail::jn(__n, __x); }
INTRINSIFY_DEVICE double intrinsify_jn(int __n, double __x) { return intrinsify::detail::jn(__n, __x); }
INTRINSIFY_DEVICE float intrinsify_ynf(int __n, float __x) { return intrinsify::detail::yn(__n, __x); }
INTRINSIFY_DEVICE double intrinsify_yn(int __n, double __x) { return intrinsify::detail::yn(__n, __x); }
INTRINSIFY_DEVICE float intrinsify_sinf(float __x) { return __ocml_sin_f32(__x); }
INTRINSIFY_DEVICE double intrinsify_sin(double __x) { return __ocml_sin_f64(__x); }
INTRINSIFY_DEVICE float intrinsify_cosf(float __x) { return __ocml_cos_f32(__x); }
INTRINSIFY_DEVICE double intrinsify_cos(double __x) { return __ocml_cos_f64(__x); }
INTRINSIFY_DEVICE float intrinsify_tanf(float __x) { return __ocml_tan_f32(__x); }
INTRINSIFY_DEVICE double intrinsify_tan(double __x) { return __ocml_tan_f64(__x); }
INTRINSIFY_DEVICE float intrinsify_asinf(float __x) { return __ocml_asin_f32(__x); }
INTRINSIFY_DEVICE double intrinsify_asin(double __x) { return __ocml_asin_f64(__x); }
INTRINSIFY_DEVICE float intrinsify_acosf(float __x) { return __ocml_acos_f32(__x); }
INTRINSIFY_DEVICE double intrinsify_acos(double __x) { return __ocml_acos_f64(__x); }
INTRINSIFY_DEVICE float intrinsify_atanf(float __x) { return __ocml_atan_f32(__x); }
INTRINSIFY_DEVICE double intrinsify_atan(double __x) { return __ocml_atan_f64(__x); }
INTRINSIFY_DEVICE float intrinsify_atan2f(float __y, float __x) { return __ocml_atan2_f32(__y, __x); }
INTRINSIFY_DEVICE double intrinsify_atan2(double __y, double __x) { return __ocml_atan2_f64(__y, __x); }
INTRINSIFY_DEVICE float intrinsify_sinhf(float __x) { return __ocml_sinh_f32(__x); }
INTRINSIFY_DEVICE double intrinsify_sinh(double __x) { return __ocml_sinh_f64(__x); }
INTRINSIFY_DEVICE float intrinsify_coshf(float __x) { return __ocml_cosh_f32(__x); }
INTRINSIFY_DEVICE double intrinsify_cosh(double __x) { return __ocml_cosh_f64(__x); }
INTRINSIFY_DEVICE float intrinsify_tanhf(float __x) { return __ocml_tanh_f32(__x); }
INTRINSIFY_DEVICE double intrinsify_tanh(double __x) { return __ocml_tanh_f64(__x); }
INTRINSIFY_DEVICE float intrinsify_asinhf(float __x) { return __ocml_asinh_f32(__x); }
INTRINSIFY_DEVICE double intrinsify_asinh(double __x) { return __ocml_asinh_f64(__x); }
INTRINSIFY_DEVICE float intrinsify_acoshf(float __x) { return __ocml_acosh_f32(__x); }
INTRINSIFY_DEVICE double intrinsify_acosh(double __x) { return __ocml_acosh_f64(__x); }
INTRINSIFY_DEVICE float intrinsify_atanhf(float __x) { return __ocml_atanh_f32(__x); }
INTRINSIFY_DEVICE double intrinsify_atanh(double __x) { return __ocml_atanh_f64(__x); }
INTRINSIFY_DEVICE float intrinsify_sinpif(float __x) { return __ocml_sinpi_f32(__x); }
INTRINSIFY_DEVICE double intrinsify_sinpi(double __x) { return __ocml_sinpi_f64(__x); }
INTRINSIFY_DEVICE float intrinsify_cospif(float __x) { return __ocml_cospi_f32(__x); }
INTRINSIFY_DEVICE double intrinsify_cospi(double __x) { return __ocml_cospi_f64(__x); }
INTRINSIFY_DEVICE void intrinsify_sincosf(float __x, float *__sine, float *__cosine) { return intrinsify::detail::sincos(__x, __sine, __cosine); }
INTRINSIFY_DEVICE void intrinsify_sincos(double __x, double *__sine, double *__cosine) { return intrinsify::detail::sincos(__x, __sine, __cosine); }
INTRINSIFY_DEVICE void intrinsify_sincospif(float __x, float *__sine, float *__cosine) { return intrinsify::detail::sincospi(__x, __sine, __cosine); }
INTRINSIFY_DEVICE void intrinsify_sincospi(double __x, double *__sine, double *__cosine) { return intrinsify::detail::sincospi(__x, __sine, __cosine); }
