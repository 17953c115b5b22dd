// Quadruple precision math. Declared only.
#ifndef INTRINSIFY_SDK_CRT_DEVICE_FP128_FUNCTIONS_H
#define INTRINSIFY_SDK_CRT_DEVICE_FP128_FUNCTIONS_H

#include "../cuda_runtime.h"

// The type exists only where the host has it.
#ifdef __SIZEOF_FLOAT128__
__device__ __float128 __nv_fp128_acos(__float128), __nv_fp128_acosh(__float128),
    __nv_fp128_asin(__float128), __nv_fp128_asinh(__float128), __nv_fp128_atan(__float128),
    __nv_fp128_atanh(__float128), __nv_fp128_ceil(__float128), __nv_fp128_cos(__float128),
    __nv_fp128_cosh(__float128), __nv_fp128_exp(__float128), __nv_fp128_exp10(__float128),
    __nv_fp128_exp2(__float128), __nv_fp128_expm1(__float128), __nv_fp128_fabs(__float128),
    __nv_fp128_floor(__float128), __nv_fp128_log(__float128), __nv_fp128_log10(__float128),
    __nv_fp128_log1p(__float128), __nv_fp128_log2(__float128), __nv_fp128_rint(__float128),
    __nv_fp128_round(__float128), __nv_fp128_sin(__float128), __nv_fp128_sinh(__float128),
    __nv_fp128_sqrt(__float128), __nv_fp128_tan(__float128), __nv_fp128_tanh(__float128),
    __nv_fp128_trunc(__float128);
__device__ __float128 __nv_fp128_add(__float128, __float128),
    __nv_fp128_sub(__float128, __float128), __nv_fp128_mul(__float128, __float128),
    __nv_fp128_div(__float128, __float128), __nv_fp128_copysign(__float128, __float128),
    __nv_fp128_fdim(__float128, __float128), __nv_fp128_fmax(__float128, __float128),
    __nv_fp128_fmin(__float128, __float128), __nv_fp128_fmod(__float128, __float128),
    __nv_fp128_hypot(__float128, __float128), __nv_fp128_pow(__float128, __float128),
    __nv_fp128_remainder(__float128, __float128);
__device__ __float128 __nv_fp128_fma(__float128, __float128, __float128);
__device__ __float128 __nv_fp128_frexp(__float128, int *);
__device__ __float128 __nv_fp128_ldexp(__float128, int);
__device__ __float128 __nv_fp128_modf(__float128, __float128 *);
__device__ int __nv_fp128_ilogb(__float128), __nv_fp128_isnan(__float128),
    __nv_fp128_isunordered(__float128, __float128);
#endif

#endif
