// RUN: stable-rewrite portable %s | %lines %s --check-prefixes=FIX,SAFE
// RUN: stable-rewrite portable %s --precision=relaxed | %lines %s --check-prefixes=FIX,RELAXED
// RUN: not intrinsify check %s 2>&1 | FileCheck %s --check-prefix=MSG --implicit-check-not=warning:
#include <cmath>
#include <stdio.h>

#define EPSILON 1e-6
__device__ void takesFloat(float);
__device__ void takesEither(float);
__device__ void takesEither(double);

__device__ void exact(float *y, float x, int n) {
  y[0] = fmax(x, 0.0);
  // MSG: :[[@LINE-1]]:10: warning: 'fmax' computes in double because of a double constant, which costs double arithmetic; float gives the same result (exact) [intrinsify-double-promotion]
  // FIX: y[0] = fmaxf(x, 0.0f);
  y[1] = fmin(fmax(x, -1.), 1e3);
  // MSG: :[[@LINE-1]]:10: warning: 'fmin' {{.*}} (exact)
  // FIX: y[1] = fminf(fmaxf(x, -1.f), 1e3f);
  y[2] = max(x, 0.1);
  // MSG: :[[@LINE-1]]:10: warning: 'max' {{.*}} (exact)
  // FIX: y[2] = max(x, 0.1f);
  y[3] = fmax(x, EPSILON);
  // MSG: :[[@LINE-1]]:10: warning: 'fmax' {{.*}} (exact)
  // FIX: y[3] = fmaxf(x, EPSILON);
  y[4] = min(x, EPSILON);
  // MSG: :[[@LINE-1]]:10: warning: 'min' {{.*}} (exact)
  // FIX: y[4] = min(x, float(EPSILON));
  y[5] = std::fmod(x, 2);
  // MSG: :[[@LINE-1]]:10: warning: 'fmod' computes in double because an argument is an integer
  // FIX: y[5] = std::fmod(x, 2.0f);
  y[6] = sqrt(fmax(x, 0.0));
  // MSG: :[[@LINE-1]]:10: warning: 'sqrt' computes in double because of a double constant, which costs a double division or root; {{.*}} (exact)
  // FIX: y[6] = sqrtf(fmaxf(x, 0.0f));
  y[7] = fmax(x, 0.5) > 1 ? 1 : 0;
  // MSG: :[[@LINE-1]]:10: warning: 'fmax' {{.*}} (exact)
  // FIX: y[7] = fmaxf(x, 0.5f) > 1 ? 1 : 0;
  y[8] = n ? -fmax(x, n) : 0.0f;
  // MSG: :[[@LINE-1]]:15: warning: 'fmax' {{.*}} (exact)
  // FIX: y[8] = n ? -fmaxf(x, n) : 0.0f;

  // With a suffix, these digits would round to the float above.
  y[9] = fmax(x, 1.00000005960464477539062500001);
  // MSG: :[[@LINE-1]]:10: warning: 'fmax' {{.*}} (exact)
  // FIX: y[9] = fmaxf(x, 1.00000005960464477539062500001);
  y[10] = fmod(x, 010);
  // MSG: :[[@LINE-1]]:11: warning: 'fmod' {{.*}} (exact)
  // FIX: y[10] = fmodf(x, 010);
}

__device__ float bounded(float *y, float x) {
  y[0] = pow(x, 2.5);
  // MSG: :[[@LINE-1]]:10: warning: 'pow' {{.*}} float differs by at most 4 ulp (bounded)
  // FIX: y[0] = powf(x, 2.5f);
  y[1] = pow(fabsf(x++), 2);
  // MSG: :[[@LINE-1]]:10: warning: 'pow' computes in double because an argument is an integer
  // FIX: y[1] = powf(fabsf(x++), 2.0f);
  takesFloat(std::pow(x, 1.0 / 4));
  // MSG: :[[@LINE-1]]:14: warning: 'pow' {{.*}} (bounded)
  // FIX: takesFloat(powf(x, 1.0 / 4));
  y[2] = atan2(x, 2.0);
  // MSG: :[[@LINE-1]]:10: warning: 'atan2' {{.*}} (bounded)
  // FIX: y[2] = atan2f(x, 2.0f);
  return rhypot(x, x);
  // MSG: :[[@LINE-1]]:10: warning: 'rhypot' computes in double because CUDA has no float overload
  // FIX: return rhypotf(x, x);
}

__device__ void relaxed(float *y, float x, int n) {
  y[0] = pow(x, 0.1);
  // MSG: :[[@LINE-1]]:10: warning: 'pow' {{.*}} (relaxed)
  // MSG: note: 'rewrite' will not fix this: it needs --precision=relaxed
  // SAFE: y[0] = pow(x, 0.1);
  // RELAXED: y[0] = powf(x, 0.1f);
  y[1] = 0.5f * x * pow(x, 2);
  // MSG: :[[@LINE-1]]:21: warning: 'pow' {{.*}} (relaxed)
  // SAFE: y[1] = 0.5f * x * pow(x, 2);
  // RELAXED: y[1] = 0.5f * x * (x * x);
  y[2] = sqrt(pow(x, 2) + pow(3.0f, n));
  // MSG: :[[@LINE-1]]:10: warning: 'pow' {{.*}} (relaxed)
  // SAFE: y[2] = sqrt(pow(x, 2) + pow(3.0f, n));
  // RELAXED: y[2] = sqrtf((x * x) + powf(3.0f, n));
  y[3] += fmax(x, 0.0);
  // MSG: :[[@LINE-1]]:11: warning: 'fmax' {{.*}} (exact)
  // FIX: y[3] += fmaxf(x, 0.0f);
  y[4] = fmax(x, 1e-300);
  // MSG: :[[@LINE-1]]:10: warning: 'fmax'
  // MSG: note: 'rewrite' will not fix this: a constant is outside float's range
  // FIX: y[4] = fmax(x, 1e-300);
}

__device__ void cannotBeFixed(int *i, float x) {
  i[0] = fmax(x, 0.1) > x;
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}float could change the outcome [
  // FIX: i[0] = fmax(x, 0.1) > x;
  i[1] = fmax(x, 0.0) == i[0];
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}float could change the outcome [
  // FIX: i[1] = fmax(x, 0.0) == i[0];
  i[2] = lround(x * 0.1);
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}float could change the outcome [
  // FIX: i[2] = lround(x * 0.1);
  auto kept = fmax(x, 0.0);
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}its type may matter
  // FIX: auto kept = fmax(x, 0.0);
  takesEither(pow(x, 2));
  // MSG: :[[@LINE-1]]:{{[0-9]+}}: warning: {{.*}}its type may matter
  // FIX: takesEither(pow(x, 2));
}

__device__ void mustNotWarn(float *y, double *d, float x) {
  y[0] = sqrt(x) + fabs(x) + sqrtf(2.0f / M_PI) + rsqrt(x), y[1] = pow(2.0f, 3);
  // FIX: y[0] = sqrt(x) + fabs(x) + sqrtf(2.0f / M_PI) + rsqrt(x), y[1] = pow(2.0f, 3);
  d[0] = pow(x, 2.5);
  // FIX: d[0] = pow(x, 2.5);
  y[1] = pow((double)x, 2.5) + pow(x, d[1]);
  // FIX: y[1] = pow((double)x, 2.5) + pow(x, d[1]);
  y[2] = d[1] * pow(x, 2.5);
  // FIX: y[2] = d[1] * pow(x, 2.5);
  y[3] = nextafter(x, 2.0);
  // FIX: y[3] = nextafter(x, 2.0);
  printf("%f", pow(x, 2.5));
  // FIX: printf("%f", pow(x, 2.5));
}
