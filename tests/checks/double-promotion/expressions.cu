// RUN: stable-rewrite portable %s | %lines %s --check-prefixes=FIX,SAFE
// RUN: stable-rewrite portable %s --precision=relaxed | %lines %s --check-prefixes=FIX,RELAXED
// RUN: not intrinsify check %s 2>&1 | FileCheck %s --check-prefix=MSG --implicit-check-not=warning:
// RUN: stable-rewrite sm_80 %s --precision=relaxed | FileCheck %s --check-prefix=NV
// NV: y[0] = __nv_log1pf(x);
#include <assert.h>
#include <cuda_fp16.h>
#include <stdio.h>

#define LIMIT 0.7
#define TWO_PI (2.0 * M_PI)
// FIX: #define TWO_PI (2.0 * M_PI)
#define HALF(a) (0.5 * (a))
// FIX: #define HALF(a) (0.5f * (a))
#define THIRD(a) ((a) / 3.0)
// FIX: #define THIRD(a) ((a) / 3.0)
#define SQUARE(a) ((a) * (a))
#define BOTH(a, x, d) (x *= a, d *= a)
#define SHOW(a) (printf(#a), a)

__device__ void arithmetic(float *y, float x, float v, int k, int n, unsigned char c) {
  y[0] = x / 3.0;
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: '/' computes in double because of a double constant, which costs only a conversion that the compiler removes; float gives the same result (exact)
  // FIX: y[0] = x / 3.0f;
  y[1] = x * 0.1;
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}costs double arithmetic; float differs by at most 1 ulp (bounded)
  // FIX: y[1] = x * 0.1f;
  y[2] = (x + 1.0) * 0.5;
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}(exact)
  // FIX: y[2] = (x + 1.0f) * 0.5f;
  y[3] = 1.0 / (x * x + 1.0);
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}costs a double division or root; {{.*}}at most 3 ulp (bounded)
  // FIX: y[3] = 1.0f / (x * x + 1.0f);
  y[4] = 1.0 / (1.0 + exp(-x));
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}at most 2 ulp (bounded)
  // FIX: y[4] = 1.0f / (1.0f + exp(-x));
  y[5] = tanh(0.5 * x);
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}costs a double transcendental; {{.*}}at most 3 ulp (bounded)
  // FIX: y[5] = tanhf(0.5f * x);
  y[6] += k ? x : 0.0;
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}(exact)
  // FIX: y[6] += k ? x : 0.0f;
  y[7] *= 1.0 / 3.0;
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}at most 2 ulp (bounded)
  // FIX: y[7] *= 1.0f / 3.0f;
  y[8] = c / 255.0;
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}(exact)
  // FIX: y[8] = c / 255.0f;
  y[9] = 1.0 / n;
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}at most 2 ulp (bounded)
  // FIX: y[9] = 1.0f / n;
  y[10] = x * (1.0 - 0.9999);
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}at most 1 ulp (bounded)
  // FIX: y[10] = x * (float(1.0 - 0.9999));

  // In float the product may fuse with the sum, or overflow before the quotient.
  y[11] = x * v + 1.0;
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}(relaxed)
  // SAFE: y[11] = x * v + 1.0;
  // RELAXED: y[11] = x * v + 1.0f;
  y[12] = 4.0 * x / v;
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}becomes {{-?}}inf (relaxed)
  // SAFE: y[12] = 4.0 * x / v;
  // RELAXED: y[12] = 4.0f * x / v;
  y[13] = 0.5f * x * pow(v, 2);
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}(relaxed)
  // SAFE: y[13] = 0.5f * x * pow(v, 2);
  // RELAXED: y[13] = 0.5f * x * (v * v);
  y[14] = exp(-0.5 * x * x);
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}float differs at x = {{.*}}(relaxed)
  // SAFE: y[14] = exp(-0.5 * x * x);
  // RELAXED: y[14] = expf(-0.5f * x * x);
  y[15] = sinf(2 * M_PI * k / n);
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}(relaxed)
  // SAFE: y[15] = sinf(2 * M_PI * k / n);
  // RELAXED: y[15] = sinf(2 * float(M_PI) * k / n);
  y[16] = (x + 1.0) * (x + 1.0) - 1.0;
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}differs at x = {{.*}} becomes {{.*}} (relaxed)
  // MSG: note: {{.*}}in float it cancels on ordinary inputs
  // FIX: y[16] = (x + 1.0) * (x + 1.0) - 1.0;
}

__device__ void forms(float *y, float x, float v, int k) {
  y[0] = log(1.0 + x);
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}'log1pf(x)' is within 1 ulp of the true result (bounded)
  // MSG: {{^ +}}log1pf(
  // FIX: y[0] = log1pf(x);
  y[1] = exp(x) - 1.0;
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}(bounded)
  // FIX: y[1] = expm1f(x);
  y[2] = 1.0 / sqrt(x);
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}(exact)
  // SAFE: y[2] = 1.0f / sqrt(x);
  // RELAXED: y[2] = rsqrtf(x);
  y[3] = v * log(x * 0.1 + 1) * (1.0 - exp(v));
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}(relaxed)
  // SAFE: y[3] = v * log(x * 0.1 + 1) * (1.0 - exp(v));
  // RELAXED: y[3] = v * log1pf(x * 0.1f) * (-expm1f(v));
  y[4] = sin(M_PI * x) + pow(2.0, k);
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}(relaxed)
  // SAFE: y[4] = sin(M_PI * x) + pow(2.0, k);
  // RELAXED: y[4] = sinpif(x) + exp2f(k);
  y[5] = pow(x, 3);
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}at most 2 ulp (bounded)
  // FIX: y[5] = x * x * x;
  y[6] = pow(x++, 2);
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}at most 4 ulp (bounded)
  // FIX: y[6] = pow(x++, 2);
  y[7] = log(1.0 /* one */ + x);
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}(relaxed)
  // MSG: note: {{.*}}cancels
  // FIX: y[7] = log(1.0 /* one */ + x);
}

__device__ void comparisons(bool *b, float x, float v, int n) {
  b[0] = x >= 0.99;
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}(exact)
  // FIX: b[0] = x >= 0.99f;
  b[1] = x < 0.01;
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}(exact)
  // FIX: b[1] = x <= 0.01f;
  b[2] = -0.7 < x;
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}(exact)
  // FIX: b[2] = -0.7f <= x;
  b[3] = x > LIMIT && n;
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}(exact)
  // FIX: b[3] = x > float(LIMIT) && n;
  assert(x >= 0.7);
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}(exact)
  // FIX: assert(x >= 0.70000005f);
  b[4] = n > 0.5;
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}(exact)
  // FIX: b[4] = n > 0.5f;
  b[5] = x == 0.1;
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}float could change the outcome [
  // FIX: b[5] = x == 0.1;
  b[6] = x * 0.1 > v;
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}float could change the outcome [
  // FIX: b[6] = x * 0.1 > v;
  b[7] = (int)pow(x, 2.0);
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}float could change the outcome [
  // FIX: b[7] = (int)pow(x, 2.0);
}

__device__ void macros(float *y, float x, double d) {
  y[0] = x * TWO_PI;
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}at most 1 ulp (bounded)
  // FIX: y[0] = x * float(TWO_PI);
  y[1] = HALF(x);
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}(exact)
  // FIX: y[1] = HALF(x);
  y[2] = SQUARE(x + 0.5);
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}at most 3 ulp (bounded)
  // FIX: y[2] = SQUARE(x + 0.5f);
  y[3] = THIRD(x);
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}(exact)
  // MSG: note: {{.*}}its text is also used in host code
  // FIX: y[3] = THIRD(x);
  BOTH(0.1, x, d);
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}at most 1 ulp (bounded)
  // MSG: note: {{.*}}no one edit is right
  // FIX: BOTH(0.1, x, d);
  y[4] = SHOW(x * 0.5);
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}
  // MSG: note: {{.*}}
  // FIX: y[4] = SHOW(x * 0.5);
}
double host(float x) { return THIRD(x); }

__device__ void narrowing(double &d, __half *h, float x) {
  d = d * 0.017453292519943295f;
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}throws digits away{{.*}}[intrinsify-narrowing]
  // FIX: d = d * 0.017453292519943295;
  d = hexp(d);
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: 'hexp' computes in 16 bits{{.*}}[intrinsify-narrowing]
  // FIX: d = hexp(d);
  h[0] = __half2float(h[1]) * 0.1;
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}at most 1 ulp (bounded)
  // FIX: h[0] = __half2float(h[1]) * 0.1f;
  h[1] = __double2half(x * 0.1);
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}its type may matter
  // FIX: h[1] = __double2half(x * 0.1);
}

__device__ void mustNotWarn(float *y, double &d, float x, int n) {
  y[0] = sqrt(x) + fabs(x) + sqrtf(2.0f / M_PI) * 3.14159265f;
  // FIX: y[0] = sqrt(x) + fabs(x) + sqrtf(2.0f / M_PI) * 3.14159265f;
  d += x * 0.1;
  // FIX: d += x * 0.1;
  y[1] = (double)x * y[0] * 0.1;
  // FIX: y[1] = (double)x * y[0] * 0.1;
  printf("%f %f", x, x * 0.1);
  // FIX: printf("%f %f", x, x * 0.1);
  d = d * 0.1f;
  // FIX: d = d * 0.1f;
  y[2] = n ? 0.1 : 0.2;
  // FIX: y[2] = n ? 0.1 : 0.2;
}

template <class T> __device__ T generic(T x, T *v, bool *keep, int i) {
  T s = 1.0 / i;
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}at most 2 ulp (bounded)
  // FIX: T s = T(1.0) / i;
  s += keep[i] ? v[i] : 0.0;
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}(exact)
  // FIX: s += keep[i] ? v[i] : T(0);
  s *= 0.017453292519943295f;
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}[intrinsify-narrowing]
  // FIX: s *= T(0.017453292519943295);
  keep[0] = x > 0.7;
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}(exact)
  // FIX: keep[0] = x > T(0.7);
  keep[1] = x >= 0.7;
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}(exact)
  // MSG: note: {{.*}}no one comparison is exact
  // FIX: keep[1] = x >= 0.7;
  return 1.0 / (x * x + 1.0);
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}at most 3 ulp (bounded)
  // FIX: return T(1.0) / (x * x + T(1.0));
}
template <class T> __device__ T everInteger(T x) {
  return 1.0 / (x * x + 1.0);
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}at most 3 ulp (bounded)
  // MSG: note: {{.*}}no one edit is right
  // FIX: return 1.0 / (x * x + 1.0);
}
struct Dual {
  __device__ Dual operator*(double) const;
};
template <class T> __device__ T everClass(T x) {
  return x * 0.1;
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}at most 1 ulp (bounded)
  // FIX: return x * 0.1;
}

#ifdef WIDE
typedef double real;
typedef double2 real2;
#else
typedef float real;
typedef float2 real2;
#endif
__global__ void use(float *y, double *d, real r, real2 pair) {
  *y = generic(*y, y, nullptr, 1) + everInteger(*y) + everInteger(1) + everClass(*y);
  *d = generic(*d, d, nullptr, 1), everClass(Dual());
  r = exp(-0.5 * r);
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}at most 3 ulp (bounded)
  // FIX: r = exp(-real(0.5) * r);
  pair.x = pair.y * 0.5;
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}(exact)
  // FIX: pair.x = pair.y * 0.5f;
  pair.x = pair.y * 0.1;
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}at most 1 ulp (bounded)
  // MSG: note: {{.*}}has no name here
  // FIX: pair.x = pair.y * 0.1;
}
