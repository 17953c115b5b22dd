// RUN: stable-rewrite portable %s | diff - <(grep -v '^ *//' %s)
// RUN: stable-rewrite gfx90a,gfx1100 %s | %lines %s --check-prefix=AMD
// RUN: stable-rewrite sm_80 %s | %lines %s --check-prefix=NV
// RUN: stable-rewrite spirv64 %s | %lines %s --check-prefix=SPV
// RUN: intrinsify check --target gfx942 --checks=-intrinsify-divergent-intrinsic %s 2>&1 | count 0

#include <cmath>
// AMD: #include <intrinsify/device/math.h>
// AMD-NEXT: #include <cmath>

__global__ void kernel(float *y, double *d, int *i, float x) {
  y[0] = expf(sinf(x));
  // AMD: y[0] = __builtin_expf(__ocml_sin_f32(x));
  // NV: y[0] = __nv_expf(__nv_sinf(x));
  // SPV: y[0] = __spirv_ocl_exp(__spirv_ocl_sin(x));
  y[1] = std::tan(x) + ::cos(x) + (erf)(x);
  // AMD: y[1] = __ocml_tan_f32(x) + __ocml_cos_f32(x) + (__ocml_erf_f32)(x);
  y[2] = rsqrt(x) + erfinv(x);
  // AMD: y[2] = __ocml_rsqrt_f32(x) + __ocml_erfinv_f32(x);
  // NV: y[2] = __nv_rsqrtf(x) + __nv_erfinvf(x);
  y[3] = sinf(i[0]);
  // AMD: y[3] = __ocml_sin_f32(i[0]);
  // SPV: y[3] = intrinsify_sinf(i[0]);
  y[4] = max(abs(x), x) + max(i[0], abs(i[1]));
  // NV: y[4] = __nv_fmaxf(__nv_fabsf(x), x) + max(i[0], abs(i[1]));
  sincos(x, y + 5, &y[6]);
  // NV: __nv_sincosf(x, y + 5, &y[6]);
  y[7] = __fdividef(x, __expf(x));
  // AMD: y[7] = intrinsify_fast_fdividef(x, intrinsify_fast_expf(x));
  // NV: y[7] = __nv_fast_fdividef(x, __nv_fast_expf(x));

  d[0] = exp(d[1]) + log(i[0]) + atan2(x, d[1]);
  // AMD: d[0] = __ocml_exp_f64(d[1]) + __ocml_log_f64(i[0]) + __ocml_atan2_f64(x, d[1]);
  d[2] = exp(pow(x, 2));
  // NV: d[2] = __nv_exp(__nv_pow(x, 2));
  // NOLINTNEXTLINE(intrinsify-double-promotion)
  auto square = pow(x, 2);
  d[3] = exp(square);
  // NV: d[3] = intrinsify_generic_exp(square);
}
