// Generated from rules/ by the build target `generate`. Do not edit.
// clang-format off
//
// The support library: what a rewritten call becomes where no bare builtin will do.
//
//   intrinsify_NAME           the function with exactly NAME's signature
//   intrinsify_generic_NAME   the overload set that resolves as nvcc resolves NAME
//
// Device functions need Clang. Functions that also exist on the host work with g++ too.
// C code that shares a header with kernels has no use for any.
#if !defined(INTRINSIFY_DEVICE_MATH_H) && defined(__cplusplus)
#define INTRINSIFY_DEVICE_MATH_H

// The including file's macros come back at the end.
#pragma push_macro("__DEVICE__")
#undef __DEVICE__
#pragma push_macro("__device__")
#undef __device__
#pragma push_macro("a")
#undef a
#pragma push_macro("addr")
#undef addr
#pragma push_macro("b")
#undef b
#pragma push_macro("beg")
#undef beg
#pragma push_macro("c")
#undef c
#pragma push_macro("cyl_bessel_i0")
#undef cyl_bessel_i0
#pragma push_macro("cyl_bessel_i1")
#undef cyl_bessel_i1
#pragma push_macro("detail")
#undef detail
#pragma push_macro("device")
#undef device
#pragma push_macro("erfcinv")
#undef erfcinv
#pragma push_macro("erfcx")
#undef erfcx
#pragma push_macro("erfinv")
#undef erfinv
#pragma push_macro("host")
#undef host
#pragma push_macro("j0")
#undef j0
#pragma push_macro("j1")
#undef j1
#pragma push_macro("jn")
#undef jn
#pragma push_macro("modf")
#undef modf
#pragma push_macro("norm")
#undef norm
#pragma push_macro("norm3d")
#undef norm3d
#pragma push_macro("norm4d")
#undef norm4d
#pragma push_macro("normcdf")
#undef normcdf
#pragma push_macro("normcdfinv")
#undef normcdfinv
#pragma push_macro("pure")
#undef pure
#pragma push_macro("rcbrt")
#undef rcbrt
#pragma push_macro("remquo")
#undef remquo
#pragma push_macro("rhypot")
#undef rhypot
#pragma push_macro("rnorm")
#undef rnorm
#pragma push_macro("rnorm3d")
#undef rnorm3d
#pragma push_macro("rnorm4d")
#undef rnorm4d
#pragma push_macro("s")
#undef s
#pragma push_macro("sincos")
#undef sincos
#pragma push_macro("sincospi")
#undef sincospi
#pragma push_macro("size")
#undef size
#pragma push_macro("y0")
#undef y0
#pragma push_macro("y1")
#undef y1
#pragma push_macro("yn")
#undef yn

// Clang defines the device's macros in the host pass too.
#if defined(__CUDA__) && !defined(__HIP__)
#define INTRINSIFY_NVPTX
#elif defined(__HIP__) && defined(__SPIRV__) && !defined(__AMDGCN__)
#define INTRINSIFY_SPIRV
#elif defined(__HIP__)
#define INTRINSIFY_AMDGCN
#endif

#define INTRINSIFY_HOST static inline __attribute__((__always_inline__))
#if defined(__CUDA__) || defined(__HIP__)
#define INTRINSIFY_DEVICE INTRINSIFY_HOST __attribute__((device))
#define INTRINSIFY_HOST_DEVICE INTRINSIFY_DEVICE __attribute__((host))
#else
#define INTRINSIFY_HOST_DEVICE INTRINSIFY_HOST
#endif

extern "C++" {

#define __device__ __attribute__((device))
#if defined(INTRINSIFY_NVPTX)
#include <__clang_cuda_libdevice_declares.h>
#elif defined(INTRINSIFY_AMDGCN)
#include <__clang_hip_libdevice_declares.h>
#endif
#undef __device__

#ifdef INTRINSIFY_SPIRV
__attribute__((device)) double __spirv_ocl_acos(double __x);
__attribute__((device)) double __spirv_ocl_acosh(double __x);
__attribute__((device)) double __spirv_ocl_asin(double __x);
__attribute__((device)) double __spirv_ocl_asinh(double __x);
__attribute__((device)) double __spirv_ocl_atan(double __x);
__attribute__((device)) double __spirv_ocl_atan2(double __y, double __x);
__attribute__((device)) double __spirv_ocl_atanh(double __x);
__attribute__((device)) double __spirv_ocl_cbrt(double __x);
__attribute__((device)) double __spirv_ocl_ceil(double __x);
__attribute__((device)) double __spirv_ocl_copysign(double __x, double __y);
__attribute__((device)) double __spirv_ocl_cos(double __x);
__attribute__((device)) double __spirv_ocl_cosh(double __x);
__attribute__((device)) double __spirv_ocl_cospi(double __x);
__attribute__((device)) double __spirv_ocl_erf(double __x);
__attribute__((device)) double __spirv_ocl_erfc(double __x);
__attribute__((device)) double __spirv_ocl_exp(double __x);
__attribute__((device)) double __spirv_ocl_exp10(double __x);
__attribute__((device)) double __spirv_ocl_exp2(double __x);
__attribute__((device)) double __spirv_ocl_expm1(double __x);
__attribute__((device)) double __spirv_ocl_fabs(double __x);
__attribute__((device)) double __spirv_ocl_fdim(double __x, double __y);
__attribute__((device)) double __spirv_ocl_floor(double __x);
__attribute__((device)) double __spirv_ocl_fma(double __x, double __y, double __z);
__attribute__((device)) double __spirv_ocl_fmax(double __x, double __y);
__attribute__((device)) double __spirv_ocl_fmin(double __x, double __y);
__attribute__((device)) double __spirv_ocl_fmod(double __x, double __y);
__attribute__((device)) double __spirv_ocl_frexp(double __x, int *__exponent);
__attribute__((device)) double __spirv_ocl_hypot(double __x, double __y);
__attribute__((device)) double __spirv_ocl_ldexp(double __x, int __n);
__attribute__((device)) double __spirv_ocl_lgamma(double __x);
__attribute__((device)) double __spirv_ocl_log(double __x);
__attribute__((device)) double __spirv_ocl_log10(double __x);
__attribute__((device)) double __spirv_ocl_log1p(double __x);
__attribute__((device)) double __spirv_ocl_log2(double __x);
__attribute__((device)) double __spirv_ocl_logb(double __x);
__attribute__((device)) double __spirv_ocl_modf(double __x, double *__whole);
__attribute__((device)) double __spirv_ocl_nextafter(double __x, double __y);
__attribute__((device)) double __spirv_ocl_pow(double __x, double __y);
__attribute__((device)) double __spirv_ocl_remainder(double __x, double __y);
__attribute__((device)) double __spirv_ocl_remquo(double __x, double __y, int *__quotient);
__attribute__((device)) double __spirv_ocl_rint(double __x);
__attribute__((device)) double __spirv_ocl_round(double __x);
__attribute__((device)) double __spirv_ocl_rsqrt(double __x);
__attribute__((device)) double __spirv_ocl_sin(double __x);
__attribute__((device)) double __spirv_ocl_sinh(double __x);
__attribute__((device)) double __spirv_ocl_sinpi(double __x);
__attribute__((device)) double __spirv_ocl_sqrt(double __x);
__attribute__((device)) double __spirv_ocl_tan(double __x);
__attribute__((device)) double __spirv_ocl_tanh(double __x);
__attribute__((device)) double __spirv_ocl_tgamma(double __x);
__attribute__((device)) double __spirv_ocl_trunc(double __x);
__attribute__((device)) float __spirv_ocl_acos(float __x);
__attribute__((device)) float __spirv_ocl_acosh(float __x);
__attribute__((device)) float __spirv_ocl_asin(float __x);
__attribute__((device)) float __spirv_ocl_asinh(float __x);
__attribute__((device)) float __spirv_ocl_atan(float __x);
__attribute__((device)) float __spirv_ocl_atan2(float __y, float __x);
__attribute__((device)) float __spirv_ocl_atanh(float __x);
__attribute__((device)) float __spirv_ocl_cbrt(float __x);
__attribute__((device)) float __spirv_ocl_ceil(float __x);
__attribute__((device)) float __spirv_ocl_copysign(float __x, float __y);
__attribute__((device)) float __spirv_ocl_cos(float __x);
__attribute__((device)) float __spirv_ocl_cosh(float __x);
__attribute__((device)) float __spirv_ocl_cospi(float __x);
__attribute__((device)) float __spirv_ocl_erf(float __x);
__attribute__((device)) float __spirv_ocl_erfc(float __x);
__attribute__((device)) float __spirv_ocl_exp(float __x);
__attribute__((device)) float __spirv_ocl_exp10(float __x);
__attribute__((device)) float __spirv_ocl_exp2(float __x);
__attribute__((device)) float __spirv_ocl_expm1(float __x);
__attribute__((device)) float __spirv_ocl_fabs(float __x);
__attribute__((device)) float __spirv_ocl_fdim(float __x, float __y);
__attribute__((device)) float __spirv_ocl_floor(float __x);
__attribute__((device)) float __spirv_ocl_fma(float __x, float __y, float __z);
__attribute__((device)) float __spirv_ocl_fmax(float __x, float __y);
__attribute__((device)) float __spirv_ocl_fmin(float __x, float __y);
__attribute__((device)) float __spirv_ocl_fmod(float __x, float __y);
__attribute__((device)) float __spirv_ocl_frexp(float __x, int *__exponent);
__attribute__((device)) float __spirv_ocl_hypot(float __x, float __y);
__attribute__((device)) float __spirv_ocl_ldexp(float __x, int __n);
__attribute__((device)) float __spirv_ocl_lgamma(float __x);
__attribute__((device)) float __spirv_ocl_log(float __x);
__attribute__((device)) float __spirv_ocl_log10(float __x);
__attribute__((device)) float __spirv_ocl_log1p(float __x);
__attribute__((device)) float __spirv_ocl_log2(float __x);
__attribute__((device)) float __spirv_ocl_logb(float __x);
__attribute__((device)) float __spirv_ocl_modf(float __x, float *__whole);
__attribute__((device)) float __spirv_ocl_nextafter(float __x, float __y);
__attribute__((device)) float __spirv_ocl_pow(float __x, float __y);
__attribute__((device)) float __spirv_ocl_pown(float __x, int __n);
__attribute__((device)) float __spirv_ocl_powr(float __x, float __y);
__attribute__((device)) float __spirv_ocl_remainder(float __x, float __y);
__attribute__((device)) float __spirv_ocl_remquo(float __x, float __y, int *__quotient);
__attribute__((device)) float __spirv_ocl_rint(float __x);
__attribute__((device)) float __spirv_ocl_round(float __x);
__attribute__((device)) float __spirv_ocl_rsqrt(float __x);
__attribute__((device)) float __spirv_ocl_sin(float __x);
__attribute__((device)) float __spirv_ocl_sinh(float __x);
__attribute__((device)) float __spirv_ocl_sinpi(float __x);
__attribute__((device)) float __spirv_ocl_sqrt(float __x);
__attribute__((device)) float __spirv_ocl_tan(float __x);
__attribute__((device)) float __spirv_ocl_tanh(float __x);
__attribute__((device)) float __spirv_ocl_tgamma(float __x);
__attribute__((device)) float __spirv_ocl_trunc(float __x);
#endif

#ifdef INTRINSIFY_DEVICE
INTRINSIFY_DEVICE float intrinsify_fmaxf(float __x, float __y);
INTRINSIFY_DEVICE double intrinsify_fmax(double __x, double __y);
INTRINSIFY_DEVICE float intrinsify_fminf(float __x, float __y);
INTRINSIFY_DEVICE double intrinsify_fmin(double __x, double __y);
INTRINSIFY_DEVICE float intrinsify_copysignf(float __x, float __y);
INTRINSIFY_DEVICE double intrinsify_copysign(double __x, double __y);
INTRINSIFY_DEVICE float intrinsify_maxf(float __x, float __y);
INTRINSIFY_DEVICE double intrinsify_max(double __x, double __y);
INTRINSIFY_DEVICE float intrinsify_minf(float __x, float __y);
INTRINSIFY_DEVICE double intrinsify_min(double __x, double __y);
INTRINSIFY_DEVICE float intrinsify_fabsf(float __x);
INTRINSIFY_DEVICE double intrinsify_fabs(double __x);
INTRINSIFY_DEVICE float intrinsify_absf(float __x);
INTRINSIFY_DEVICE double intrinsify_abs(double __x);
INTRINSIFY_DEVICE float intrinsify_fdimf(float __x, float __y);
INTRINSIFY_DEVICE double intrinsify_fdim(double __x, double __y);
INTRINSIFY_DEVICE float intrinsify_fmaf(float __x, float __y, float __z);
INTRINSIFY_DEVICE double intrinsify_fma(double __x, double __y, double __z);
INTRINSIFY_DEVICE float intrinsify_fdividef(float __x, float __y);
INTRINSIFY_DEVICE float intrinsify_expf(float __x);
INTRINSIFY_DEVICE float intrinsify_exp2f(float __x);
INTRINSIFY_DEVICE float intrinsify_log2f(float __x);
INTRINSIFY_DEVICE double intrinsify_exp(double __x);
INTRINSIFY_DEVICE double intrinsify_exp2(double __x);
INTRINSIFY_DEVICE double intrinsify_log2(double __x);
INTRINSIFY_DEVICE float intrinsify_exp10f(float __x);
INTRINSIFY_DEVICE double intrinsify_exp10(double __x);
INTRINSIFY_DEVICE float intrinsify_logf(float __x);
INTRINSIFY_DEVICE double intrinsify_log(double __x);
INTRINSIFY_DEVICE float intrinsify_log10f(float __x);
INTRINSIFY_DEVICE double intrinsify_log10(double __x);
INTRINSIFY_DEVICE float intrinsify_cbrtf(float __x);
INTRINSIFY_DEVICE double intrinsify_cbrt(double __x);
INTRINSIFY_DEVICE float intrinsify_log1pf(float __x);
INTRINSIFY_DEVICE double intrinsify_log1p(double __x);
INTRINSIFY_DEVICE float intrinsify_expm1f(float __x);
INTRINSIFY_DEVICE double intrinsify_expm1(double __x);
INTRINSIFY_DEVICE float intrinsify_powf(float __x, float __y);
INTRINSIFY_DEVICE double intrinsify_pow(double __x, double __y);
INTRINSIFY_DEVICE float intrinsify_powif(float __x, int __n);
INTRINSIFY_DEVICE float intrinsify_sqrtf(float __x);
INTRINSIFY_DEVICE double intrinsify_sqrt(double __x);
INTRINSIFY_DEVICE float intrinsify_rsqrtf(float __x);
INTRINSIFY_DEVICE double intrinsify_rsqrt(double __x);
INTRINSIFY_DEVICE float intrinsify_rcbrtf(float __x);
INTRINSIFY_DEVICE double intrinsify_rcbrt(double __x);
INTRINSIFY_DEVICE float intrinsify_fast_expf(float __x);
INTRINSIFY_DEVICE float intrinsify_fast_exp10f(float __x);
INTRINSIFY_DEVICE float intrinsify_fast_log2f(float __x);
INTRINSIFY_DEVICE float intrinsify_fast_logf(float __x);
INTRINSIFY_DEVICE float intrinsify_fast_log10f(float __x);
INTRINSIFY_DEVICE float intrinsify_fast_powf(float __x, float __y);
INTRINSIFY_DEVICE float intrinsify_fast_sinf(float __x);
INTRINSIFY_DEVICE float intrinsify_fast_cosf(float __x);
INTRINSIFY_DEVICE void intrinsify_fast_sincosf(float __x, float *__sine, float *__cosine);
INTRINSIFY_DEVICE float intrinsify_fast_tanf(float __x);
INTRINSIFY_DEVICE float intrinsify_fast_tanhf(float __x);
INTRINSIFY_DEVICE float intrinsify_fast_fdividef(float __x, float __y);
INTRINSIFY_DEVICE float intrinsify_saturatef(float __x);
INTRINSIFY_DEVICE float intrinsify_hypotf(float __x, float __y);
INTRINSIFY_DEVICE double intrinsify_hypot(double __x, double __y);
INTRINSIFY_DEVICE float intrinsify_rhypotf(float __x, float __y);
INTRINSIFY_DEVICE double intrinsify_rhypot(double __x, double __y);
INTRINSIFY_DEVICE float intrinsify_norm3df(float __x, float __y, float __z);
INTRINSIFY_DEVICE double intrinsify_norm3d(double __x, double __y, double __z);
INTRINSIFY_DEVICE float intrinsify_rnorm3df(float __x, float __y, float __z);
INTRINSIFY_DEVICE double intrinsify_rnorm3d(double __x, double __y, double __z);
INTRINSIFY_DEVICE float intrinsify_norm4df(float __x, float __y, float __z, float __w);
INTRINSIFY_DEVICE double intrinsify_norm4d(double __x, double __y, double __z, double __w);
INTRINSIFY_DEVICE float intrinsify_rnorm4df(float __x, float __y, float __z, float __w);
INTRINSIFY_DEVICE double intrinsify_rnorm4d(double __x, double __y, double __z, double __w);
INTRINSIFY_DEVICE float intrinsify_normf(int __n, const float *__p);
INTRINSIFY_DEVICE double intrinsify_norm(int __n, const double *__p);
INTRINSIFY_DEVICE float intrinsify_rnormf(int __n, const float *__p);
INTRINSIFY_DEVICE double intrinsify_rnorm(int __n, const double *__p);
INTRINSIFY_DEVICE float intrinsify_ldexpf(float __x, int __n);
INTRINSIFY_DEVICE double intrinsify_ldexp(double __x, int __n);
INTRINSIFY_DEVICE float intrinsify_scalbnf(float __x, int __n);
INTRINSIFY_DEVICE double intrinsify_scalbn(double __x, int __n);
INTRINSIFY_DEVICE float intrinsify_scalblnf(float __x, long __n);
INTRINSIFY_DEVICE double intrinsify_scalbln(double __x, long __n);
INTRINSIFY_DEVICE float intrinsify_frexpf(float __x, int *__exponent);
INTRINSIFY_DEVICE double intrinsify_frexp(double __x, int *__exponent);
INTRINSIFY_DEVICE float intrinsify_logbf(float __x);
INTRINSIFY_DEVICE double intrinsify_logb(double __x);
INTRINSIFY_DEVICE int intrinsify_ilogbf(float __x);
INTRINSIFY_DEVICE int intrinsify_ilogb(double __x);
INTRINSIFY_DEVICE float intrinsify_nextafterf(float __x, float __y);
INTRINSIFY_DEVICE double intrinsify_nextafter(double __x, double __y);
INTRINSIFY_DEVICE float intrinsify_nanf(const char *__tag);
INTRINSIFY_DEVICE double intrinsify_nan(const char *__tag);
INTRINSIFY_DEVICE bool intrinsify_isfinitef(float __x);
INTRINSIFY_DEVICE bool intrinsify_isfinite(double __x);
INTRINSIFY_DEVICE bool intrinsify_isinff(float __x);
INTRINSIFY_DEVICE bool intrinsify_isinf(double __x);
INTRINSIFY_DEVICE bool intrinsify_isnanf(float __x);
INTRINSIFY_DEVICE bool intrinsify_isnan(double __x);
INTRINSIFY_DEVICE bool intrinsify_signbitf(float __x);
INTRINSIFY_DEVICE bool intrinsify_signbit(double __x);
INTRINSIFY_DEVICE float intrinsify_floorf(float __x);
INTRINSIFY_DEVICE double intrinsify_floor(double __x);
INTRINSIFY_DEVICE float intrinsify_ceilf(float __x);
INTRINSIFY_DEVICE double intrinsify_ceil(double __x);
INTRINSIFY_DEVICE float intrinsify_truncf(float __x);
INTRINSIFY_DEVICE double intrinsify_trunc(double __x);
INTRINSIFY_DEVICE float intrinsify_roundf(float __x);
INTRINSIFY_DEVICE double intrinsify_round(double __x);
INTRINSIFY_DEVICE float intrinsify_rintf(float __x);
INTRINSIFY_DEVICE double intrinsify_rint(double __x);
INTRINSIFY_DEVICE float intrinsify_nearbyintf(float __x);
INTRINSIFY_DEVICE double intrinsify_nearbyint(double __x);
INTRINSIFY_DEVICE long intrinsify_lrintf(float __x);
INTRINSIFY_DEVICE long intrinsify_lrint(double __x);
INTRINSIFY_DEVICE long intrinsify_lroundf(float __x);
INTRINSIFY_DEVICE long intrinsify_lround(double __x);
INTRINSIFY_DEVICE long long intrinsify_llrintf(float __x);
INTRINSIFY_DEVICE long long intrinsify_llrint(double __x);
INTRINSIFY_DEVICE long long intrinsify_llroundf(float __x);
INTRINSIFY_DEVICE long long intrinsify_llround(double __x);
INTRINSIFY_DEVICE float intrinsify_fmodf(float __x, float __y);
INTRINSIFY_DEVICE double intrinsify_fmod(double __x, double __y);
INTRINSIFY_DEVICE float intrinsify_remainderf(float __x, float __y);
INTRINSIFY_DEVICE double intrinsify_remainder(double __x, double __y);
INTRINSIFY_DEVICE float intrinsify_remquof(float __x, float __y, int *__quotient);
INTRINSIFY_DEVICE double intrinsify_remquo(double __x, double __y, int *__quotient);
INTRINSIFY_DEVICE float intrinsify_modff(float __x, float *__whole);
INTRINSIFY_DEVICE double intrinsify_modf(double __x, double *__whole);
INTRINSIFY_DEVICE float intrinsify_erff(float __x);
INTRINSIFY_DEVICE double intrinsify_erf(double __x);
INTRINSIFY_DEVICE float intrinsify_erfcf(float __x);
INTRINSIFY_DEVICE double intrinsify_erfc(double __x);
INTRINSIFY_DEVICE float intrinsify_tgammaf(float __x);
INTRINSIFY_DEVICE double intrinsify_tgamma(double __x);
INTRINSIFY_DEVICE float intrinsify_lgammaf(float __x);
INTRINSIFY_DEVICE double intrinsify_lgamma(double __x);
INTRINSIFY_DEVICE float intrinsify_erfinvf(float __x);
INTRINSIFY_DEVICE double intrinsify_erfinv(double __x);
INTRINSIFY_DEVICE float intrinsify_erfcinvf(float __x);
INTRINSIFY_DEVICE double intrinsify_erfcinv(double __x);
INTRINSIFY_DEVICE float intrinsify_erfcxf(float __x);
INTRINSIFY_DEVICE double intrinsify_erfcx(double __x);
INTRINSIFY_DEVICE float intrinsify_normcdff(float __x);
INTRINSIFY_DEVICE double intrinsify_normcdf(double __x);
INTRINSIFY_DEVICE float intrinsify_normcdfinvf(float __x);
INTRINSIFY_DEVICE double intrinsify_normcdfinv(double __x);
INTRINSIFY_DEVICE float intrinsify_cyl_bessel_i0f(float __x);
INTRINSIFY_DEVICE double intrinsify_cyl_bessel_i0(double __x);
INTRINSIFY_DEVICE float intrinsify_cyl_bessel_i1f(float __x);
INTRINSIFY_DEVICE double intrinsify_cyl_bessel_i1(double __x);
INTRINSIFY_DEVICE float intrinsify_j0f(float __x);
INTRINSIFY_DEVICE double intrinsify_j0(double __x);
INTRINSIFY_DEVICE float intrinsify_j1f(float __x);
INTRINSIFY_DEVICE double intrinsify_j1(double __x);
INTRINSIFY_DEVICE float intrinsify_y0f(float __x);
INTRINSIFY_DEVICE double intrinsify_y0(double __x);
INTRINSIFY_DEVICE float intrinsify_y1f(float __x);
INTRINSIFY_DEVICE double intrinsify_y1(double __x);
INTRINSIFY_DEVICE float intrinsify_jnf(int __n, float __x);
INTRINSIFY_DEVICE double intrinsify_jn(int __n, double __x);
INTRINSIFY_DEVICE float intrinsify_ynf(int __n, float __x);
INTRINSIFY_DEVICE double intrinsify_yn(int __n, double __x);
INTRINSIFY_DEVICE float intrinsify_sinf(float __x);
INTRINSIFY_DEVICE double intrinsify_sin(double __x);
INTRINSIFY_DEVICE float intrinsify_cosf(float __x);
INTRINSIFY_DEVICE double intrinsify_cos(double __x);
INTRINSIFY_DEVICE float intrinsify_tanf(float __x);
INTRINSIFY_DEVICE double intrinsify_tan(double __x);
INTRINSIFY_DEVICE float intrinsify_asinf(float __x);
INTRINSIFY_DEVICE double intrinsify_asin(double __x);
INTRINSIFY_DEVICE float intrinsify_acosf(float __x);
INTRINSIFY_DEVICE double intrinsify_acos(double __x);
INTRINSIFY_DEVICE float intrinsify_atanf(float __x);
INTRINSIFY_DEVICE double intrinsify_atan(double __x);
INTRINSIFY_DEVICE float intrinsify_atan2f(float __y, float __x);
INTRINSIFY_DEVICE double intrinsify_atan2(double __y, double __x);
INTRINSIFY_DEVICE float intrinsify_sinhf(float __x);
INTRINSIFY_DEVICE double intrinsify_sinh(double __x);
INTRINSIFY_DEVICE float intrinsify_coshf(float __x);
INTRINSIFY_DEVICE double intrinsify_cosh(double __x);
INTRINSIFY_DEVICE float intrinsify_tanhf(float __x);
INTRINSIFY_DEVICE double intrinsify_tanh(double __x);
INTRINSIFY_DEVICE float intrinsify_asinhf(float __x);
INTRINSIFY_DEVICE double intrinsify_asinh(double __x);
INTRINSIFY_DEVICE float intrinsify_acoshf(float __x);
INTRINSIFY_DEVICE double intrinsify_acosh(double __x);
INTRINSIFY_DEVICE float intrinsify_atanhf(float __x);
INTRINSIFY_DEVICE double intrinsify_atanh(double __x);
INTRINSIFY_DEVICE float intrinsify_sinpif(float __x);
INTRINSIFY_DEVICE double intrinsify_sinpi(double __x);
INTRINSIFY_DEVICE float intrinsify_cospif(float __x);
INTRINSIFY_DEVICE double intrinsify_cospi(double __x);
INTRINSIFY_DEVICE void intrinsify_sincosf(float __x, float *__sine, float *__cosine);
INTRINSIFY_DEVICE void intrinsify_sincos(double __x, double *__sine, double *__cosine);
INTRINSIFY_DEVICE void intrinsify_sincospif(float __x, float *__sine, float *__cosine);
INTRINSIFY_DEVICE void intrinsify_sincospi(double __x, double *__sine, double *__cosine);
#endif

INTRINSIFY_HOST float intrinsify_fmaxf(float __x, float __y) { return static_cast<float>(__builtin_fmaxf(__x, __y)); }
INTRINSIFY_HOST double intrinsify_fmax(double __x, double __y) { return static_cast<double>(__builtin_fmax(__x, __y)); }
INTRINSIFY_HOST float intrinsify_fminf(float __x, float __y) { return static_cast<float>(__builtin_fminf(__x, __y)); }
INTRINSIFY_HOST double intrinsify_fmin(double __x, double __y) { return static_cast<double>(__builtin_fmin(__x, __y)); }
INTRINSIFY_HOST float intrinsify_copysignf(float __x, float __y) { return static_cast<float>(__builtin_copysignf(__x, __y)); }
INTRINSIFY_HOST double intrinsify_copysign(double __x, double __y) { return static_cast<double>(__builtin_copysign(__x, __y)); }
INTRINSIFY_HOST float intrinsify_maxf(float __x, float __y) { return static_cast<float>(__builtin_fmaxf(__x, __y)); }
INTRINSIFY_HOST double intrinsify_max(double __x, double __y) { return static_cast<double>(__builtin_fmax(__x, __y)); }
INTRINSIFY_HOST float intrinsify_minf(float __x, float __y) { return static_cast<float>(__builtin_fminf(__x, __y)); }
INTRINSIFY_HOST double intrinsify_min(double __x, double __y) { return static_cast<double>(__builtin_fmin(__x, __y)); }
INTRINSIFY_HOST float intrinsify_fabsf(float __x) { return static_cast<float>(__builtin_fabsf(__x)); }
INTRINSIFY_HOST double intrinsify_fabs(double __x) { return static_cast<double>(__builtin_fabs(__x)); }
INTRINSIFY_HOST float intrinsify_absf(float __x) { return static_cast<float>(__builtin_fabsf(__x)); }
INTRINSIFY_HOST double intrinsify_abs(double __x) { return static_cast<double>(__builtin_fabs(__x)); }
INTRINSIFY_HOST float intrinsify_fdimf(float __x, float __y) { return static_cast<float>(__builtin_fdimf(__x, __y)); }
INTRINSIFY_HOST double intrinsify_fdim(double __x, double __y) { return static_cast<double>(__builtin_fdim(__x, __y)); }
INTRINSIFY_HOST float intrinsify_fmaf(float __x, float __y, float __z) { return static_cast<float>(__builtin_fmaf(__x, __y, __z)); }
INTRINSIFY_HOST double intrinsify_fma(double __x, double __y, double __z) { return static_cast<double>(__builtin_fma(__x, __y, __z)); }
INTRINSIFY_HOST float intrinsify_expf(float __x) { return static_cast<float>(__builtin_expf(__x)); }
INTRINSIFY_HOST float intrinsify_exp2f(float __x) { return static_cast<float>(__builtin_exp2f(__x)); }
INTRINSIFY_HOST float intrinsify_log2f(float __x) { return static_cast<float>(__builtin_log2f(__x)); }
INTRINSIFY_HOST double intrinsify_exp(double __x) { return static_cast<double>(__builtin_exp(__x)); }
INTRINSIFY_HOST double intrinsify_exp2(double __x) { return static_cast<double>(__builtin_exp2(__x)); }
INTRINSIFY_HOST double intrinsify_log2(double __x) { return static_cast<double>(__builtin_log2(__x)); }
INTRINSIFY_HOST float intrinsify_logf(float __x) { return static_cast<float>(__builtin_logf(__x)); }
INTRINSIFY_HOST double intrinsify_log(double __x) { return static_cast<double>(__builtin_log(__x)); }
INTRINSIFY_HOST float intrinsify_log10f(float __x) { return static_cast<float>(__builtin_log10f(__x)); }
INTRINSIFY_HOST double intrinsify_log10(double __x) { return static_cast<double>(__builtin_log10(__x)); }
INTRINSIFY_HOST float intrinsify_cbrtf(float __x) { return static_cast<float>(__builtin_cbrtf(__x)); }
INTRINSIFY_HOST double intrinsify_cbrt(double __x) { return static_cast<double>(__builtin_cbrt(__x)); }
INTRINSIFY_HOST float intrinsify_log1pf(float __x) { return static_cast<float>(__builtin_log1pf(__x)); }
INTRINSIFY_HOST double intrinsify_log1p(double __x) { return static_cast<double>(__builtin_log1p(__x)); }
INTRINSIFY_HOST float intrinsify_expm1f(float __x) { return static_cast<float>(__builtin_expm1f(__x)); }
INTRINSIFY_HOST double intrinsify_expm1(double __x) { return static_cast<double>(__builtin_expm1(__x)); }
INTRINSIFY_HOST float intrinsify_powf(float __x, float __y) { return static_cast<float>(__builtin_powf(__x, __y)); }
INTRINSIFY_HOST double intrinsify_pow(double __x, double __y) { return static_cast<double>(__builtin_pow(__x, __y)); }
INTRINSIFY_HOST float intrinsify_powif(float __x, int __n) { return static_cast<float>(__builtin_pow(__x, __n)); }
INTRINSIFY_HOST float intrinsify_sqrtf(float __x) { return static_cast<float>(__builtin_sqrtf(__x)); }
INTRINSIFY_HOST double intrinsify_sqrt(double __x) { return static_cast<double>(__builtin_sqrt(__x)); }
INTRINSIFY_HOST float intrinsify_hypotf(float __x, float __y) { return static_cast<float>(__builtin_hypotf(__x, __y)); }
INTRINSIFY_HOST double intrinsify_hypot(double __x, double __y) { return static_cast<double>(__builtin_hypot(__x, __y)); }
INTRINSIFY_HOST float intrinsify_ldexpf(float __x, int __n) { return static_cast<float>(__builtin_ldexpf(__x, __n)); }
INTRINSIFY_HOST double intrinsify_ldexp(double __x, int __n) { return static_cast<double>(__builtin_ldexp(__x, __n)); }
INTRINSIFY_HOST float intrinsify_scalbnf(float __x, int __n) { return static_cast<float>(__builtin_scalbnf(__x, __n)); }
INTRINSIFY_HOST double intrinsify_scalbn(double __x, int __n) { return static_cast<double>(__builtin_scalbn(__x, __n)); }
INTRINSIFY_HOST float intrinsify_scalblnf(float __x, long __n) { return static_cast<float>(__builtin_scalblnf(__x, __n)); }
INTRINSIFY_HOST double intrinsify_scalbln(double __x, long __n) { return static_cast<double>(__builtin_scalbln(__x, __n)); }
INTRINSIFY_HOST float intrinsify_frexpf(float __x, int *__exponent) { return static_cast<float>(__builtin_frexpf(__x, __exponent)); }
INTRINSIFY_HOST double intrinsify_frexp(double __x, int *__exponent) { return static_cast<double>(__builtin_frexp(__x, __exponent)); }
INTRINSIFY_HOST float intrinsify_logbf(float __x) { return static_cast<float>(__builtin_logbf(__x)); }
INTRINSIFY_HOST double intrinsify_logb(double __x) { return static_cast<double>(__builtin_logb(__x)); }
INTRINSIFY_HOST int intrinsify_ilogbf(float __x) { return static_cast<int>(__builtin_ilogbf(__x)); }
INTRINSIFY_HOST int intrinsify_ilogb(double __x) { return static_cast<int>(__builtin_ilogb(__x)); }
INTRINSIFY_HOST float intrinsify_nextafterf(float __x, float __y) { return static_cast<float>(__builtin_nextafterf(__x, __y)); }
INTRINSIFY_HOST double intrinsify_nextafter(double __x, double __y) { return static_cast<double>(__builtin_nextafter(__x, __y)); }
INTRINSIFY_HOST float intrinsify_nanf(const char *__tag) { return static_cast<float>(__builtin_nanf(__tag)); }
INTRINSIFY_HOST double intrinsify_nan(const char *__tag) { return static_cast<double>(__builtin_nan(__tag)); }
INTRINSIFY_HOST bool intrinsify_isfinitef(float __x) { return static_cast<bool>(__builtin_isfinite(__x)); }
INTRINSIFY_HOST bool intrinsify_isfinite(double __x) { return static_cast<bool>(__builtin_isfinite(__x)); }
INTRINSIFY_HOST bool intrinsify_isinff(float __x) { return static_cast<bool>(__builtin_isinf(__x)); }
INTRINSIFY_HOST bool intrinsify_isinf(double __x) { return static_cast<bool>(__builtin_isinf(__x)); }
INTRINSIFY_HOST bool intrinsify_isnanf(float __x) { return static_cast<bool>(__builtin_isnan(__x)); }
INTRINSIFY_HOST bool intrinsify_isnan(double __x) { return static_cast<bool>(__builtin_isnan(__x)); }
INTRINSIFY_HOST bool intrinsify_signbitf(float __x) { return static_cast<bool>(__builtin_signbit(__x)); }
INTRINSIFY_HOST bool intrinsify_signbit(double __x) { return static_cast<bool>(__builtin_signbit(__x)); }
INTRINSIFY_HOST float intrinsify_floorf(float __x) { return static_cast<float>(__builtin_floorf(__x)); }
INTRINSIFY_HOST double intrinsify_floor(double __x) { return static_cast<double>(__builtin_floor(__x)); }
INTRINSIFY_HOST float intrinsify_ceilf(float __x) { return static_cast<float>(__builtin_ceilf(__x)); }
INTRINSIFY_HOST double intrinsify_ceil(double __x) { return static_cast<double>(__builtin_ceil(__x)); }
INTRINSIFY_HOST float intrinsify_truncf(float __x) { return static_cast<float>(__builtin_truncf(__x)); }
INTRINSIFY_HOST double intrinsify_trunc(double __x) { return static_cast<double>(__builtin_trunc(__x)); }
INTRINSIFY_HOST float intrinsify_roundf(float __x) { return static_cast<float>(__builtin_roundf(__x)); }
INTRINSIFY_HOST double intrinsify_round(double __x) { return static_cast<double>(__builtin_round(__x)); }
INTRINSIFY_HOST float intrinsify_rintf(float __x) { return static_cast<float>(__builtin_rintf(__x)); }
INTRINSIFY_HOST double intrinsify_rint(double __x) { return static_cast<double>(__builtin_rint(__x)); }
INTRINSIFY_HOST float intrinsify_nearbyintf(float __x) { return static_cast<float>(__builtin_nearbyintf(__x)); }
INTRINSIFY_HOST double intrinsify_nearbyint(double __x) { return static_cast<double>(__builtin_nearbyint(__x)); }
INTRINSIFY_HOST long intrinsify_lrintf(float __x) { return static_cast<long>(__builtin_lrintf(__x)); }
INTRINSIFY_HOST long intrinsify_lrint(double __x) { return static_cast<long>(__builtin_lrint(__x)); }
INTRINSIFY_HOST long intrinsify_lroundf(float __x) { return static_cast<long>(__builtin_lroundf(__x)); }
INTRINSIFY_HOST long intrinsify_lround(double __x) { return static_cast<long>(__builtin_lround(__x)); }
INTRINSIFY_HOST long long intrinsify_llrintf(float __x) { return static_cast<long long>(__builtin_llrintf(__x)); }
INTRINSIFY_HOST long long intrinsify_llrint(double __x) { return static_cast<long long>(__builtin_llrint(__x)); }
INTRINSIFY_HOST long long intrinsify_llroundf(float __x) { return static_cast<long long>(__builtin_llroundf(__x)); }
INTRINSIFY_HOST long long intrinsify_llround(double __x) { return static_cast<long long>(__builtin_llround(__x)); }
INTRINSIFY_HOST float intrinsify_fmodf(float __x, float __y) { return static_cast<float>(__builtin_fmodf(__x, __y)); }
INTRINSIFY_HOST double intrinsify_fmod(double __x, double __y) { return static_cast<double>(__builtin_fmod(__x, __y)); }
INTRINSIFY_HOST float intrinsify_remainderf(float __x, float __y) { return static_cast<float>(__builtin_remainderf(__x, __y)); }
INTRINSIFY_HOST double intrinsify_remainder(double __x, double __y) { return static_cast<double>(__builtin_remainder(__x, __y)); }
INTRINSIFY_HOST float intrinsify_remquof(float __x, float __y, int *__quotient) { return static_cast<float>(__builtin_remquof(__x, __y, __quotient)); }
INTRINSIFY_HOST double intrinsify_remquo(double __x, double __y, int *__quotient) { return static_cast<double>(__builtin_remquo(__x, __y, __quotient)); }
INTRINSIFY_HOST float intrinsify_modff(float __x, float *__whole) { return static_cast<float>(__builtin_modff(__x, __whole)); }
INTRINSIFY_HOST double intrinsify_modf(double __x, double *__whole) { return static_cast<double>(__builtin_modf(__x, __whole)); }
INTRINSIFY_HOST float intrinsify_erff(float __x) { return static_cast<float>(__builtin_erff(__x)); }
INTRINSIFY_HOST double intrinsify_erf(double __x) { return static_cast<double>(__builtin_erf(__x)); }
INTRINSIFY_HOST float intrinsify_erfcf(float __x) { return static_cast<float>(__builtin_erfcf(__x)); }
INTRINSIFY_HOST double intrinsify_erfc(double __x) { return static_cast<double>(__builtin_erfc(__x)); }
INTRINSIFY_HOST float intrinsify_tgammaf(float __x) { return static_cast<float>(__builtin_tgammaf(__x)); }
INTRINSIFY_HOST double intrinsify_tgamma(double __x) { return static_cast<double>(__builtin_tgamma(__x)); }
INTRINSIFY_HOST float intrinsify_lgammaf(float __x) { return static_cast<float>(__builtin_lgammaf(__x)); }
INTRINSIFY_HOST double intrinsify_lgamma(double __x) { return static_cast<double>(__builtin_lgamma(__x)); }
INTRINSIFY_HOST float intrinsify_sinf(float __x) { return static_cast<float>(__builtin_sinf(__x)); }
INTRINSIFY_HOST double intrinsify_sin(double __x) { return static_cast<double>(__builtin_sin(__x)); }
INTRINSIFY_HOST float intrinsify_cosf(float __x) { return static_cast<float>(__builtin_cosf(__x)); }
INTRINSIFY_HOST double intrinsify_cos(double __x) { return static_cast<double>(__builtin_cos(__x)); }
INTRINSIFY_HOST float intrinsify_tanf(float __x) { return static_cast<float>(__builtin_tanf(__x)); }
INTRINSIFY_HOST double intrinsify_tan(double __x) { return static_cast<double>(__builtin_tan(__x)); }
INTRINSIFY_HOST float intrinsify_asinf(float __x) { return static_cast<float>(__builtin_asinf(__x)); }
INTRINSIFY_HOST double intrinsify_asin(double __x) { return static_cast<double>(__builtin_asin(__x)); }
INTRINSIFY_HOST float intrinsify_acosf(float __x) { return static_cast<float>(__builtin_acosf(__x)); }
INTRINSIFY_HOST double intrinsify_acos(double __x) { return static_cast<double>(__builtin_acos(__x)); }
INTRINSIFY_HOST float intrinsify_atanf(float __x) { return static_cast<float>(__builtin_atanf(__x)); }
INTRINSIFY_HOST double intrinsify_atan(double __x) { return static_cast<double>(__builtin_atan(__x)); }
INTRINSIFY_HOST float intrinsify_atan2f(float __y, float __x) { return static_cast<float>(__builtin_atan2f(__y, __x)); }
INTRINSIFY_HOST double intrinsify_atan2(double __y, double __x) { return static_cast<double>(__builtin_atan2(__y, __x)); }
INTRINSIFY_HOST float intrinsify_sinhf(float __x) { return static_cast<float>(__builtin_sinhf(__x)); }
INTRINSIFY_HOST double intrinsify_sinh(double __x) { return static_cast<double>(__builtin_sinh(__x)); }
INTRINSIFY_HOST float intrinsify_coshf(float __x) { return static_cast<float>(__builtin_coshf(__x)); }
INTRINSIFY_HOST double intrinsify_cosh(double __x) { return static_cast<double>(__builtin_cosh(__x)); }
INTRINSIFY_HOST float intrinsify_tanhf(float __x) { return static_cast<float>(__builtin_tanhf(__x)); }
INTRINSIFY_HOST double intrinsify_tanh(double __x) { return static_cast<double>(__builtin_tanh(__x)); }
INTRINSIFY_HOST float intrinsify_asinhf(float __x) { return static_cast<float>(__builtin_asinhf(__x)); }
INTRINSIFY_HOST double intrinsify_asinh(double __x) { return static_cast<double>(__builtin_asinh(__x)); }
INTRINSIFY_HOST float intrinsify_acoshf(float __x) { return static_cast<float>(__builtin_acoshf(__x)); }
INTRINSIFY_HOST double intrinsify_acosh(double __x) { return static_cast<double>(__builtin_acosh(__x)); }
INTRINSIFY_HOST float intrinsify_atanhf(float __x) { return static_cast<float>(__builtin_atanhf(__x)); }
INTRINSIFY_HOST double intrinsify_atanh(double __x) { return static_cast<double>(__builtin_atanh(__x)); }

namespace intrinsify_promotion {
// Of the types that convert to double, a class is left to its own conversions, and a long double
// would lose digits.
template <class _Type> struct _Promotes {
  static const bool __value = !__is_class(_Type) && !__is_union(_Type);
};
template <> struct _Promotes<long double> { static const bool __value = false; };
template <bool, class _Result> struct _EnableIf {};
template <class _Result> struct _EnableIf<true, _Result> { typedef _Result __type; };
}

INTRINSIFY_HOST_DEVICE float intrinsify_generic_fmax(float __x, float __y) { return intrinsify_fmaxf(__x, __y); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_fmax(double __x, double __y) { return intrinsify_fmax(__x, __y); }
template <class _XType, class _YType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value && intrinsify_promotion::_Promotes<_YType>::__value, double>::__type intrinsify_generic_fmax(_XType __x, _YType __y) { return intrinsify_fmax(static_cast<double>(__x), static_cast<double>(__y)); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_fmin(float __x, float __y) { return intrinsify_fminf(__x, __y); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_fmin(double __x, double __y) { return intrinsify_fmin(__x, __y); }
template <class _XType, class _YType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value && intrinsify_promotion::_Promotes<_YType>::__value, double>::__type intrinsify_generic_fmin(_XType __x, _YType __y) { return intrinsify_fmin(static_cast<double>(__x), static_cast<double>(__y)); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_copysign(float __x, float __y) { return intrinsify_copysignf(__x, __y); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_copysign(double __x, double __y) { return intrinsify_copysign(__x, __y); }
template <class _XType, class _YType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value && intrinsify_promotion::_Promotes<_YType>::__value, double>::__type intrinsify_generic_copysign(_XType __x, _YType __y) { return intrinsify_copysign(static_cast<double>(__x), static_cast<double>(__y)); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_fabs(float __x) { return intrinsify_fabsf(__x); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_fabs(double __x) { return intrinsify_fabs(__x); }
template <class _XType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_fabs(_XType __x) { return intrinsify_fabs(static_cast<double>(__x)); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_fdim(float __x, float __y) { return intrinsify_fdimf(__x, __y); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_fdim(double __x, double __y) { return intrinsify_fdim(__x, __y); }
template <class _XType, class _YType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value && intrinsify_promotion::_Promotes<_YType>::__value, double>::__type intrinsify_generic_fdim(_XType __x, _YType __y) { return intrinsify_fdim(static_cast<double>(__x), static_cast<double>(__y)); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_fma(float __x, float __y, float __z) { return intrinsify_fmaf(__x, __y, __z); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_fma(double __x, double __y, double __z) { return intrinsify_fma(__x, __y, __z); }
template <class _XType, class _YType, class _ZType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value && intrinsify_promotion::_Promotes<_YType>::__value && intrinsify_promotion::_Promotes<_ZType>::__value, double>::__type intrinsify_generic_fma(_XType __x, _YType __y, _ZType __z) { return intrinsify_fma(static_cast<double>(__x), static_cast<double>(__y), static_cast<double>(__z)); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_exp(float __x) { return intrinsify_expf(__x); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_exp(double __x) { return intrinsify_exp(__x); }
template <class _XType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_exp(_XType __x) { return intrinsify_exp(static_cast<double>(__x)); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_exp2(float __x) { return intrinsify_exp2f(__x); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_exp2(double __x) { return intrinsify_exp2(__x); }
template <class _XType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_exp2(_XType __x) { return intrinsify_exp2(static_cast<double>(__x)); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_log2(float __x) { return intrinsify_log2f(__x); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_log2(double __x) { return intrinsify_log2(__x); }
template <class _XType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_log2(_XType __x) { return intrinsify_log2(static_cast<double>(__x)); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_log(float __x) { return intrinsify_logf(__x); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_log(double __x) { return intrinsify_log(__x); }
template <class _XType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_log(_XType __x) { return intrinsify_log(static_cast<double>(__x)); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_log10(float __x) { return intrinsify_log10f(__x); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_log10(double __x) { return intrinsify_log10(__x); }
template <class _XType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_log10(_XType __x) { return intrinsify_log10(static_cast<double>(__x)); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_cbrt(float __x) { return intrinsify_cbrtf(__x); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_cbrt(double __x) { return intrinsify_cbrt(__x); }
template <class _XType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_cbrt(_XType __x) { return intrinsify_cbrt(static_cast<double>(__x)); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_log1p(float __x) { return intrinsify_log1pf(__x); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_log1p(double __x) { return intrinsify_log1p(__x); }
template <class _XType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_log1p(_XType __x) { return intrinsify_log1p(static_cast<double>(__x)); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_expm1(float __x) { return intrinsify_expm1f(__x); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_expm1(double __x) { return intrinsify_expm1(__x); }
template <class _XType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_expm1(_XType __x) { return intrinsify_expm1(static_cast<double>(__x)); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_pow(float __x, float __y) { return intrinsify_powf(__x, __y); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_pow(double __x, double __y) { return intrinsify_pow(__x, __y); }
template <class _XType, class _YType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value && intrinsify_promotion::_Promotes<_YType>::__value, double>::__type intrinsify_generic_pow(_XType __x, _YType __y) { return intrinsify_pow(static_cast<double>(__x), static_cast<double>(__y)); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_sqrt(float __x) { return intrinsify_sqrtf(__x); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_sqrt(double __x) { return intrinsify_sqrt(__x); }
template <class _XType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_sqrt(_XType __x) { return intrinsify_sqrt(static_cast<double>(__x)); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_hypot(float __x, float __y) { return intrinsify_hypotf(__x, __y); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_hypot(double __x, double __y) { return intrinsify_hypot(__x, __y); }
template <class _XType, class _YType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value && intrinsify_promotion::_Promotes<_YType>::__value, double>::__type intrinsify_generic_hypot(_XType __x, _YType __y) { return intrinsify_hypot(static_cast<double>(__x), static_cast<double>(__y)); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_ldexp(float __x, int __n) { return intrinsify_ldexpf(__x, __n); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_ldexp(double __x, int __n) { return intrinsify_ldexp(__x, __n); }
template <class _XType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_ldexp(_XType __x, int __n) { return intrinsify_ldexp(static_cast<double>(__x), __n); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_scalbn(float __x, int __n) { return intrinsify_scalbnf(__x, __n); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_scalbn(double __x, int __n) { return intrinsify_scalbn(__x, __n); }
template <class _XType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_scalbn(_XType __x, int __n) { return intrinsify_scalbn(static_cast<double>(__x), __n); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_scalbln(float __x, long __n) { return intrinsify_scalblnf(__x, __n); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_scalbln(double __x, long __n) { return intrinsify_scalbln(__x, __n); }
template <class _XType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_scalbln(_XType __x, long __n) { return intrinsify_scalbln(static_cast<double>(__x), __n); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_frexp(float __x, int *__exponent) { return intrinsify_frexpf(__x, __exponent); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_frexp(double __x, int *__exponent) { return intrinsify_frexp(__x, __exponent); }
template <class _XType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_frexp(_XType __x, int *__exponent) { return intrinsify_frexp(static_cast<double>(__x), __exponent); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_logb(float __x) { return intrinsify_logbf(__x); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_logb(double __x) { return intrinsify_logb(__x); }
template <class _XType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_logb(_XType __x) { return intrinsify_logb(static_cast<double>(__x)); }
INTRINSIFY_HOST_DEVICE int intrinsify_generic_ilogb(float __x) { return intrinsify_ilogbf(__x); }
INTRINSIFY_HOST_DEVICE int intrinsify_generic_ilogb(double __x) { return intrinsify_ilogb(__x); }
template <class _XType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, int>::__type intrinsify_generic_ilogb(_XType __x) { return intrinsify_ilogb(static_cast<double>(__x)); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_nextafter(float __x, float __y) { return intrinsify_nextafterf(__x, __y); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_nextafter(double __x, double __y) { return intrinsify_nextafter(__x, __y); }
template <class _XType, class _YType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value && intrinsify_promotion::_Promotes<_YType>::__value, double>::__type intrinsify_generic_nextafter(_XType __x, _YType __y) { return intrinsify_nextafter(static_cast<double>(__x), static_cast<double>(__y)); }
INTRINSIFY_HOST_DEVICE bool intrinsify_generic_isfinite(float __x) { return intrinsify_isfinitef(__x); }
INTRINSIFY_HOST_DEVICE bool intrinsify_generic_isfinite(double __x) { return intrinsify_isfinite(__x); }
template <class _XType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, bool>::__type intrinsify_generic_isfinite(_XType __x) { return intrinsify_isfinite(static_cast<double>(__x)); }
INTRINSIFY_HOST_DEVICE bool intrinsify_generic_isinf(float __x) { return intrinsify_isinff(__x); }
INTRINSIFY_HOST_DEVICE bool intrinsify_generic_isinf(double __x) { return intrinsify_isinf(__x); }
template <class _XType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, bool>::__type intrinsify_generic_isinf(_XType __x) { return intrinsify_isinf(static_cast<double>(__x)); }
INTRINSIFY_HOST_DEVICE bool intrinsify_generic_isnan(float __x) { return intrinsify_isnanf(__x); }
INTRINSIFY_HOST_DEVICE bool intrinsify_generic_isnan(double __x) { return intrinsify_isnan(__x); }
template <class _XType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, bool>::__type intrinsify_generic_isnan(_XType __x) { return intrinsify_isnan(static_cast<double>(__x)); }
INTRINSIFY_HOST_DEVICE bool intrinsify_generic_signbit(float __x) { return intrinsify_signbitf(__x); }
INTRINSIFY_HOST_DEVICE bool intrinsify_generic_signbit(double __x) { return intrinsify_signbit(__x); }
template <class _XType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, bool>::__type intrinsify_generic_signbit(_XType __x) { return intrinsify_signbit(static_cast<double>(__x)); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_floor(float __x) { return intrinsify_floorf(__x); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_floor(double __x) { return intrinsify_floor(__x); }
template <class _XType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_floor(_XType __x) { return intrinsify_floor(static_cast<double>(__x)); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_ceil(float __x) { return intrinsify_ceilf(__x); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_ceil(double __x) { return intrinsify_ceil(__x); }
template <class _XType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_ceil(_XType __x) { return intrinsify_ceil(static_cast<double>(__x)); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_trunc(float __x) { return intrinsify_truncf(__x); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_trunc(double __x) { return intrinsify_trunc(__x); }
template <class _XType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_trunc(_XType __x) { return intrinsify_trunc(static_cast<double>(__x)); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_round(float __x) { return intrinsify_roundf(__x); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_round(double __x) { return intrinsify_round(__x); }
template <class _XType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_round(_XType __x) { return intrinsify_round(static_cast<double>(__x)); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_rint(float __x) { return intrinsify_rintf(__x); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_rint(double __x) { return intrinsify_rint(__x); }
template <class _XType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_rint(_XType __x) { return intrinsify_rint(static_cast<double>(__x)); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_nearbyint(float __x) { return intrinsify_nearbyintf(__x); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_nearbyint(double __x) { return intrinsify_nearbyint(__x); }
template <class _XType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_nearbyint(_XType __x) { return intrinsify_nearbyint(static_cast<double>(__x)); }
INTRINSIFY_HOST_DEVICE long intrinsify_generic_lrint(float __x) { return intrinsify_lrintf(__x); }
INTRINSIFY_HOST_DEVICE long intrinsify_generic_lrint(double __x) { return intrinsify_lrint(__x); }
template <class _XType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, long>::__type intrinsify_generic_lrint(_XType __x) { return intrinsify_lrint(static_cast<double>(__x)); }
INTRINSIFY_HOST_DEVICE long intrinsify_generic_lround(float __x) { return intrinsify_lroundf(__x); }
INTRINSIFY_HOST_DEVICE long intrinsify_generic_lround(double __x) { return intrinsify_lround(__x); }
template <class _XType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, long>::__type intrinsify_generic_lround(_XType __x) { return intrinsify_lround(static_cast<double>(__x)); }
INTRINSIFY_HOST_DEVICE long long intrinsify_generic_llrint(float __x) { return intrinsify_llrintf(__x); }
INTRINSIFY_HOST_DEVICE long long intrinsify_generic_llrint(double __x) { return intrinsify_llrint(__x); }
template <class _XType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, long long>::__type intrinsify_generic_llrint(_XType __x) { return intrinsify_llrint(static_cast<double>(__x)); }
INTRINSIFY_HOST_DEVICE long long intrinsify_generic_llround(float __x) { return intrinsify_llroundf(__x); }
INTRINSIFY_HOST_DEVICE long long intrinsify_generic_llround(double __x) { return intrinsify_llround(__x); }
template <class _XType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, long long>::__type intrinsify_generic_llround(_XType __x) { return intrinsify_llround(static_cast<double>(__x)); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_fmod(float __x, float __y) { return intrinsify_fmodf(__x, __y); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_fmod(double __x, double __y) { return intrinsify_fmod(__x, __y); }
template <class _XType, class _YType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value && intrinsify_promotion::_Promotes<_YType>::__value, double>::__type intrinsify_generic_fmod(_XType __x, _YType __y) { return intrinsify_fmod(static_cast<double>(__x), static_cast<double>(__y)); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_remainder(float __x, float __y) { return intrinsify_remainderf(__x, __y); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_remainder(double __x, double __y) { return intrinsify_remainder(__x, __y); }
template <class _XType, class _YType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value && intrinsify_promotion::_Promotes<_YType>::__value, double>::__type intrinsify_generic_remainder(_XType __x, _YType __y) { return intrinsify_remainder(static_cast<double>(__x), static_cast<double>(__y)); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_remquo(float __x, float __y, int *__quotient) { return intrinsify_remquof(__x, __y, __quotient); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_remquo(double __x, double __y, int *__quotient) { return intrinsify_remquo(__x, __y, __quotient); }
template <class _XType, class _YType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value && intrinsify_promotion::_Promotes<_YType>::__value, double>::__type intrinsify_generic_remquo(_XType __x, _YType __y, int *__quotient) { return intrinsify_remquo(static_cast<double>(__x), static_cast<double>(__y), __quotient); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_modf(float __x, float *__whole) { return intrinsify_modff(__x, __whole); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_modf(double __x, double *__whole) { return intrinsify_modf(__x, __whole); }
template <class _XType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_modf(_XType __x, double *__whole) { return intrinsify_modf(static_cast<double>(__x), __whole); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_erf(float __x) { return intrinsify_erff(__x); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_erf(double __x) { return intrinsify_erf(__x); }
template <class _XType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_erf(_XType __x) { return intrinsify_erf(static_cast<double>(__x)); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_erfc(float __x) { return intrinsify_erfcf(__x); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_erfc(double __x) { return intrinsify_erfc(__x); }
template <class _XType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_erfc(_XType __x) { return intrinsify_erfc(static_cast<double>(__x)); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_tgamma(float __x) { return intrinsify_tgammaf(__x); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_tgamma(double __x) { return intrinsify_tgamma(__x); }
template <class _XType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_tgamma(_XType __x) { return intrinsify_tgamma(static_cast<double>(__x)); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_lgamma(float __x) { return intrinsify_lgammaf(__x); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_lgamma(double __x) { return intrinsify_lgamma(__x); }
template <class _XType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_lgamma(_XType __x) { return intrinsify_lgamma(static_cast<double>(__x)); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_sin(float __x) { return intrinsify_sinf(__x); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_sin(double __x) { return intrinsify_sin(__x); }
template <class _XType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_sin(_XType __x) { return intrinsify_sin(static_cast<double>(__x)); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_cos(float __x) { return intrinsify_cosf(__x); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_cos(double __x) { return intrinsify_cos(__x); }
template <class _XType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_cos(_XType __x) { return intrinsify_cos(static_cast<double>(__x)); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_tan(float __x) { return intrinsify_tanf(__x); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_tan(double __x) { return intrinsify_tan(__x); }
template <class _XType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_tan(_XType __x) { return intrinsify_tan(static_cast<double>(__x)); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_asin(float __x) { return intrinsify_asinf(__x); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_asin(double __x) { return intrinsify_asin(__x); }
template <class _XType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_asin(_XType __x) { return intrinsify_asin(static_cast<double>(__x)); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_acos(float __x) { return intrinsify_acosf(__x); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_acos(double __x) { return intrinsify_acos(__x); }
template <class _XType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_acos(_XType __x) { return intrinsify_acos(static_cast<double>(__x)); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_atan(float __x) { return intrinsify_atanf(__x); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_atan(double __x) { return intrinsify_atan(__x); }
template <class _XType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_atan(_XType __x) { return intrinsify_atan(static_cast<double>(__x)); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_atan2(float __y, float __x) { return intrinsify_atan2f(__y, __x); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_atan2(double __y, double __x) { return intrinsify_atan2(__y, __x); }
template <class _YType, class _XType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_YType>::__value && intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_atan2(_YType __y, _XType __x) { return intrinsify_atan2(static_cast<double>(__y), static_cast<double>(__x)); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_sinh(float __x) { return intrinsify_sinhf(__x); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_sinh(double __x) { return intrinsify_sinh(__x); }
template <class _XType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_sinh(_XType __x) { return intrinsify_sinh(static_cast<double>(__x)); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_cosh(float __x) { return intrinsify_coshf(__x); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_cosh(double __x) { return intrinsify_cosh(__x); }
template <class _XType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_cosh(_XType __x) { return intrinsify_cosh(static_cast<double>(__x)); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_tanh(float __x) { return intrinsify_tanhf(__x); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_tanh(double __x) { return intrinsify_tanh(__x); }
template <class _XType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_tanh(_XType __x) { return intrinsify_tanh(static_cast<double>(__x)); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_asinh(float __x) { return intrinsify_asinhf(__x); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_asinh(double __x) { return intrinsify_asinh(__x); }
template <class _XType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_asinh(_XType __x) { return intrinsify_asinh(static_cast<double>(__x)); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_acosh(float __x) { return intrinsify_acoshf(__x); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_acosh(double __x) { return intrinsify_acosh(__x); }
template <class _XType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_acosh(_XType __x) { return intrinsify_acosh(static_cast<double>(__x)); }
INTRINSIFY_HOST_DEVICE float intrinsify_generic_atanh(float __x) { return intrinsify_atanhf(__x); }
INTRINSIFY_HOST_DEVICE double intrinsify_generic_atanh(double __x) { return intrinsify_atanh(__x); }
template <class _XType>
INTRINSIFY_HOST_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_atanh(_XType __x) { return intrinsify_atanh(static_cast<double>(__x)); }

#ifdef INTRINSIFY_DEVICE
INTRINSIFY_DEVICE float intrinsify_generic_exp10(float __x) { return intrinsify_exp10f(__x); }
INTRINSIFY_DEVICE double intrinsify_generic_exp10(double __x) { return intrinsify_exp10(__x); }
template <class _XType>
INTRINSIFY_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_exp10(_XType __x) { return intrinsify_exp10(static_cast<double>(__x)); }
INTRINSIFY_DEVICE float intrinsify_generic_rsqrt(float __x) { return intrinsify_rsqrtf(__x); }
INTRINSIFY_DEVICE double intrinsify_generic_rsqrt(double __x) { return intrinsify_rsqrt(__x); }
template <class _XType>
INTRINSIFY_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_rsqrt(_XType __x) { return intrinsify_rsqrt(static_cast<double>(__x)); }
INTRINSIFY_DEVICE float intrinsify_generic_rcbrt(float __x) { return intrinsify_rcbrtf(__x); }
INTRINSIFY_DEVICE double intrinsify_generic_rcbrt(double __x) { return intrinsify_rcbrt(__x); }
template <class _XType>
INTRINSIFY_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_rcbrt(_XType __x) { return intrinsify_rcbrt(static_cast<double>(__x)); }
INTRINSIFY_DEVICE double intrinsify_generic_rhypot(double __x, double __y) { return intrinsify_rhypot(__x, __y); }
template <class _XType, class _YType>
INTRINSIFY_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value && intrinsify_promotion::_Promotes<_YType>::__value, double>::__type intrinsify_generic_rhypot(_XType __x, _YType __y) { return intrinsify_rhypot(static_cast<double>(__x), static_cast<double>(__y)); }
INTRINSIFY_DEVICE double intrinsify_generic_norm3d(double __x, double __y, double __z) { return intrinsify_norm3d(__x, __y, __z); }
template <class _XType, class _YType, class _ZType>
INTRINSIFY_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value && intrinsify_promotion::_Promotes<_YType>::__value && intrinsify_promotion::_Promotes<_ZType>::__value, double>::__type intrinsify_generic_norm3d(_XType __x, _YType __y, _ZType __z) { return intrinsify_norm3d(static_cast<double>(__x), static_cast<double>(__y), static_cast<double>(__z)); }
INTRINSIFY_DEVICE double intrinsify_generic_rnorm3d(double __x, double __y, double __z) { return intrinsify_rnorm3d(__x, __y, __z); }
template <class _XType, class _YType, class _ZType>
INTRINSIFY_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value && intrinsify_promotion::_Promotes<_YType>::__value && intrinsify_promotion::_Promotes<_ZType>::__value, double>::__type intrinsify_generic_rnorm3d(_XType __x, _YType __y, _ZType __z) { return intrinsify_rnorm3d(static_cast<double>(__x), static_cast<double>(__y), static_cast<double>(__z)); }
INTRINSIFY_DEVICE double intrinsify_generic_norm4d(double __x, double __y, double __z, double __w) { return intrinsify_norm4d(__x, __y, __z, __w); }
template <class _XType, class _YType, class _ZType, class _WType>
INTRINSIFY_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value && intrinsify_promotion::_Promotes<_YType>::__value && intrinsify_promotion::_Promotes<_ZType>::__value && intrinsify_promotion::_Promotes<_WType>::__value, double>::__type intrinsify_generic_norm4d(_XType __x, _YType __y, _ZType __z, _WType __w) { return intrinsify_norm4d(static_cast<double>(__x), static_cast<double>(__y), static_cast<double>(__z), static_cast<double>(__w)); }
INTRINSIFY_DEVICE double intrinsify_generic_rnorm4d(double __x, double __y, double __z, double __w) { return intrinsify_rnorm4d(__x, __y, __z, __w); }
template <class _XType, class _YType, class _ZType, class _WType>
INTRINSIFY_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value && intrinsify_promotion::_Promotes<_YType>::__value && intrinsify_promotion::_Promotes<_ZType>::__value && intrinsify_promotion::_Promotes<_WType>::__value, double>::__type intrinsify_generic_rnorm4d(_XType __x, _YType __y, _ZType __z, _WType __w) { return intrinsify_rnorm4d(static_cast<double>(__x), static_cast<double>(__y), static_cast<double>(__z), static_cast<double>(__w)); }
INTRINSIFY_DEVICE double intrinsify_generic_norm(int __n, const double *__p) { return intrinsify_norm(__n, __p); }
INTRINSIFY_DEVICE double intrinsify_generic_rnorm(int __n, const double *__p) { return intrinsify_rnorm(__n, __p); }
INTRINSIFY_DEVICE float intrinsify_generic_erfinv(float __x) { return intrinsify_erfinvf(__x); }
INTRINSIFY_DEVICE double intrinsify_generic_erfinv(double __x) { return intrinsify_erfinv(__x); }
template <class _XType>
INTRINSIFY_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_erfinv(_XType __x) { return intrinsify_erfinv(static_cast<double>(__x)); }
INTRINSIFY_DEVICE float intrinsify_generic_erfcinv(float __x) { return intrinsify_erfcinvf(__x); }
INTRINSIFY_DEVICE double intrinsify_generic_erfcinv(double __x) { return intrinsify_erfcinv(__x); }
template <class _XType>
INTRINSIFY_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_erfcinv(_XType __x) { return intrinsify_erfcinv(static_cast<double>(__x)); }
INTRINSIFY_DEVICE float intrinsify_generic_erfcx(float __x) { return intrinsify_erfcxf(__x); }
INTRINSIFY_DEVICE double intrinsify_generic_erfcx(double __x) { return intrinsify_erfcx(__x); }
template <class _XType>
INTRINSIFY_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_erfcx(_XType __x) { return intrinsify_erfcx(static_cast<double>(__x)); }
INTRINSIFY_DEVICE float intrinsify_generic_normcdf(float __x) { return intrinsify_normcdff(__x); }
INTRINSIFY_DEVICE double intrinsify_generic_normcdf(double __x) { return intrinsify_normcdf(__x); }
template <class _XType>
INTRINSIFY_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_normcdf(_XType __x) { return intrinsify_normcdf(static_cast<double>(__x)); }
INTRINSIFY_DEVICE float intrinsify_generic_normcdfinv(float __x) { return intrinsify_normcdfinvf(__x); }
INTRINSIFY_DEVICE double intrinsify_generic_normcdfinv(double __x) { return intrinsify_normcdfinv(__x); }
template <class _XType>
INTRINSIFY_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_normcdfinv(_XType __x) { return intrinsify_normcdfinv(static_cast<double>(__x)); }
INTRINSIFY_DEVICE float intrinsify_generic_cyl_bessel_i0(float __x) { return intrinsify_cyl_bessel_i0f(__x); }
INTRINSIFY_DEVICE double intrinsify_generic_cyl_bessel_i0(double __x) { return intrinsify_cyl_bessel_i0(__x); }
template <class _XType>
INTRINSIFY_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_cyl_bessel_i0(_XType __x) { return intrinsify_cyl_bessel_i0(static_cast<double>(__x)); }
INTRINSIFY_DEVICE float intrinsify_generic_cyl_bessel_i1(float __x) { return intrinsify_cyl_bessel_i1f(__x); }
INTRINSIFY_DEVICE double intrinsify_generic_cyl_bessel_i1(double __x) { return intrinsify_cyl_bessel_i1(__x); }
template <class _XType>
INTRINSIFY_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_cyl_bessel_i1(_XType __x) { return intrinsify_cyl_bessel_i1(static_cast<double>(__x)); }
INTRINSIFY_DEVICE float intrinsify_generic_j0(float __x) { return intrinsify_j0f(__x); }
INTRINSIFY_DEVICE double intrinsify_generic_j0(double __x) { return intrinsify_j0(__x); }
template <class _XType>
INTRINSIFY_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_j0(_XType __x) { return intrinsify_j0(static_cast<double>(__x)); }
INTRINSIFY_DEVICE float intrinsify_generic_j1(float __x) { return intrinsify_j1f(__x); }
INTRINSIFY_DEVICE double intrinsify_generic_j1(double __x) { return intrinsify_j1(__x); }
template <class _XType>
INTRINSIFY_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_j1(_XType __x) { return intrinsify_j1(static_cast<double>(__x)); }
INTRINSIFY_DEVICE float intrinsify_generic_y0(float __x) { return intrinsify_y0f(__x); }
INTRINSIFY_DEVICE double intrinsify_generic_y0(double __x) { return intrinsify_y0(__x); }
template <class _XType>
INTRINSIFY_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_y0(_XType __x) { return intrinsify_y0(static_cast<double>(__x)); }
INTRINSIFY_DEVICE float intrinsify_generic_y1(float __x) { return intrinsify_y1f(__x); }
INTRINSIFY_DEVICE double intrinsify_generic_y1(double __x) { return intrinsify_y1(__x); }
template <class _XType>
INTRINSIFY_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_y1(_XType __x) { return intrinsify_y1(static_cast<double>(__x)); }
INTRINSIFY_DEVICE float intrinsify_generic_jn(int __n, float __x) { return intrinsify_jnf(__n, __x); }
INTRINSIFY_DEVICE double intrinsify_generic_jn(int __n, double __x) { return intrinsify_jn(__n, __x); }
template <class _XType>
INTRINSIFY_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_jn(int __n, _XType __x) { return intrinsify_jn(__n, static_cast<double>(__x)); }
INTRINSIFY_DEVICE float intrinsify_generic_yn(int __n, float __x) { return intrinsify_ynf(__n, __x); }
INTRINSIFY_DEVICE double intrinsify_generic_yn(int __n, double __x) { return intrinsify_yn(__n, __x); }
template <class _XType>
INTRINSIFY_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_yn(int __n, _XType __x) { return intrinsify_yn(__n, static_cast<double>(__x)); }
INTRINSIFY_DEVICE float intrinsify_generic_sinpi(float __x) { return intrinsify_sinpif(__x); }
INTRINSIFY_DEVICE double intrinsify_generic_sinpi(double __x) { return intrinsify_sinpi(__x); }
template <class _XType>
INTRINSIFY_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_sinpi(_XType __x) { return intrinsify_sinpi(static_cast<double>(__x)); }
INTRINSIFY_DEVICE float intrinsify_generic_cospi(float __x) { return intrinsify_cospif(__x); }
INTRINSIFY_DEVICE double intrinsify_generic_cospi(double __x) { return intrinsify_cospi(__x); }
template <class _XType>
INTRINSIFY_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, double>::__type intrinsify_generic_cospi(_XType __x) { return intrinsify_cospi(static_cast<double>(__x)); }
INTRINSIFY_DEVICE void intrinsify_generic_sincos(float __x, float *__sine, float *__cosine) { return intrinsify_sincosf(__x, __sine, __cosine); }
INTRINSIFY_DEVICE void intrinsify_generic_sincos(double __x, double *__sine, double *__cosine) { return intrinsify_sincos(__x, __sine, __cosine); }
template <class _XType>
INTRINSIFY_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, void>::__type intrinsify_generic_sincos(_XType __x, double *__sine, double *__cosine) { return intrinsify_sincos(static_cast<double>(__x), __sine, __cosine); }
INTRINSIFY_DEVICE void intrinsify_generic_sincospi(float __x, float *__sine, float *__cosine) { return intrinsify_sincospif(__x, __sine, __cosine); }
INTRINSIFY_DEVICE void intrinsify_generic_sincospi(double __x, double *__sine, double *__cosine) { return intrinsify_sincospi(__x, __sine, __cosine); }
template <class _XType>
INTRINSIFY_DEVICE typename intrinsify_promotion::_EnableIf<intrinsify_promotion::_Promotes<_XType>::__value, void>::__type intrinsify_generic_sincospi(_XType __x, double *__sine, double *__cosine) { return intrinsify_sincospi(static_cast<double>(__x), __sine, __cosine); }

#include "glue.h"
#if defined(INTRINSIFY_NVPTX)
#include "math_nvptx.h"
#elif defined(INTRINSIFY_AMDGCN)
#include "special.h"
#include "math_amdgcn.h"
#else
#include "special.h"
#include "math_spirv.h"
#endif
#endif // INTRINSIFY_DEVICE

} // extern "C++"

#pragma pop_macro("__DEVICE__")
#pragma pop_macro("__device__")
#pragma pop_macro("a")
#pragma pop_macro("addr")
#pragma pop_macro("b")
#pragma pop_macro("beg")
#pragma pop_macro("c")
#pragma pop_macro("cyl_bessel_i0")
#pragma pop_macro("cyl_bessel_i1")
#pragma pop_macro("detail")
#pragma pop_macro("device")
#pragma pop_macro("erfcinv")
#pragma pop_macro("erfcx")
#pragma pop_macro("erfinv")
#pragma pop_macro("host")
#pragma pop_macro("j0")
#pragma pop_macro("j1")
#pragma pop_macro("jn")
#pragma pop_macro("modf")
#pragma pop_macro("norm")
#pragma pop_macro("norm3d")
#pragma pop_macro("norm4d")
#pragma pop_macro("normcdf")
#pragma pop_macro("normcdfinv")
#pragma pop_macro("pure")
#pragma pop_macro("rcbrt")
#pragma pop_macro("remquo")
#pragma pop_macro("rhypot")
#pragma pop_macro("rnorm")
#pragma pop_macro("rnorm3d")
#pragma pop_macro("rnorm4d")
#pragma pop_macro("s")
#pragma pop_macro("sincos")
#pragma pop_macro("sincospi")
#pragma pop_macro("size")
#pragma pop_macro("y0")
#pragma pop_macro("y1")
#pragma pop_macro("yn")

#endif
