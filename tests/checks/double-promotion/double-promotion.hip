// RUN: stable-rewrite portable %s | %lines %s --check-prefix=FIX
// RUN: stable-rewrite gfx942 %s | %lines %s --check-prefix=AMD
// RUN: not intrinsify check %s 2>&1 | FileCheck %s --check-prefix=MSG --implicit-check-not=warning:
#include <hip/hip_runtime.h>

__device__ void noFloatOverload(float *y, double *d, float x) {
  y[0] = erfinv(x);
  // MSG: :[[@LINE-1]]:10: warning: 'erfinv' computes in double because HIP has no float overload, which costs a double transcendental; float differs by at most 2 ulp (bounded)
  // FIX: y[0] = erfinvf(x);
  // AMD: y[0] = __ocml_erfinv_f32(x);
  y[1] = sinpi(x);
  // MSG: :[[@LINE-1]]:10: warning: 'sinpi'
  // FIX: y[1] = sinpif(x);
  // AMD: y[1] = __ocml_sinpi_f32(x);
  y[2] = normcdf(x);
  // MSG: :[[@LINE-1]]:10: warning: 'normcdf' {{.*}} at most 5 ulp (relaxed)
  // FIX: y[2] = normcdf(x);
  // AMD: y[2] = __ocml_ncdf_f32(x);
  y[3] = x * rsqrt(x);
  // MSG: :[[@LINE-1]]:14: warning: 'rsqrt' {{.*}} (relaxed)
  // FIX: y[3] = x * rsqrt(x);
  // AMD: y[3] = x * __ocml_rsqrt_f32(x);
  d[0] = rsqrt(x);
  // FIX: d[0] = rsqrt(x);
  // AMD: d[0] = rsqrt(x);
  y[4] = pow(x, 2);
  // FIX: y[4] = pow(x, 2);
  // AMD: y[4] = __ocml_pown_f32(x, 2);
}

template <class T> __device__ T generic(T x) { return rsqrt(x); }
// MSG: :[[@LINE-1]]:55: warning: 'rsqrt'
// MSG: note: 'rewrite' will not fix this: its type may be float or double, and no one name serves both
// FIX: template <class T> __device__ T generic(T x) { return rsqrt(x); }
// AMD: template <class T> __device__ T generic(T x) { return intrinsify_generic_rsqrt(x); }
__global__ void use(float *y, double *d) { *y = generic(*y), *d = generic(*d); }
