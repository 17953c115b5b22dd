// RUN: stable-rewrite portable %s | %lines %s --check-prefix=FIX
// RUN: stable-rewrite sm_80 %s | %lines %s --check-prefix=NV
// RUN: not intrinsify check %s 2>&1 | FileCheck %s --check-prefix=MSG --implicit-check-not=warning:

__device__ double larger(double a, double b) { return fmaxf(a, b); }
// MSG: :[[@LINE-1]]:55: warning: 'fmaxf' computes in float between a double argument and a double result; 'fmax' is more accurate (bounded) [intrinsify-narrowing]
// FIX: __device__ double larger(double a, double b) { return fmax(a, b); }
// NV: __device__ double larger(double a, double b) { return __nv_fmax(a, b); }

__device__ void calls(double *d, float *y, double e, float x) {
  d[0] = 2 * expf(-e);
  // MSG: :[[@LINE-1]]:14: warning: 'expf'
  // FIX: d[0] = 2 * exp(-e);
  d[1] = fminf(fmaxf(e, 0), 1.5f);
  // MSG: :[[@LINE-1]]:10: warning: 'fminf'
  // FIX: d[1] = fmin(fmax(e, 0.0), 1.5);
  d[2] = atan2f(x, e);
  // MSG: :[[@LINE-1]]:10: warning: 'atan2f'
  // FIX: d[2] = atan2(double(x), e);

  y[0] = expf(e);
  // FIX: y[0] = expf(e);
  d[3] = expf((float)e) + expf(0.5 * x) + __expf(e);
  // MSG: :[[@LINE-1]]:32: warning: {{.*}} (exact) [intrinsify-double-promotion]
  // FIX-NEXT: d[3] = expf((float)e) + expf(0.5f * x) + __expf(e);
  d[4] = nextafterf(e, 0);
  // FIX-NEXT: d[4] = nextafterf(e, 0);
}

template <class T> __device__ T clamp(T t) {
  return fminf(fmaxf(t, T(0)), T(1));
  // MSG: :[[@LINE-1]]:10: warning: 'fminf'
  // FIX: return fmin(fmax(t, T(0)), T(1));
  // NV: return intrinsify_generic_fmin(intrinsify_generic_fmax(t, T(0)), T(1));
}

template <class T> __device__ T positive(T t) {
  return fmaxf(t, 0.0f);
  // MSG: :[[@LINE-1]]:10: warning: 'fmaxf'
  // FIX: return fmax(t, T(0));
}

__global__ void use(float *y, double *d) { *y = positive(clamp(*y)), *d = positive(clamp(*d)); }
