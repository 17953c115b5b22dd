// Generated from rules/ by the build target `generate`. Do not edit.
// clang-format off
//
// Declares the builtins of every target, so that hipify-clang can parse rewritten code as CUDA.
#pragma once
#pragma GCC system_header

#if !__has_builtin(__builtin_fmaxf)
template <int...> __attribute__((device)) float __builtin_fmaxf(float, float);
#endif
#if !__has_builtin(__nv_fmaxf)
template <int...> __attribute__((device)) float __nv_fmaxf(float, float);
#endif
#if !__has_builtin(__spirv_ocl_fmax)
template <int...> __attribute__((device)) float __spirv_ocl_fmax(float, float);
#endif
#if !__has_builtin(__builtin_fmax)
template <int...> __attribute__((device)) double __builtin_fmax(double, double);
#endif
#if !__has_builtin(__nv_fmax)
template <int...> __attribute__((device)) double __nv_fmax(double, double);
#endif
#if !__has_builtin(__spirv_ocl_fmax)
template <int...> __attribute__((device)) double __spirv_ocl_fmax(double, double);
#endif
#if !__has_builtin(__builtin_fminf)
template <int...> __attribute__((device)) float __builtin_fminf(float, float);
#endif
#if !__has_builtin(__nv_fminf)
template <int...> __attribute__((device)) float __nv_fminf(float, float);
#endif
#if !__has_builtin(__spirv_ocl_fmin)
template <int...> __attribute__((device)) float __spirv_ocl_fmin(float, float);
#endif
#if !__has_builtin(__builtin_fmin)
template <int...> __attribute__((device)) double __builtin_fmin(double, double);
#endif
#if !__has_builtin(__nv_fmin)
template <int...> __attribute__((device)) double __nv_fmin(double, double);
#endif
#if !__has_builtin(__spirv_ocl_fmin)
template <int...> __attribute__((device)) double __spirv_ocl_fmin(double, double);
#endif
#if !__has_builtin(__builtin_copysignf)
template <int...> __attribute__((device)) float __builtin_copysignf(float, float);
#endif
#if !__has_builtin(__nv_copysignf)
template <int...> __attribute__((device)) float __nv_copysignf(float, float);
#endif
#if !__has_builtin(__spirv_ocl_copysign)
template <int...> __attribute__((device)) float __spirv_ocl_copysign(float, float);
#endif
#if !__has_builtin(__builtin_copysign)
template <int...> __attribute__((device)) double __builtin_copysign(double, double);
#endif
#if !__has_builtin(__nv_copysign)
template <int...> __attribute__((device)) double __nv_copysign(double, double);
#endif
#if !__has_builtin(__spirv_ocl_copysign)
template <int...> __attribute__((device)) double __spirv_ocl_copysign(double, double);
#endif
#if !__has_builtin(__builtin_fabsf)
template <int...> __attribute__((device)) float __builtin_fabsf(float);
#endif
#if !__has_builtin(__nv_fabsf)
template <int...> __attribute__((device)) float __nv_fabsf(float);
#endif
#if !__has_builtin(__spirv_ocl_fabs)
template <int...> __attribute__((device)) float __spirv_ocl_fabs(float);
#endif
#if !__has_builtin(__builtin_fabs)
template <int...> __attribute__((device)) double __builtin_fabs(double);
#endif
#if !__has_builtin(__nv_fabs)
template <int...> __attribute__((device)) double __nv_fabs(double);
#endif
#if !__has_builtin(__spirv_ocl_fabs)
template <int...> __attribute__((device)) double __spirv_ocl_fabs(double);
#endif
#if !__has_builtin(__ocml_fdim_f32)
template <int...> __attribute__((device)) float __ocml_fdim_f32(float, float);
#endif
#if !__has_builtin(__nv_fdimf)
template <int...> __attribute__((device)) float __nv_fdimf(float, float);
#endif
#if !__has_builtin(__spirv_ocl_fdim)
template <int...> __attribute__((device)) float __spirv_ocl_fdim(float, float);
#endif
#if !__has_builtin(__ocml_fdim_f64)
template <int...> __attribute__((device)) double __ocml_fdim_f64(double, double);
#endif
#if !__has_builtin(__nv_fdim)
template <int...> __attribute__((device)) double __nv_fdim(double, double);
#endif
#if !__has_builtin(__spirv_ocl_fdim)
template <int...> __attribute__((device)) double __spirv_ocl_fdim(double, double);
#endif
#if !__has_builtin(__builtin_fmaf)
template <int...> __attribute__((device)) float __builtin_fmaf(float, float, float);
#endif
#if !__has_builtin(__nv_fmaf)
template <int...> __attribute__((device)) float __nv_fmaf(float, float, float);
#endif
#if !__has_builtin(__spirv_ocl_fma)
template <int...> __attribute__((device)) float __spirv_ocl_fma(float, float, float);
#endif
#if !__has_builtin(__builtin_fma)
template <int...> __attribute__((device)) double __builtin_fma(double, double, double);
#endif
#if !__has_builtin(__nv_fma)
template <int...> __attribute__((device)) double __nv_fma(double, double, double);
#endif
#if !__has_builtin(__spirv_ocl_fma)
template <int...> __attribute__((device)) double __spirv_ocl_fma(double, double, double);
#endif
#if !__has_builtin(__builtin_expf)
template <int...> __attribute__((device)) float __builtin_expf(float);
#endif
#if !__has_builtin(__nv_expf)
template <int...> __attribute__((device)) float __nv_expf(float);
#endif
#if !__has_builtin(__spirv_ocl_exp)
template <int...> __attribute__((device)) float __spirv_ocl_exp(float);
#endif
#if !__has_builtin(__builtin_exp2f)
template <int...> __attribute__((device)) float __builtin_exp2f(float);
#endif
#if !__has_builtin(__nv_exp2f)
template <int...> __attribute__((device)) float __nv_exp2f(float);
#endif
#if !__has_builtin(__spirv_ocl_exp2)
template <int...> __attribute__((device)) float __spirv_ocl_exp2(float);
#endif
#if !__has_builtin(__builtin_log2f)
template <int...> __attribute__((device)) float __builtin_log2f(float);
#endif
#if !__has_builtin(__nv_log2f)
template <int...> __attribute__((device)) float __nv_log2f(float);
#endif
#if !__has_builtin(__spirv_ocl_log2)
template <int...> __attribute__((device)) float __spirv_ocl_log2(float);
#endif
#if !__has_builtin(__ocml_exp_f64)
template <int...> __attribute__((device)) double __ocml_exp_f64(double);
#endif
#if !__has_builtin(__nv_exp)
template <int...> __attribute__((device)) double __nv_exp(double);
#endif
#if !__has_builtin(__spirv_ocl_exp)
template <int...> __attribute__((device)) double __spirv_ocl_exp(double);
#endif
#if !__has_builtin(__ocml_exp2_f64)
template <int...> __attribute__((device)) double __ocml_exp2_f64(double);
#endif
#if !__has_builtin(__nv_exp2)
template <int...> __attribute__((device)) double __nv_exp2(double);
#endif
#if !__has_builtin(__spirv_ocl_exp2)
template <int...> __attribute__((device)) double __spirv_ocl_exp2(double);
#endif
#if !__has_builtin(__ocml_log2_f64)
template <int...> __attribute__((device)) double __ocml_log2_f64(double);
#endif
#if !__has_builtin(__nv_log2)
template <int...> __attribute__((device)) double __nv_log2(double);
#endif
#if !__has_builtin(__spirv_ocl_log2)
template <int...> __attribute__((device)) double __spirv_ocl_log2(double);
#endif
#if !__has_builtin(__builtin_exp10f)
template <int...> __attribute__((device)) float __builtin_exp10f(float);
#endif
#if !__has_builtin(__nv_exp10f)
template <int...> __attribute__((device)) float __nv_exp10f(float);
#endif
#if !__has_builtin(__spirv_ocl_exp10)
template <int...> __attribute__((device)) float __spirv_ocl_exp10(float);
#endif
#if !__has_builtin(__ocml_exp10_f64)
template <int...> __attribute__((device)) double __ocml_exp10_f64(double);
#endif
#if !__has_builtin(__nv_exp10)
template <int...> __attribute__((device)) double __nv_exp10(double);
#endif
#if !__has_builtin(__spirv_ocl_exp10)
template <int...> __attribute__((device)) double __spirv_ocl_exp10(double);
#endif
#if !__has_builtin(__ocml_log_f32)
template <int...> __attribute__((device)) float __ocml_log_f32(float);
#endif
#if !__has_builtin(__nv_logf)
template <int...> __attribute__((device)) float __nv_logf(float);
#endif
#if !__has_builtin(__spirv_ocl_log)
template <int...> __attribute__((device)) float __spirv_ocl_log(float);
#endif
#if !__has_builtin(__ocml_log_f64)
template <int...> __attribute__((device)) double __ocml_log_f64(double);
#endif
#if !__has_builtin(__nv_log)
template <int...> __attribute__((device)) double __nv_log(double);
#endif
#if !__has_builtin(__spirv_ocl_log)
template <int...> __attribute__((device)) double __spirv_ocl_log(double);
#endif
#if !__has_builtin(__ocml_log10_f32)
template <int...> __attribute__((device)) float __ocml_log10_f32(float);
#endif
#if !__has_builtin(__nv_log10f)
template <int...> __attribute__((device)) float __nv_log10f(float);
#endif
#if !__has_builtin(__spirv_ocl_log10)
template <int...> __attribute__((device)) float __spirv_ocl_log10(float);
#endif
#if !__has_builtin(__ocml_log10_f64)
template <int...> __attribute__((device)) double __ocml_log10_f64(double);
#endif
#if !__has_builtin(__nv_log10)
template <int...> __attribute__((device)) double __nv_log10(double);
#endif
#if !__has_builtin(__spirv_ocl_log10)
template <int...> __attribute__((device)) double __spirv_ocl_log10(double);
#endif
#if !__has_builtin(__ocml_cbrt_f32)
template <int...> __attribute__((device)) float __ocml_cbrt_f32(float);
#endif
#if !__has_builtin(__nv_cbrtf)
template <int...> __attribute__((device)) float __nv_cbrtf(float);
#endif
#if !__has_builtin(__spirv_ocl_cbrt)
template <int...> __attribute__((device)) float __spirv_ocl_cbrt(float);
#endif
#if !__has_builtin(__ocml_cbrt_f64)
template <int...> __attribute__((device)) double __ocml_cbrt_f64(double);
#endif
#if !__has_builtin(__nv_cbrt)
template <int...> __attribute__((device)) double __nv_cbrt(double);
#endif
#if !__has_builtin(__spirv_ocl_cbrt)
template <int...> __attribute__((device)) double __spirv_ocl_cbrt(double);
#endif
#if !__has_builtin(__ocml_log1p_f32)
template <int...> __attribute__((device)) float __ocml_log1p_f32(float);
#endif
#if !__has_builtin(__nv_log1pf)
template <int...> __attribute__((device)) float __nv_log1pf(float);
#endif
#if !__has_builtin(__spirv_ocl_log1p)
template <int...> __attribute__((device)) float __spirv_ocl_log1p(float);
#endif
#if !__has_builtin(__nv_log1p)
template <int...> __attribute__((device)) double __nv_log1p(double);
#endif
#if !__has_builtin(__spirv_ocl_log1p)
template <int...> __attribute__((device)) double __spirv_ocl_log1p(double);
#endif
#if !__has_builtin(__nv_expm1f)
template <int...> __attribute__((device)) float __nv_expm1f(float);
#endif
#if !__has_builtin(__spirv_ocl_expm1)
template <int...> __attribute__((device)) float __spirv_ocl_expm1(float);
#endif
#if !__has_builtin(__nv_expm1)
template <int...> __attribute__((device)) double __nv_expm1(double);
#endif
#if !__has_builtin(__spirv_ocl_expm1)
template <int...> __attribute__((device)) double __spirv_ocl_expm1(double);
#endif
#if !__has_builtin(__ocml_pow_f32)
template <int...> __attribute__((device)) float __ocml_pow_f32(float, float);
#endif
#if !__has_builtin(__nv_powf)
template <int...> __attribute__((device)) float __nv_powf(float, float);
#endif
#if !__has_builtin(__spirv_ocl_pow)
template <int...> __attribute__((device)) float __spirv_ocl_pow(float, float);
#endif
#if !__has_builtin(__ocml_pow_f64)
template <int...> __attribute__((device)) double __ocml_pow_f64(double, double);
#endif
#if !__has_builtin(__nv_pow)
template <int...> __attribute__((device)) double __nv_pow(double, double);
#endif
#if !__has_builtin(__spirv_ocl_pow)
template <int...> __attribute__((device)) double __spirv_ocl_pow(double, double);
#endif
#if !__has_builtin(__ocml_pown_f32)
template <int...> __attribute__((device)) float __ocml_pown_f32(float, int);
#endif
#if !__has_builtin(__spirv_ocl_pown)
template <int...> __attribute__((device)) float __spirv_ocl_pown(float, int);
#endif
#if !__has_builtin(__builtin_sqrtf)
template <int...> __attribute__((device)) float __builtin_sqrtf(float);
#endif
#if !__has_builtin(__builtin_sqrtf)
template <int...> __attribute__((device)) float __builtin_sqrtf(float);
#endif
#if !__has_builtin(__spirv_ocl_sqrt)
template <int...> __attribute__((device)) float __spirv_ocl_sqrt(float);
#endif
#if !__has_builtin(__builtin_sqrt)
template <int...> __attribute__((device)) double __builtin_sqrt(double);
#endif
#if !__has_builtin(__builtin_sqrt)
template <int...> __attribute__((device)) double __builtin_sqrt(double);
#endif
#if !__has_builtin(__spirv_ocl_sqrt)
template <int...> __attribute__((device)) double __spirv_ocl_sqrt(double);
#endif
#if !__has_builtin(__ocml_rsqrt_f32)
template <int...> __attribute__((device)) float __ocml_rsqrt_f32(float);
#endif
#if !__has_builtin(__nv_rsqrtf)
template <int...> __attribute__((device)) float __nv_rsqrtf(float);
#endif
#if !__has_builtin(__spirv_ocl_rsqrt)
template <int...> __attribute__((device)) float __spirv_ocl_rsqrt(float);
#endif
#if !__has_builtin(__ocml_rsqrt_f64)
template <int...> __attribute__((device)) double __ocml_rsqrt_f64(double);
#endif
#if !__has_builtin(__nv_rsqrt)
template <int...> __attribute__((device)) double __nv_rsqrt(double);
#endif
#if !__has_builtin(__spirv_ocl_rsqrt)
template <int...> __attribute__((device)) double __spirv_ocl_rsqrt(double);
#endif
#if !__has_builtin(__ocml_rcbrt_f32)
template <int...> __attribute__((device)) float __ocml_rcbrt_f32(float);
#endif
#if !__has_builtin(__nv_rcbrtf)
template <int...> __attribute__((device)) float __nv_rcbrtf(float);
#endif
#if !__has_builtin(__ocml_rcbrt_f64)
template <int...> __attribute__((device)) double __ocml_rcbrt_f64(double);
#endif
#if !__has_builtin(__nv_rcbrt)
template <int...> __attribute__((device)) double __nv_rcbrt(double);
#endif
#if !__has_builtin(__nv_fast_expf)
template <int...> __attribute__((device)) float __nv_fast_expf(float);
#endif
#if !__has_builtin(__spirv_ocl_exp)
template <int...> __attribute__((device)) float __spirv_ocl_exp(float);
#endif
#if !__has_builtin(__nv_fast_exp10f)
template <int...> __attribute__((device)) float __nv_fast_exp10f(float);
#endif
#if !__has_builtin(__spirv_ocl_exp10)
template <int...> __attribute__((device)) float __spirv_ocl_exp10(float);
#endif
#if !__has_builtin(__builtin_log2f)
template <int...> __attribute__((device)) float __builtin_log2f(float);
#endif
#if !__has_builtin(__nv_fast_log2f)
template <int...> __attribute__((device)) float __nv_fast_log2f(float);
#endif
#if !__has_builtin(__spirv_ocl_log2)
template <int...> __attribute__((device)) float __spirv_ocl_log2(float);
#endif
#if !__has_builtin(__nv_fast_logf)
template <int...> __attribute__((device)) float __nv_fast_logf(float);
#endif
#if !__has_builtin(__spirv_ocl_log)
template <int...> __attribute__((device)) float __spirv_ocl_log(float);
#endif
#if !__has_builtin(__nv_fast_log10f)
template <int...> __attribute__((device)) float __nv_fast_log10f(float);
#endif
#if !__has_builtin(__spirv_ocl_log10)
template <int...> __attribute__((device)) float __spirv_ocl_log10(float);
#endif
#if !__has_builtin(__nv_fast_powf)
template <int...> __attribute__((device)) float __nv_fast_powf(float, float);
#endif
#if !__has_builtin(__spirv_ocl_powr)
template <int...> __attribute__((device)) float __spirv_ocl_powr(float, float);
#endif
#if !__has_builtin(__ocml_native_sin_f32)
template <int...> __attribute__((device)) float __ocml_native_sin_f32(float);
#endif
#if !__has_builtin(__nv_fast_sinf)
template <int...> __attribute__((device)) float __nv_fast_sinf(float);
#endif
#if !__has_builtin(__spirv_ocl_sin)
template <int...> __attribute__((device)) float __spirv_ocl_sin(float);
#endif
#if !__has_builtin(__ocml_native_cos_f32)
template <int...> __attribute__((device)) float __ocml_native_cos_f32(float);
#endif
#if !__has_builtin(__nv_fast_cosf)
template <int...> __attribute__((device)) float __nv_fast_cosf(float);
#endif
#if !__has_builtin(__spirv_ocl_cos)
template <int...> __attribute__((device)) float __spirv_ocl_cos(float);
#endif
#if !__has_builtin(__nv_fast_sincosf)
template <int...> __attribute__((device)) void __nv_fast_sincosf(float, float *, float *);
#endif
#if !__has_builtin(__nv_fast_tanf)
template <int...> __attribute__((device)) float __nv_fast_tanf(float);
#endif
#if !__has_builtin(__spirv_ocl_tan)
template <int...> __attribute__((device)) float __spirv_ocl_tan(float);
#endif
#if !__has_builtin(__ocml_tanh_f32)
template <int...> __attribute__((device)) float __ocml_tanh_f32(float);
#endif
#if !__has_builtin(__nv_tanhf)
template <int...> __attribute__((device)) float __nv_tanhf(float);
#endif
#if !__has_builtin(__spirv_ocl_tanh)
template <int...> __attribute__((device)) float __spirv_ocl_tanh(float);
#endif
#if !__has_builtin(__nv_fast_fdividef)
template <int...> __attribute__((device)) float __nv_fast_fdividef(float, float);
#endif
#if !__has_builtin(__nv_saturatef)
template <int...> __attribute__((device)) float __nv_saturatef(float);
#endif
#if !__has_builtin(__nv_fadd_rn)
template <int...> __attribute__((device)) float __nv_fadd_rn(float, float);
#endif
#if !__has_builtin(__nv_fadd_rz)
template <int...> __attribute__((device)) float __nv_fadd_rz(float, float);
#endif
#if !__has_builtin(__nv_fadd_ru)
template <int...> __attribute__((device)) float __nv_fadd_ru(float, float);
#endif
#if !__has_builtin(__nv_fadd_rd)
template <int...> __attribute__((device)) float __nv_fadd_rd(float, float);
#endif
#if !__has_builtin(__nv_dadd_rn)
template <int...> __attribute__((device)) double __nv_dadd_rn(double, double);
#endif
#if !__has_builtin(__nv_dadd_rz)
template <int...> __attribute__((device)) double __nv_dadd_rz(double, double);
#endif
#if !__has_builtin(__nv_dadd_ru)
template <int...> __attribute__((device)) double __nv_dadd_ru(double, double);
#endif
#if !__has_builtin(__nv_dadd_rd)
template <int...> __attribute__((device)) double __nv_dadd_rd(double, double);
#endif
#if !__has_builtin(__nv_fmul_rn)
template <int...> __attribute__((device)) float __nv_fmul_rn(float, float);
#endif
#if !__has_builtin(__nv_fmul_rz)
template <int...> __attribute__((device)) float __nv_fmul_rz(float, float);
#endif
#if !__has_builtin(__nv_fmul_ru)
template <int...> __attribute__((device)) float __nv_fmul_ru(float, float);
#endif
#if !__has_builtin(__nv_fmul_rd)
template <int...> __attribute__((device)) float __nv_fmul_rd(float, float);
#endif
#if !__has_builtin(__nv_dmul_rn)
template <int...> __attribute__((device)) double __nv_dmul_rn(double, double);
#endif
#if !__has_builtin(__nv_dmul_rz)
template <int...> __attribute__((device)) double __nv_dmul_rz(double, double);
#endif
#if !__has_builtin(__nv_dmul_ru)
template <int...> __attribute__((device)) double __nv_dmul_ru(double, double);
#endif
#if !__has_builtin(__nv_dmul_rd)
template <int...> __attribute__((device)) double __nv_dmul_rd(double, double);
#endif
#if !__has_builtin(__nv_fdiv_rn)
template <int...> __attribute__((device)) float __nv_fdiv_rn(float, float);
#endif
#if !__has_builtin(__nv_fdiv_rz)
template <int...> __attribute__((device)) float __nv_fdiv_rz(float, float);
#endif
#if !__has_builtin(__nv_fdiv_ru)
template <int...> __attribute__((device)) float __nv_fdiv_ru(float, float);
#endif
#if !__has_builtin(__nv_fdiv_rd)
template <int...> __attribute__((device)) float __nv_fdiv_rd(float, float);
#endif
#if !__has_builtin(__nv_ddiv_rn)
template <int...> __attribute__((device)) double __nv_ddiv_rn(double, double);
#endif
#if !__has_builtin(__nv_ddiv_rz)
template <int...> __attribute__((device)) double __nv_ddiv_rz(double, double);
#endif
#if !__has_builtin(__nv_ddiv_ru)
template <int...> __attribute__((device)) double __nv_ddiv_ru(double, double);
#endif
#if !__has_builtin(__nv_ddiv_rd)
template <int...> __attribute__((device)) double __nv_ddiv_rd(double, double);
#endif
#if !__has_builtin(__nv_frcp_rn)
template <int...> __attribute__((device)) float __nv_frcp_rn(float);
#endif
#if !__has_builtin(__nv_frcp_rz)
template <int...> __attribute__((device)) float __nv_frcp_rz(float);
#endif
#if !__has_builtin(__nv_frcp_ru)
template <int...> __attribute__((device)) float __nv_frcp_ru(float);
#endif
#if !__has_builtin(__nv_frcp_rd)
template <int...> __attribute__((device)) float __nv_frcp_rd(float);
#endif
#if !__has_builtin(__nv_drcp_rn)
template <int...> __attribute__((device)) double __nv_drcp_rn(double);
#endif
#if !__has_builtin(__nv_drcp_rz)
template <int...> __attribute__((device)) double __nv_drcp_rz(double);
#endif
#if !__has_builtin(__nv_drcp_ru)
template <int...> __attribute__((device)) double __nv_drcp_ru(double);
#endif
#if !__has_builtin(__nv_drcp_rd)
template <int...> __attribute__((device)) double __nv_drcp_rd(double);
#endif
#if !__has_builtin(__nv_fsqrt_rn)
template <int...> __attribute__((device)) float __nv_fsqrt_rn(float);
#endif
#if !__has_builtin(__nv_fsqrt_rz)
template <int...> __attribute__((device)) float __nv_fsqrt_rz(float);
#endif
#if !__has_builtin(__nv_fsqrt_ru)
template <int...> __attribute__((device)) float __nv_fsqrt_ru(float);
#endif
#if !__has_builtin(__nv_fsqrt_rd)
template <int...> __attribute__((device)) float __nv_fsqrt_rd(float);
#endif
#if !__has_builtin(__nv_dsqrt_rn)
template <int...> __attribute__((device)) double __nv_dsqrt_rn(double);
#endif
#if !__has_builtin(__nv_dsqrt_rz)
template <int...> __attribute__((device)) double __nv_dsqrt_rz(double);
#endif
#if !__has_builtin(__nv_dsqrt_ru)
template <int...> __attribute__((device)) double __nv_dsqrt_ru(double);
#endif
#if !__has_builtin(__nv_dsqrt_rd)
template <int...> __attribute__((device)) double __nv_dsqrt_rd(double);
#endif
#if !__has_builtin(__nv_frsqrt_rn)
template <int...> __attribute__((device)) float __nv_frsqrt_rn(float);
#endif
#if !__has_builtin(__nv_fmaf_rn)
template <int...> __attribute__((device)) float __nv_fmaf_rn(float, float, float);
#endif
#if !__has_builtin(__nv_fmaf_rz)
template <int...> __attribute__((device)) float __nv_fmaf_rz(float, float, float);
#endif
#if !__has_builtin(__nv_fmaf_ru)
template <int...> __attribute__((device)) float __nv_fmaf_ru(float, float, float);
#endif
#if !__has_builtin(__nv_fmaf_rd)
template <int...> __attribute__((device)) float __nv_fmaf_rd(float, float, float);
#endif
#if !__has_builtin(__nv_fma_rn)
template <int...> __attribute__((device)) double __nv_fma_rn(double, double, double);
#endif
#if !__has_builtin(__nv_fma_rz)
template <int...> __attribute__((device)) double __nv_fma_rz(double, double, double);
#endif
#if !__has_builtin(__nv_fma_ru)
template <int...> __attribute__((device)) double __nv_fma_ru(double, double, double);
#endif
#if !__has_builtin(__nv_fma_rd)
template <int...> __attribute__((device)) double __nv_fma_rd(double, double, double);
#endif
#if !__has_builtin(__nv_fmaf_ieee_rn)
template <int...> __attribute__((device)) float __nv_fmaf_ieee_rn(float, float, float);
#endif
#if !__has_builtin(__nv_fmaf_ieee_rz)
template <int...> __attribute__((device)) float __nv_fmaf_ieee_rz(float, float, float);
#endif
#if !__has_builtin(__nv_fmaf_ieee_ru)
template <int...> __attribute__((device)) float __nv_fmaf_ieee_ru(float, float, float);
#endif
#if !__has_builtin(__nv_fmaf_ieee_rd)
template <int...> __attribute__((device)) float __nv_fmaf_ieee_rd(float, float, float);
#endif
#if !__has_builtin(__nv_int2float_rn)
template <int...> __attribute__((device)) float __nv_int2float_rn(int);
#endif
#if !__has_builtin(__nv_uint2float_rn)
template <int...> __attribute__((device)) float __nv_uint2float_rn(unsigned int);
#endif
#if !__has_builtin(__nv_ll2float_rn)
template <int...> __attribute__((device)) float __nv_ll2float_rn(long long);
#endif
#if !__has_builtin(__nv_ull2float_rn)
template <int...> __attribute__((device)) float __nv_ull2float_rn(unsigned long long);
#endif
#if !__has_builtin(__nv_ll2double_rn)
template <int...> __attribute__((device)) double __nv_ll2double_rn(long long);
#endif
#if !__has_builtin(__nv_ull2double_rn)
template <int...> __attribute__((device)) double __nv_ull2double_rn(unsigned long long);
#endif
#if !__has_builtin(__nv_int2float_rz)
template <int...> __attribute__((device)) float __nv_int2float_rz(int);
#endif
#if !__has_builtin(__nv_int2float_ru)
template <int...> __attribute__((device)) float __nv_int2float_ru(int);
#endif
#if !__has_builtin(__nv_int2float_rd)
template <int...> __attribute__((device)) float __nv_int2float_rd(int);
#endif
#if !__has_builtin(__nv_uint2float_rz)
template <int...> __attribute__((device)) float __nv_uint2float_rz(unsigned int);
#endif
#if !__has_builtin(__nv_uint2float_ru)
template <int...> __attribute__((device)) float __nv_uint2float_ru(unsigned int);
#endif
#if !__has_builtin(__nv_uint2float_rd)
template <int...> __attribute__((device)) float __nv_uint2float_rd(unsigned int);
#endif
#if !__has_builtin(__nv_ll2float_rz)
template <int...> __attribute__((device)) float __nv_ll2float_rz(long long);
#endif
#if !__has_builtin(__nv_ll2float_ru)
template <int...> __attribute__((device)) float __nv_ll2float_ru(long long);
#endif
#if !__has_builtin(__nv_ll2float_rd)
template <int...> __attribute__((device)) float __nv_ll2float_rd(long long);
#endif
#if !__has_builtin(__nv_ull2float_rz)
template <int...> __attribute__((device)) float __nv_ull2float_rz(unsigned long long);
#endif
#if !__has_builtin(__nv_ull2float_ru)
template <int...> __attribute__((device)) float __nv_ull2float_ru(unsigned long long);
#endif
#if !__has_builtin(__nv_ull2float_rd)
template <int...> __attribute__((device)) float __nv_ull2float_rd(unsigned long long);
#endif
#if !__has_builtin(__nv_ll2double_rz)
template <int...> __attribute__((device)) double __nv_ll2double_rz(long long);
#endif
#if !__has_builtin(__nv_ll2double_ru)
template <int...> __attribute__((device)) double __nv_ll2double_ru(long long);
#endif
#if !__has_builtin(__nv_ll2double_rd)
template <int...> __attribute__((device)) double __nv_ll2double_rd(long long);
#endif
#if !__has_builtin(__nv_ull2double_rz)
template <int...> __attribute__((device)) double __nv_ull2double_rz(unsigned long long);
#endif
#if !__has_builtin(__nv_ull2double_ru)
template <int...> __attribute__((device)) double __nv_ull2double_ru(unsigned long long);
#endif
#if !__has_builtin(__nv_ull2double_rd)
template <int...> __attribute__((device)) double __nv_ull2double_rd(unsigned long long);
#endif
#if !__has_builtin(__nv_int2double_rn)
template <int...> __attribute__((device)) double __nv_int2double_rn(int);
#endif
#if !__has_builtin(__nv_uint2double_rn)
template <int...> __attribute__((device)) double __nv_uint2double_rn(unsigned int);
#endif
#if !__has_builtin(__nv_double2float_rn)
template <int...> __attribute__((device)) float __nv_double2float_rn(double);
#endif
#if !__has_builtin(__nv_double2float_rz)
template <int...> __attribute__((device)) float __nv_double2float_rz(double);
#endif
#if !__has_builtin(__nv_double2float_ru)
template <int...> __attribute__((device)) float __nv_double2float_ru(double);
#endif
#if !__has_builtin(__nv_double2float_rd)
template <int...> __attribute__((device)) float __nv_double2float_rd(double);
#endif
#if !__has_builtin(__nv_float_as_int)
template <int...> __attribute__((device)) int __nv_float_as_int(float);
#endif
#if !__has_builtin(__nv_float_as_uint)
template <int...> __attribute__((device)) unsigned int __nv_float_as_uint(float);
#endif
#if !__has_builtin(__nv_int_as_float)
template <int...> __attribute__((device)) float __nv_int_as_float(int);
#endif
#if !__has_builtin(__nv_uint_as_float)
template <int...> __attribute__((device)) float __nv_uint_as_float(unsigned int);
#endif
#if !__has_builtin(__nv_double_as_longlong)
template <int...> __attribute__((device)) long long __nv_double_as_longlong(double);
#endif
#if !__has_builtin(__nv_longlong_as_double)
template <int...> __attribute__((device)) double __nv_longlong_as_double(long long);
#endif
#if !__has_builtin(__nv_double2hiint)
template <int...> __attribute__((device)) int __nv_double2hiint(double);
#endif
#if !__has_builtin(__nv_double2loint)
template <int...> __attribute__((device)) int __nv_double2loint(double);
#endif
#if !__has_builtin(__nv_hiloint2double)
template <int...> __attribute__((device)) double __nv_hiloint2double(int, int);
#endif
#if !__has_builtin(__builtin_labs)
template <int...> __attribute__((device)) long __builtin_labs(long);
#endif
#if !__has_builtin(__builtin_labs)
template <int...> __attribute__((device)) long __builtin_labs(long);
#endif
#if !__has_builtin(__builtin_labs)
template <int...> __attribute__((device)) long __builtin_labs(long);
#endif
#if !__has_builtin(__builtin_llabs)
template <int...> __attribute__((device)) long long __builtin_llabs(long long);
#endif
#if !__has_builtin(__builtin_llabs)
template <int...> __attribute__((device)) long long __builtin_llabs(long long);
#endif
#if !__has_builtin(__builtin_llabs)
template <int...> __attribute__((device)) long long __builtin_llabs(long long);
#endif
#if !__has_builtin(__nv_umin)
template <int...> __attribute__((device)) unsigned int __nv_umin(unsigned int, unsigned int);
#endif
#if !__has_builtin(__nv_umax)
template <int...> __attribute__((device)) unsigned int __nv_umax(unsigned int, unsigned int);
#endif
#if !__has_builtin(__nv_llmin)
template <int...> __attribute__((device)) long long __nv_llmin(long long, long long);
#endif
#if !__has_builtin(__nv_llmax)
template <int...> __attribute__((device)) long long __nv_llmax(long long, long long);
#endif
#if !__has_builtin(__nv_ullmin)
template <int...> __attribute__((device)) unsigned long long __nv_ullmin(unsigned long long, unsigned long long);
#endif
#if !__has_builtin(__nv_ullmax)
template <int...> __attribute__((device)) unsigned long long __nv_ullmax(unsigned long long, unsigned long long);
#endif
#if !__has_builtin(__builtin_popcount)
template <int...> __attribute__((device)) int __builtin_popcount(unsigned int);
#endif
#if !__has_builtin(__nv_popc)
template <int...> __attribute__((device)) int __nv_popc(unsigned int);
#endif
#if !__has_builtin(__builtin_popcount)
template <int...> __attribute__((device)) int __builtin_popcount(unsigned int);
#endif
#if !__has_builtin(__builtin_popcountll)
template <int...> __attribute__((device)) int __builtin_popcountll(unsigned long long);
#endif
#if !__has_builtin(__nv_popcll)
template <int...> __attribute__((device)) int __nv_popcll(unsigned long long);
#endif
#if !__has_builtin(__builtin_popcountll)
template <int...> __attribute__((device)) int __builtin_popcountll(unsigned long long);
#endif
#if !__has_builtin(__nv_clz)
template <int...> __attribute__((device)) int __nv_clz(int);
#endif
#if !__has_builtin(__nv_clzll)
template <int...> __attribute__((device)) int __nv_clzll(long long);
#endif
#if !__has_builtin(__builtin_ffs)
template <int...> __attribute__((device)) int __builtin_ffs(int);
#endif
#if !__has_builtin(__nv_ffs)
template <int...> __attribute__((device)) int __nv_ffs(int);
#endif
#if !__has_builtin(__builtin_ffs)
template <int...> __attribute__((device)) int __builtin_ffs(int);
#endif
#if !__has_builtin(__builtin_ffsll)
template <int...> __attribute__((device)) int __builtin_ffsll(long long);
#endif
#if !__has_builtin(__nv_ffsll)
template <int...> __attribute__((device)) int __nv_ffsll(long long);
#endif
#if !__has_builtin(__builtin_ffsll)
template <int...> __attribute__((device)) int __builtin_ffsll(long long);
#endif
#if !__has_builtin(__nv_mul24)
template <int...> __attribute__((device)) int __nv_mul24(int, int);
#endif
#if !__has_builtin(__nv_umul24)
template <int...> __attribute__((device)) unsigned int __nv_umul24(unsigned int, unsigned int);
#endif
#if !__has_builtin(__nv_mulhi)
template <int...> __attribute__((device)) int __nv_mulhi(int, int);
#endif
#if !__has_builtin(__nv_umulhi)
template <int...> __attribute__((device)) unsigned int __nv_umulhi(unsigned int, unsigned int);
#endif
#if !__has_builtin(__nv_mul64hi)
template <int...> __attribute__((device)) long long __nv_mul64hi(long long, long long);
#endif
#if !__has_builtin(__nv_umul64hi)
template <int...> __attribute__((device)) unsigned long long __nv_umul64hi(unsigned long long, unsigned long long);
#endif
#if !__has_builtin(__nv_rhadd)
template <int...> __attribute__((device)) int __nv_rhadd(int, int);
#endif
#if !__has_builtin(__nv_urhadd)
template <int...> __attribute__((device)) unsigned int __nv_urhadd(unsigned int, unsigned int);
#endif
#if !__has_builtin(__nvvm_activemask)
template <int...> __attribute__((device)) unsigned int __nvvm_activemask();
#endif
#if !__has_builtin(__ocml_hypot_f32)
template <int...> __attribute__((device)) float __ocml_hypot_f32(float, float);
#endif
#if !__has_builtin(__nv_hypotf)
template <int...> __attribute__((device)) float __nv_hypotf(float, float);
#endif
#if !__has_builtin(__spirv_ocl_hypot)
template <int...> __attribute__((device)) float __spirv_ocl_hypot(float, float);
#endif
#if !__has_builtin(__ocml_hypot_f64)
template <int...> __attribute__((device)) double __ocml_hypot_f64(double, double);
#endif
#if !__has_builtin(__nv_hypot)
template <int...> __attribute__((device)) double __nv_hypot(double, double);
#endif
#if !__has_builtin(__spirv_ocl_hypot)
template <int...> __attribute__((device)) double __spirv_ocl_hypot(double, double);
#endif
#if !__has_builtin(__ocml_rhypot_f32)
template <int...> __attribute__((device)) float __ocml_rhypot_f32(float, float);
#endif
#if !__has_builtin(__nv_rhypotf)
template <int...> __attribute__((device)) float __nv_rhypotf(float, float);
#endif
#if !__has_builtin(__ocml_rhypot_f64)
template <int...> __attribute__((device)) double __ocml_rhypot_f64(double, double);
#endif
#if !__has_builtin(__nv_rhypot)
template <int...> __attribute__((device)) double __nv_rhypot(double, double);
#endif
#if !__has_builtin(__ocml_len3_f32)
template <int...> __attribute__((device)) float __ocml_len3_f32(float, float, float);
#endif
#if !__has_builtin(__nv_norm3df)
template <int...> __attribute__((device)) float __nv_norm3df(float, float, float);
#endif
#if !__has_builtin(__ocml_len3_f64)
template <int...> __attribute__((device)) double __ocml_len3_f64(double, double, double);
#endif
#if !__has_builtin(__nv_norm3d)
template <int...> __attribute__((device)) double __nv_norm3d(double, double, double);
#endif
#if !__has_builtin(__ocml_rlen3_f32)
template <int...> __attribute__((device)) float __ocml_rlen3_f32(float, float, float);
#endif
#if !__has_builtin(__nv_rnorm3df)
template <int...> __attribute__((device)) float __nv_rnorm3df(float, float, float);
#endif
#if !__has_builtin(__ocml_rlen3_f64)
template <int...> __attribute__((device)) double __ocml_rlen3_f64(double, double, double);
#endif
#if !__has_builtin(__nv_rnorm3d)
template <int...> __attribute__((device)) double __nv_rnorm3d(double, double, double);
#endif
#if !__has_builtin(__ocml_len4_f32)
template <int...> __attribute__((device)) float __ocml_len4_f32(float, float, float, float);
#endif
#if !__has_builtin(__nv_norm4df)
template <int...> __attribute__((device)) float __nv_norm4df(float, float, float, float);
#endif
#if !__has_builtin(__ocml_len4_f64)
template <int...> __attribute__((device)) double __ocml_len4_f64(double, double, double, double);
#endif
#if !__has_builtin(__nv_norm4d)
template <int...> __attribute__((device)) double __nv_norm4d(double, double, double, double);
#endif
#if !__has_builtin(__ocml_rlen4_f32)
template <int...> __attribute__((device)) float __ocml_rlen4_f32(float, float, float, float);
#endif
#if !__has_builtin(__nv_rnorm4df)
template <int...> __attribute__((device)) float __nv_rnorm4df(float, float, float, float);
#endif
#if !__has_builtin(__ocml_rlen4_f64)
template <int...> __attribute__((device)) double __ocml_rlen4_f64(double, double, double, double);
#endif
#if !__has_builtin(__nv_rnorm4d)
template <int...> __attribute__((device)) double __nv_rnorm4d(double, double, double, double);
#endif
#if !__has_builtin(__nv_normf)
template <int...> __attribute__((device)) float __nv_normf(int, const float *);
#endif
#if !__has_builtin(__nv_norm)
template <int...> __attribute__((device)) double __nv_norm(int, const double *);
#endif
#if !__has_builtin(__nv_rnormf)
template <int...> __attribute__((device)) float __nv_rnormf(int, const float *);
#endif
#if !__has_builtin(__nv_rnorm)
template <int...> __attribute__((device)) double __nv_rnorm(int, const double *);
#endif
#if !__has_builtin(__builtin_ldexpf)
template <int...> __attribute__((device)) float __builtin_ldexpf(float, int);
#endif
#if !__has_builtin(__nv_ldexpf)
template <int...> __attribute__((device)) float __nv_ldexpf(float, int);
#endif
#if !__has_builtin(__spirv_ocl_ldexp)
template <int...> __attribute__((device)) float __spirv_ocl_ldexp(float, int);
#endif
#if !__has_builtin(__builtin_ldexp)
template <int...> __attribute__((device)) double __builtin_ldexp(double, int);
#endif
#if !__has_builtin(__nv_ldexp)
template <int...> __attribute__((device)) double __nv_ldexp(double, int);
#endif
#if !__has_builtin(__spirv_ocl_ldexp)
template <int...> __attribute__((device)) double __spirv_ocl_ldexp(double, int);
#endif
#if !__has_builtin(__builtin_ldexpf)
template <int...> __attribute__((device)) float __builtin_ldexpf(float, int);
#endif
#if !__has_builtin(__nv_scalbnf)
template <int...> __attribute__((device)) float __nv_scalbnf(float, int);
#endif
#if !__has_builtin(__spirv_ocl_ldexp)
template <int...> __attribute__((device)) float __spirv_ocl_ldexp(float, int);
#endif
#if !__has_builtin(__builtin_ldexp)
template <int...> __attribute__((device)) double __builtin_ldexp(double, int);
#endif
#if !__has_builtin(__nv_scalbn)
template <int...> __attribute__((device)) double __nv_scalbn(double, int);
#endif
#if !__has_builtin(__spirv_ocl_ldexp)
template <int...> __attribute__((device)) double __spirv_ocl_ldexp(double, int);
#endif
#if !__has_builtin(__builtin_frexpf)
template <int...> __attribute__((device)) float __builtin_frexpf(float, int *);
#endif
#if !__has_builtin(__nv_frexpf)
template <int...> __attribute__((device)) float __nv_frexpf(float, int *);
#endif
#if !__has_builtin(__spirv_ocl_frexp)
template <int...> __attribute__((device)) float __spirv_ocl_frexp(float, int *);
#endif
#if !__has_builtin(__builtin_frexp)
template <int...> __attribute__((device)) double __builtin_frexp(double, int *);
#endif
#if !__has_builtin(__nv_frexp)
template <int...> __attribute__((device)) double __nv_frexp(double, int *);
#endif
#if !__has_builtin(__spirv_ocl_frexp)
template <int...> __attribute__((device)) double __spirv_ocl_frexp(double, int *);
#endif
#if !__has_builtin(__ocml_logb_f32)
template <int...> __attribute__((device)) float __ocml_logb_f32(float);
#endif
#if !__has_builtin(__nv_logbf)
template <int...> __attribute__((device)) float __nv_logbf(float);
#endif
#if !__has_builtin(__spirv_ocl_logb)
template <int...> __attribute__((device)) float __spirv_ocl_logb(float);
#endif
#if !__has_builtin(__ocml_logb_f64)
template <int...> __attribute__((device)) double __ocml_logb_f64(double);
#endif
#if !__has_builtin(__nv_logb)
template <int...> __attribute__((device)) double __nv_logb(double);
#endif
#if !__has_builtin(__spirv_ocl_logb)
template <int...> __attribute__((device)) double __spirv_ocl_logb(double);
#endif
#if !__has_builtin(__nv_ilogbf)
template <int...> __attribute__((device)) int __nv_ilogbf(float);
#endif
#if !__has_builtin(__nv_ilogb)
template <int...> __attribute__((device)) int __nv_ilogb(double);
#endif
#if !__has_builtin(__ocml_nextafter_f32)
template <int...> __attribute__((device)) float __ocml_nextafter_f32(float, float);
#endif
#if !__has_builtin(__nv_nextafterf)
template <int...> __attribute__((device)) float __nv_nextafterf(float, float);
#endif
#if !__has_builtin(__spirv_ocl_nextafter)
template <int...> __attribute__((device)) float __spirv_ocl_nextafter(float, float);
#endif
#if !__has_builtin(__ocml_nextafter_f64)
template <int...> __attribute__((device)) double __ocml_nextafter_f64(double, double);
#endif
#if !__has_builtin(__nv_nextafter)
template <int...> __attribute__((device)) double __nv_nextafter(double, double);
#endif
#if !__has_builtin(__spirv_ocl_nextafter)
template <int...> __attribute__((device)) double __spirv_ocl_nextafter(double, double);
#endif
#if !__has_builtin(__builtin_floorf)
template <int...> __attribute__((device)) float __builtin_floorf(float);
#endif
#if !__has_builtin(__nv_floorf)
template <int...> __attribute__((device)) float __nv_floorf(float);
#endif
#if !__has_builtin(__spirv_ocl_floor)
template <int...> __attribute__((device)) float __spirv_ocl_floor(float);
#endif
#if !__has_builtin(__builtin_floor)
template <int...> __attribute__((device)) double __builtin_floor(double);
#endif
#if !__has_builtin(__nv_floor)
template <int...> __attribute__((device)) double __nv_floor(double);
#endif
#if !__has_builtin(__spirv_ocl_floor)
template <int...> __attribute__((device)) double __spirv_ocl_floor(double);
#endif
#if !__has_builtin(__builtin_ceilf)
template <int...> __attribute__((device)) float __builtin_ceilf(float);
#endif
#if !__has_builtin(__nv_ceilf)
template <int...> __attribute__((device)) float __nv_ceilf(float);
#endif
#if !__has_builtin(__spirv_ocl_ceil)
template <int...> __attribute__((device)) float __spirv_ocl_ceil(float);
#endif
#if !__has_builtin(__builtin_ceil)
template <int...> __attribute__((device)) double __builtin_ceil(double);
#endif
#if !__has_builtin(__nv_ceil)
template <int...> __attribute__((device)) double __nv_ceil(double);
#endif
#if !__has_builtin(__spirv_ocl_ceil)
template <int...> __attribute__((device)) double __spirv_ocl_ceil(double);
#endif
#if !__has_builtin(__builtin_truncf)
template <int...> __attribute__((device)) float __builtin_truncf(float);
#endif
#if !__has_builtin(__nv_truncf)
template <int...> __attribute__((device)) float __nv_truncf(float);
#endif
#if !__has_builtin(__spirv_ocl_trunc)
template <int...> __attribute__((device)) float __spirv_ocl_trunc(float);
#endif
#if !__has_builtin(__builtin_trunc)
template <int...> __attribute__((device)) double __builtin_trunc(double);
#endif
#if !__has_builtin(__nv_trunc)
template <int...> __attribute__((device)) double __nv_trunc(double);
#endif
#if !__has_builtin(__spirv_ocl_trunc)
template <int...> __attribute__((device)) double __spirv_ocl_trunc(double);
#endif
#if !__has_builtin(__builtin_roundf)
template <int...> __attribute__((device)) float __builtin_roundf(float);
#endif
#if !__has_builtin(__nv_roundf)
template <int...> __attribute__((device)) float __nv_roundf(float);
#endif
#if !__has_builtin(__spirv_ocl_round)
template <int...> __attribute__((device)) float __spirv_ocl_round(float);
#endif
#if !__has_builtin(__builtin_round)
template <int...> __attribute__((device)) double __builtin_round(double);
#endif
#if !__has_builtin(__nv_round)
template <int...> __attribute__((device)) double __nv_round(double);
#endif
#if !__has_builtin(__spirv_ocl_round)
template <int...> __attribute__((device)) double __spirv_ocl_round(double);
#endif
#if !__has_builtin(__builtin_rintf)
template <int...> __attribute__((device)) float __builtin_rintf(float);
#endif
#if !__has_builtin(__builtin_rintf)
template <int...> __attribute__((device)) float __builtin_rintf(float);
#endif
#if !__has_builtin(__spirv_ocl_rint)
template <int...> __attribute__((device)) float __spirv_ocl_rint(float);
#endif
#if !__has_builtin(__builtin_rint)
template <int...> __attribute__((device)) double __builtin_rint(double);
#endif
#if !__has_builtin(__builtin_rint)
template <int...> __attribute__((device)) double __builtin_rint(double);
#endif
#if !__has_builtin(__spirv_ocl_rint)
template <int...> __attribute__((device)) double __spirv_ocl_rint(double);
#endif
#if !__has_builtin(__nv_llrintf)
template <int...> __attribute__((device)) long long __nv_llrintf(float);
#endif
#if !__has_builtin(__nv_llrint)
template <int...> __attribute__((device)) long long __nv_llrint(double);
#endif
#if !__has_builtin(__nv_llroundf)
template <int...> __attribute__((device)) long long __nv_llroundf(float);
#endif
#if !__has_builtin(__nv_llround)
template <int...> __attribute__((device)) long long __nv_llround(double);
#endif
#if !__has_builtin(__ocml_fmod_f32)
template <int...> __attribute__((device)) float __ocml_fmod_f32(float, float);
#endif
#if !__has_builtin(__nv_fmodf)
template <int...> __attribute__((device)) float __nv_fmodf(float, float);
#endif
#if !__has_builtin(__spirv_ocl_fmod)
template <int...> __attribute__((device)) float __spirv_ocl_fmod(float, float);
#endif
#if !__has_builtin(__ocml_fmod_f64)
template <int...> __attribute__((device)) double __ocml_fmod_f64(double, double);
#endif
#if !__has_builtin(__nv_fmod)
template <int...> __attribute__((device)) double __nv_fmod(double, double);
#endif
#if !__has_builtin(__spirv_ocl_fmod)
template <int...> __attribute__((device)) double __spirv_ocl_fmod(double, double);
#endif
#if !__has_builtin(__ocml_remainder_f32)
template <int...> __attribute__((device)) float __ocml_remainder_f32(float, float);
#endif
#if !__has_builtin(__nv_remainderf)
template <int...> __attribute__((device)) float __nv_remainderf(float, float);
#endif
#if !__has_builtin(__spirv_ocl_remainder)
template <int...> __attribute__((device)) float __spirv_ocl_remainder(float, float);
#endif
#if !__has_builtin(__ocml_remainder_f64)
template <int...> __attribute__((device)) double __ocml_remainder_f64(double, double);
#endif
#if !__has_builtin(__nv_remainder)
template <int...> __attribute__((device)) double __nv_remainder(double, double);
#endif
#if !__has_builtin(__spirv_ocl_remainder)
template <int...> __attribute__((device)) double __spirv_ocl_remainder(double, double);
#endif
#if !__has_builtin(__nv_remquof)
template <int...> __attribute__((device)) float __nv_remquof(float, float, int *);
#endif
#if !__has_builtin(__spirv_ocl_remquo)
template <int...> __attribute__((device)) float __spirv_ocl_remquo(float, float, int *);
#endif
#if !__has_builtin(__nv_remquo)
template <int...> __attribute__((device)) double __nv_remquo(double, double, int *);
#endif
#if !__has_builtin(__spirv_ocl_remquo)
template <int...> __attribute__((device)) double __spirv_ocl_remquo(double, double, int *);
#endif
#if !__has_builtin(__nv_modff)
template <int...> __attribute__((device)) float __nv_modff(float, float *);
#endif
#if !__has_builtin(__spirv_ocl_modf)
template <int...> __attribute__((device)) float __spirv_ocl_modf(float, float *);
#endif
#if !__has_builtin(__nv_modf)
template <int...> __attribute__((device)) double __nv_modf(double, double *);
#endif
#if !__has_builtin(__spirv_ocl_modf)
template <int...> __attribute__((device)) double __spirv_ocl_modf(double, double *);
#endif
#if !__has_builtin(__ocml_erf_f32)
template <int...> __attribute__((device)) float __ocml_erf_f32(float);
#endif
#if !__has_builtin(__nv_erff)
template <int...> __attribute__((device)) float __nv_erff(float);
#endif
#if !__has_builtin(__spirv_ocl_erf)
template <int...> __attribute__((device)) float __spirv_ocl_erf(float);
#endif
#if !__has_builtin(__ocml_erf_f64)
template <int...> __attribute__((device)) double __ocml_erf_f64(double);
#endif
#if !__has_builtin(__nv_erf)
template <int...> __attribute__((device)) double __nv_erf(double);
#endif
#if !__has_builtin(__spirv_ocl_erf)
template <int...> __attribute__((device)) double __spirv_ocl_erf(double);
#endif
#if !__has_builtin(__ocml_erfc_f32)
template <int...> __attribute__((device)) float __ocml_erfc_f32(float);
#endif
#if !__has_builtin(__nv_erfcf)
template <int...> __attribute__((device)) float __nv_erfcf(float);
#endif
#if !__has_builtin(__spirv_ocl_erfc)
template <int...> __attribute__((device)) float __spirv_ocl_erfc(float);
#endif
#if !__has_builtin(__ocml_erfc_f64)
template <int...> __attribute__((device)) double __ocml_erfc_f64(double);
#endif
#if !__has_builtin(__nv_erfc)
template <int...> __attribute__((device)) double __nv_erfc(double);
#endif
#if !__has_builtin(__spirv_ocl_erfc)
template <int...> __attribute__((device)) double __spirv_ocl_erfc(double);
#endif
#if !__has_builtin(__nv_tgammaf)
template <int...> __attribute__((device)) float __nv_tgammaf(float);
#endif
#if !__has_builtin(__spirv_ocl_tgamma)
template <int...> __attribute__((device)) float __spirv_ocl_tgamma(float);
#endif
#if !__has_builtin(__ocml_tgamma_f64)
template <int...> __attribute__((device)) double __ocml_tgamma_f64(double);
#endif
#if !__has_builtin(__nv_tgamma)
template <int...> __attribute__((device)) double __nv_tgamma(double);
#endif
#if !__has_builtin(__spirv_ocl_tgamma)
template <int...> __attribute__((device)) double __spirv_ocl_tgamma(double);
#endif
#if !__has_builtin(__ocml_lgamma_f32)
template <int...> __attribute__((device)) float __ocml_lgamma_f32(float);
#endif
#if !__has_builtin(__nv_lgammaf)
template <int...> __attribute__((device)) float __nv_lgammaf(float);
#endif
#if !__has_builtin(__spirv_ocl_lgamma)
template <int...> __attribute__((device)) float __spirv_ocl_lgamma(float);
#endif
#if !__has_builtin(__ocml_lgamma_f64)
template <int...> __attribute__((device)) double __ocml_lgamma_f64(double);
#endif
#if !__has_builtin(__nv_lgamma)
template <int...> __attribute__((device)) double __nv_lgamma(double);
#endif
#if !__has_builtin(__spirv_ocl_lgamma)
template <int...> __attribute__((device)) double __spirv_ocl_lgamma(double);
#endif
#if !__has_builtin(__ocml_erfinv_f32)
template <int...> __attribute__((device)) float __ocml_erfinv_f32(float);
#endif
#if !__has_builtin(__nv_erfinvf)
template <int...> __attribute__((device)) float __nv_erfinvf(float);
#endif
#if !__has_builtin(__ocml_erfinv_f64)
template <int...> __attribute__((device)) double __ocml_erfinv_f64(double);
#endif
#if !__has_builtin(__nv_erfinv)
template <int...> __attribute__((device)) double __nv_erfinv(double);
#endif
#if !__has_builtin(__ocml_erfcinv_f32)
template <int...> __attribute__((device)) float __ocml_erfcinv_f32(float);
#endif
#if !__has_builtin(__nv_erfcinvf)
template <int...> __attribute__((device)) float __nv_erfcinvf(float);
#endif
#if !__has_builtin(__ocml_erfcinv_f64)
template <int...> __attribute__((device)) double __ocml_erfcinv_f64(double);
#endif
#if !__has_builtin(__nv_erfcinv)
template <int...> __attribute__((device)) double __nv_erfcinv(double);
#endif
#if !__has_builtin(__ocml_erfcx_f32)
template <int...> __attribute__((device)) float __ocml_erfcx_f32(float);
#endif
#if !__has_builtin(__nv_erfcxf)
template <int...> __attribute__((device)) float __nv_erfcxf(float);
#endif
#if !__has_builtin(__ocml_erfcx_f64)
template <int...> __attribute__((device)) double __ocml_erfcx_f64(double);
#endif
#if !__has_builtin(__nv_erfcx)
template <int...> __attribute__((device)) double __nv_erfcx(double);
#endif
#if !__has_builtin(__ocml_ncdf_f32)
template <int...> __attribute__((device)) float __ocml_ncdf_f32(float);
#endif
#if !__has_builtin(__nv_normcdff)
template <int...> __attribute__((device)) float __nv_normcdff(float);
#endif
#if !__has_builtin(__ocml_ncdf_f64)
template <int...> __attribute__((device)) double __ocml_ncdf_f64(double);
#endif
#if !__has_builtin(__nv_normcdf)
template <int...> __attribute__((device)) double __nv_normcdf(double);
#endif
#if !__has_builtin(__ocml_ncdfinv_f32)
template <int...> __attribute__((device)) float __ocml_ncdfinv_f32(float);
#endif
#if !__has_builtin(__nv_normcdfinvf)
template <int...> __attribute__((device)) float __nv_normcdfinvf(float);
#endif
#if !__has_builtin(__ocml_ncdfinv_f64)
template <int...> __attribute__((device)) double __ocml_ncdfinv_f64(double);
#endif
#if !__has_builtin(__nv_normcdfinv)
template <int...> __attribute__((device)) double __nv_normcdfinv(double);
#endif
#if !__has_builtin(__ocml_i0_f32)
template <int...> __attribute__((device)) float __ocml_i0_f32(float);
#endif
#if !__has_builtin(__nv_cyl_bessel_i0f)
template <int...> __attribute__((device)) float __nv_cyl_bessel_i0f(float);
#endif
#if !__has_builtin(__ocml_i0_f64)
template <int...> __attribute__((device)) double __ocml_i0_f64(double);
#endif
#if !__has_builtin(__nv_cyl_bessel_i0)
template <int...> __attribute__((device)) double __nv_cyl_bessel_i0(double);
#endif
#if !__has_builtin(__ocml_i1_f32)
template <int...> __attribute__((device)) float __ocml_i1_f32(float);
#endif
#if !__has_builtin(__nv_cyl_bessel_i1f)
template <int...> __attribute__((device)) float __nv_cyl_bessel_i1f(float);
#endif
#if !__has_builtin(__nv_cyl_bessel_i1)
template <int...> __attribute__((device)) double __nv_cyl_bessel_i1(double);
#endif
#if !__has_builtin(__ocml_j0_f32)
template <int...> __attribute__((device)) float __ocml_j0_f32(float);
#endif
#if !__has_builtin(__nv_j0f)
template <int...> __attribute__((device)) float __nv_j0f(float);
#endif
#if !__has_builtin(__ocml_j0_f64)
template <int...> __attribute__((device)) double __ocml_j0_f64(double);
#endif
#if !__has_builtin(__nv_j0)
template <int...> __attribute__((device)) double __nv_j0(double);
#endif
#if !__has_builtin(__nv_j1f)
template <int...> __attribute__((device)) float __nv_j1f(float);
#endif
#if !__has_builtin(__nv_j1)
template <int...> __attribute__((device)) double __nv_j1(double);
#endif
#if !__has_builtin(__ocml_y0_f32)
template <int...> __attribute__((device)) float __ocml_y0_f32(float);
#endif
#if !__has_builtin(__nv_y0f)
template <int...> __attribute__((device)) float __nv_y0f(float);
#endif
#if !__has_builtin(__ocml_y0_f64)
template <int...> __attribute__((device)) double __ocml_y0_f64(double);
#endif
#if !__has_builtin(__nv_y0)
template <int...> __attribute__((device)) double __nv_y0(double);
#endif
#if !__has_builtin(__ocml_y1_f32)
template <int...> __attribute__((device)) float __ocml_y1_f32(float);
#endif
#if !__has_builtin(__nv_y1f)
template <int...> __attribute__((device)) float __nv_y1f(float);
#endif
#if !__has_builtin(__ocml_y1_f64)
template <int...> __attribute__((device)) double __ocml_y1_f64(double);
#endif
#if !__has_builtin(__nv_y1)
template <int...> __attribute__((device)) double __nv_y1(double);
#endif
#if !__has_builtin(__nv_jnf)
template <int...> __attribute__((device)) float __nv_jnf(int, float);
#endif
#if !__has_builtin(__nv_jn)
template <int...> __attribute__((device)) double __nv_jn(int, double);
#endif
#if !__has_builtin(__nv_ynf)
template <int...> __attribute__((device)) float __nv_ynf(int, float);
#endif
#if !__has_builtin(__nv_yn)
template <int...> __attribute__((device)) double __nv_yn(int, double);
#endif
#if !__has_builtin(__ocml_sin_f32)
template <int...> __attribute__((device)) float __ocml_sin_f32(float);
#endif
#if !__has_builtin(__nv_sinf)
template <int...> __attribute__((device)) float __nv_sinf(float);
#endif
#if !__has_builtin(__spirv_ocl_sin)
template <int...> __attribute__((device)) float __spirv_ocl_sin(float);
#endif
#if !__has_builtin(__ocml_sin_f64)
template <int...> __attribute__((device)) double __ocml_sin_f64(double);
#endif
#if !__has_builtin(__nv_sin)
template <int...> __attribute__((device)) double __nv_sin(double);
#endif
#if !__has_builtin(__spirv_ocl_sin)
template <int...> __attribute__((device)) double __spirv_ocl_sin(double);
#endif
#if !__has_builtin(__ocml_cos_f32)
template <int...> __attribute__((device)) float __ocml_cos_f32(float);
#endif
#if !__has_builtin(__nv_cosf)
template <int...> __attribute__((device)) float __nv_cosf(float);
#endif
#if !__has_builtin(__spirv_ocl_cos)
template <int...> __attribute__((device)) float __spirv_ocl_cos(float);
#endif
#if !__has_builtin(__ocml_cos_f64)
template <int...> __attribute__((device)) double __ocml_cos_f64(double);
#endif
#if !__has_builtin(__nv_cos)
template <int...> __attribute__((device)) double __nv_cos(double);
#endif
#if !__has_builtin(__spirv_ocl_cos)
template <int...> __attribute__((device)) double __spirv_ocl_cos(double);
#endif
#if !__has_builtin(__ocml_tan_f32)
template <int...> __attribute__((device)) float __ocml_tan_f32(float);
#endif
#if !__has_builtin(__nv_tanf)
template <int...> __attribute__((device)) float __nv_tanf(float);
#endif
#if !__has_builtin(__spirv_ocl_tan)
template <int...> __attribute__((device)) float __spirv_ocl_tan(float);
#endif
#if !__has_builtin(__ocml_tan_f64)
template <int...> __attribute__((device)) double __ocml_tan_f64(double);
#endif
#if !__has_builtin(__nv_tan)
template <int...> __attribute__((device)) double __nv_tan(double);
#endif
#if !__has_builtin(__spirv_ocl_tan)
template <int...> __attribute__((device)) double __spirv_ocl_tan(double);
#endif
#if !__has_builtin(__ocml_asin_f32)
template <int...> __attribute__((device)) float __ocml_asin_f32(float);
#endif
#if !__has_builtin(__nv_asinf)
template <int...> __attribute__((device)) float __nv_asinf(float);
#endif
#if !__has_builtin(__spirv_ocl_asin)
template <int...> __attribute__((device)) float __spirv_ocl_asin(float);
#endif
#if !__has_builtin(__ocml_asin_f64)
template <int...> __attribute__((device)) double __ocml_asin_f64(double);
#endif
#if !__has_builtin(__nv_asin)
template <int...> __attribute__((device)) double __nv_asin(double);
#endif
#if !__has_builtin(__spirv_ocl_asin)
template <int...> __attribute__((device)) double __spirv_ocl_asin(double);
#endif
#if !__has_builtin(__ocml_acos_f32)
template <int...> __attribute__((device)) float __ocml_acos_f32(float);
#endif
#if !__has_builtin(__nv_acosf)
template <int...> __attribute__((device)) float __nv_acosf(float);
#endif
#if !__has_builtin(__spirv_ocl_acos)
template <int...> __attribute__((device)) float __spirv_ocl_acos(float);
#endif
#if !__has_builtin(__ocml_acos_f64)
template <int...> __attribute__((device)) double __ocml_acos_f64(double);
#endif
#if !__has_builtin(__nv_acos)
template <int...> __attribute__((device)) double __nv_acos(double);
#endif
#if !__has_builtin(__spirv_ocl_acos)
template <int...> __attribute__((device)) double __spirv_ocl_acos(double);
#endif
#if !__has_builtin(__ocml_atan_f32)
template <int...> __attribute__((device)) float __ocml_atan_f32(float);
#endif
#if !__has_builtin(__nv_atanf)
template <int...> __attribute__((device)) float __nv_atanf(float);
#endif
#if !__has_builtin(__spirv_ocl_atan)
template <int...> __attribute__((device)) float __spirv_ocl_atan(float);
#endif
#if !__has_builtin(__ocml_atan_f64)
template <int...> __attribute__((device)) double __ocml_atan_f64(double);
#endif
#if !__has_builtin(__nv_atan)
template <int...> __attribute__((device)) double __nv_atan(double);
#endif
#if !__has_builtin(__spirv_ocl_atan)
template <int...> __attribute__((device)) double __spirv_ocl_atan(double);
#endif
#if !__has_builtin(__ocml_atan2_f32)
template <int...> __attribute__((device)) float __ocml_atan2_f32(float, float);
#endif
#if !__has_builtin(__nv_atan2f)
template <int...> __attribute__((device)) float __nv_atan2f(float, float);
#endif
#if !__has_builtin(__spirv_ocl_atan2)
template <int...> __attribute__((device)) float __spirv_ocl_atan2(float, float);
#endif
#if !__has_builtin(__ocml_atan2_f64)
template <int...> __attribute__((device)) double __ocml_atan2_f64(double, double);
#endif
#if !__has_builtin(__nv_atan2)
template <int...> __attribute__((device)) double __nv_atan2(double, double);
#endif
#if !__has_builtin(__spirv_ocl_atan2)
template <int...> __attribute__((device)) double __spirv_ocl_atan2(double, double);
#endif
#if !__has_builtin(__ocml_sinh_f32)
template <int...> __attribute__((device)) float __ocml_sinh_f32(float);
#endif
#if !__has_builtin(__nv_sinhf)
template <int...> __attribute__((device)) float __nv_sinhf(float);
#endif
#if !__has_builtin(__spirv_ocl_sinh)
template <int...> __attribute__((device)) float __spirv_ocl_sinh(float);
#endif
#if !__has_builtin(__ocml_sinh_f64)
template <int...> __attribute__((device)) double __ocml_sinh_f64(double);
#endif
#if !__has_builtin(__nv_sinh)
template <int...> __attribute__((device)) double __nv_sinh(double);
#endif
#if !__has_builtin(__spirv_ocl_sinh)
template <int...> __attribute__((device)) double __spirv_ocl_sinh(double);
#endif
#if !__has_builtin(__ocml_cosh_f32)
template <int...> __attribute__((device)) float __ocml_cosh_f32(float);
#endif
#if !__has_builtin(__nv_coshf)
template <int...> __attribute__((device)) float __nv_coshf(float);
#endif
#if !__has_builtin(__spirv_ocl_cosh)
template <int...> __attribute__((device)) float __spirv_ocl_cosh(float);
#endif
#if !__has_builtin(__ocml_cosh_f64)
template <int...> __attribute__((device)) double __ocml_cosh_f64(double);
#endif
#if !__has_builtin(__nv_cosh)
template <int...> __attribute__((device)) double __nv_cosh(double);
#endif
#if !__has_builtin(__spirv_ocl_cosh)
template <int...> __attribute__((device)) double __spirv_ocl_cosh(double);
#endif
#if !__has_builtin(__ocml_tanh_f64)
template <int...> __attribute__((device)) double __ocml_tanh_f64(double);
#endif
#if !__has_builtin(__nv_tanh)
template <int...> __attribute__((device)) double __nv_tanh(double);
#endif
#if !__has_builtin(__spirv_ocl_tanh)
template <int...> __attribute__((device)) double __spirv_ocl_tanh(double);
#endif
#if !__has_builtin(__ocml_asinh_f32)
template <int...> __attribute__((device)) float __ocml_asinh_f32(float);
#endif
#if !__has_builtin(__nv_asinhf)
template <int...> __attribute__((device)) float __nv_asinhf(float);
#endif
#if !__has_builtin(__spirv_ocl_asinh)
template <int...> __attribute__((device)) float __spirv_ocl_asinh(float);
#endif
#if !__has_builtin(__ocml_asinh_f64)
template <int...> __attribute__((device)) double __ocml_asinh_f64(double);
#endif
#if !__has_builtin(__nv_asinh)
template <int...> __attribute__((device)) double __nv_asinh(double);
#endif
#if !__has_builtin(__spirv_ocl_asinh)
template <int...> __attribute__((device)) double __spirv_ocl_asinh(double);
#endif
#if !__has_builtin(__ocml_acosh_f32)
template <int...> __attribute__((device)) float __ocml_acosh_f32(float);
#endif
#if !__has_builtin(__nv_acoshf)
template <int...> __attribute__((device)) float __nv_acoshf(float);
#endif
#if !__has_builtin(__spirv_ocl_acosh)
template <int...> __attribute__((device)) float __spirv_ocl_acosh(float);
#endif
#if !__has_builtin(__ocml_acosh_f64)
template <int...> __attribute__((device)) double __ocml_acosh_f64(double);
#endif
#if !__has_builtin(__nv_acosh)
template <int...> __attribute__((device)) double __nv_acosh(double);
#endif
#if !__has_builtin(__spirv_ocl_acosh)
template <int...> __attribute__((device)) double __spirv_ocl_acosh(double);
#endif
#if !__has_builtin(__ocml_atanh_f32)
template <int...> __attribute__((device)) float __ocml_atanh_f32(float);
#endif
#if !__has_builtin(__nv_atanhf)
template <int...> __attribute__((device)) float __nv_atanhf(float);
#endif
#if !__has_builtin(__spirv_ocl_atanh)
template <int...> __attribute__((device)) float __spirv_ocl_atanh(float);
#endif
#if !__has_builtin(__ocml_atanh_f64)
template <int...> __attribute__((device)) double __ocml_atanh_f64(double);
#endif
#if !__has_builtin(__nv_atanh)
template <int...> __attribute__((device)) double __nv_atanh(double);
#endif
#if !__has_builtin(__spirv_ocl_atanh)
template <int...> __attribute__((device)) double __spirv_ocl_atanh(double);
#endif
#if !__has_builtin(__ocml_sinpi_f32)
template <int...> __attribute__((device)) float __ocml_sinpi_f32(float);
#endif
#if !__has_builtin(__nv_sinpif)
template <int...> __attribute__((device)) float __nv_sinpif(float);
#endif
#if !__has_builtin(__spirv_ocl_sinpi)
template <int...> __attribute__((device)) float __spirv_ocl_sinpi(float);
#endif
#if !__has_builtin(__ocml_sinpi_f64)
template <int...> __attribute__((device)) double __ocml_sinpi_f64(double);
#endif
#if !__has_builtin(__nv_sinpi)
template <int...> __attribute__((device)) double __nv_sinpi(double);
#endif
#if !__has_builtin(__spirv_ocl_sinpi)
template <int...> __attribute__((device)) double __spirv_ocl_sinpi(double);
#endif
#if !__has_builtin(__ocml_cospi_f32)
template <int...> __attribute__((device)) float __ocml_cospi_f32(float);
#endif
#if !__has_builtin(__nv_cospif)
template <int...> __attribute__((device)) float __nv_cospif(float);
#endif
#if !__has_builtin(__spirv_ocl_cospi)
template <int...> __attribute__((device)) float __spirv_ocl_cospi(float);
#endif
#if !__has_builtin(__ocml_cospi_f64)
template <int...> __attribute__((device)) double __ocml_cospi_f64(double);
#endif
#if !__has_builtin(__nv_cospi)
template <int...> __attribute__((device)) double __nv_cospi(double);
#endif
#if !__has_builtin(__spirv_ocl_cospi)
template <int...> __attribute__((device)) double __spirv_ocl_cospi(double);
#endif
#if !__has_builtin(__nv_sincosf)
template <int...> __attribute__((device)) void __nv_sincosf(float, float *, float *);
#endif
#if !__has_builtin(__nv_sincos)
template <int...> __attribute__((device)) void __nv_sincos(double, double *, double *);
#endif
#if !__has_builtin(__nv_sincospif)
template <int...> __attribute__((device)) void __nv_sincospif(float, float *, float *);
#endif
#if !__has_builtin(__nv_sincospi)
template <int...> __attribute__((device)) void __nv_sincospi(double, double *, double *);
#endif
