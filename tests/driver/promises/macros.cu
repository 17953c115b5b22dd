// RUN: stable-rewrite portable %s | %lines %s --check-prefixes=ALL,FIX
// RUN: stable-rewrite sm_80 %s | %lines %s --check-prefixes=ALL,NV
// RUN: intrinsify rewrite --target sm_80 %s 2>&1 >/dev/null | FileCheck %s --check-prefix=WHY

#define RELU(x) fmax(x, 0.0)
// FIX: #define RELU(x) fmaxf(x, 0.0f)
// NV: #define RELU(x) __nv_fmaxf(x, 0.0f)
#define LARGER(a, b) fmax(a, b)
// FIX: #define LARGER(a, b) fmaxf(a, b)
#define MIXED(x) fmin(x, 1.0)
// FIX: #define MIXED(x) fmin(x, 1.0)
// NV: #define MIXED(x) fmin(x, 1.0)
#define EITHER(x) exp(x)
// NV: #define EITHER(x) intrinsify_generic_exp(x)
#define ALIAS sinf
// NV: #define ALIAS __nv_sinf
#define ON_HOST(x) cosf(x)
// ALL: #define ON_HOST(x) cosf(x)
#define IN_SKIPPED(x) tanf(x)
// ALL: #define IN_SKIPPED(x) tanf(x)
#define PASTED(name, x) name##f(x)
#define TWICE(x) ((x) * (x))
#define STORE_BOTH(x) y[0] = x, d[0] = x
#define SHOWN(x) (show(#x), x)
#define BOTH_SIDES(name, value) \
  float name##OnHost(float x) { return value; } \
  __device__ float name(float x) { return value; }
__device__ void show(const char *);

__device__ void device(float *y, double *d, float x) {
  y[0] = RELU(x);
  y[1] = RELU(x * x);
  y[2] = LARGER(x, 2.0);
  // ALL: y[2] = LARGER(x, 2.0);
  y[3] = MIXED(x), d[0] = MIXED(d[1]);
  // WHY: :[[@LINE-1]]:10: note: not fixed: no one edit is right for every use
  y[4] = EITHER(x), d[2] = EITHER(d[1]);
  y[5] = ALIAS(x) + ON_HOST(x) + IN_SKIPPED(x) + PASTED(log, x);
  // WHY: note: 'cosf' is not lowered: its text is also used in host code
  // WHY: note: 'tanf' is not lowered: its macro is also used in a skipped '#if' region
  // WHY: note: 'logf' is not lowered: a macro pastes its name together
  y[6] = TWICE(expf(TWICE(sinf(x))));
  // NV: y[6] = TWICE(__nv_expf(TWICE(__nv_sinf(x))));
  STORE_BOTH(pow(x, 2.5));
  // ALL: STORE_BOTH(pow(x, 2.5));
  y[7] = SHOWN(expf(x));
  // ALL: y[7] = SHOWN(expf(x));
  // WHY: note: 'expf' is not lowered: a macro also turns it into a string
  y[8] = RELU(atan2f(x, ALIAS(x)));
  // NV: y[8] = RELU(__nv_atan2f(x, ALIAS(x)));
}

BOTH_SIDES(both, expf(x))
// ALL: BOTH_SIDES(both, expf(x))

float host(float x) {
#if 0
  return IN_SKIPPED(x);
#endif
  return ON_HOST(x);
}
