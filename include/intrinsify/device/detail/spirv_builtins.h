// The builtins that occur only inside expressions, so that no rule gives their signature.
#pragma once

__attribute__((device)) float __spirv_ocl_sincos(float, float *);
__attribute__((device)) double __spirv_ocl_sincos(double, double *);
__attribute__((device)) int __spirv_ocl_ilogb(float);
__attribute__((device)) int __spirv_ocl_ilogb(double);
