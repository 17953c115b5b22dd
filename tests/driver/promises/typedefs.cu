// RUN: stable-rewrite portable %s | %lines %s --check-prefixes=ALL,FIX
// RUN: stable-rewrite sm_80 %s | %lines %s --check-prefixes=ALL,NV
// RUN: intrinsify rewrite --target sm_80 %s -o %t.cu
// RUN: clang++ $(intrinsify flags --target sm_80) -DWIDE -S -emit-llvm -O1 %t.cu -o - | FileCheck %s --check-prefix=WIDE
// WIDE: define {{.*}}generic
// WIDE-NOT: fptrunc
// WIDE: ret void

#ifdef WIDE
typedef double real;
typedef double2 real2;
#define REAL double
#else
typedef float real;
typedef float2 real2;
#define REAL float
#endif

struct Point {
  real x;
};
typedef struct {
  float x;
} Plain;

__device__ void generic(real *r, REAL *m, real2 v, Point p) {
  r[0] = fmax(r[1], 0.0);
  // FIX: r[0] = fmax(r[1], real(0));
  // NV: r[0] = intrinsify_generic_fmax(r[1], real(0));
  m[0] = pow(m[1] * 2, 2.5);
  // FIX: m[0] = pow(m[1] * 2, REAL(2.5));
  auto copy = p.x;
  r[2] = exp(copy) + sin(v.x) + cos(*m);
  // NV: r[2] = intrinsify_generic_exp(copy) + intrinsify_generic_sin(v.x) + intrinsify_generic_cos(*m);
  r[3] = max(exp(r[1]), log(r[1]));
  // NV: r[3] = max(intrinsify_generic_exp(r[1]), intrinsify_generic_log(r[1]));
  r[4] = fmax(v.y, 0.0);
  // ALL: r[4] = fmax(v.y, 0.0);
}

__device__ void fixed(real *r, Plain p) {
  r[0] = exp(p.x);
  // NV: r[0] = __nv_expf(p.x);
  r[1] = pow(p.x, 2.5);
  // FIX: r[1] = pow(real(p.x), real(2.5));
}
