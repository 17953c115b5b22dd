// RUN: stable-rewrite portable %s --precision=relaxed | %lines %s
// RUN: stable-rewrite portable %s >/dev/null
// RUN: intrinsify rewrite %s -- -Wp,-DPOWER=3,-DEXTRA -ffp-model=fast 2>&1 | grep "'/' .* at most 3 ulp"
#ifndef POWER
#define POWER 2
#endif
#define SMALL 0.01
#define SCALE 1.0 / 255.0
// CHECK: #define SCALE 1.0 / 255.0
typedef float real;
typedef float accumulator;

// What a macro or a template argument gives may change, so no form or operator may rest on it.
template <int N> __device__ void tunable(float *y, float x) {
  y[0] = pow(x, POWER), y[1] = pow(fabsf(x), N);
  // CHECK: y[0] = pow(x, POWER), y[1] = powf(fabsf(x), N);
  y[1] = x < SMALL, y[2] = x < N * 0.005;
  // CHECK: y[1] = x < SMALL, y[2] = x < N * 0.005;
  y[3] = x * SCALE;
}

__device__ accumulator mixed(real x) { return x / 3.0; }
// CHECK: {{.*}} { return x / 3.0; }
template <class T> __device__ float reference(T x) { return x * 0.1; }
// CHECK: {{.*}} { return x * 0.1; }
__host__ __device__ float bothSides(float x) { return 1.0 / sqrt(x); }
// CHECK: {{.*}} { return 1.0f / sqrt(x); }
__device__ float joined(float x) { return(exp(x)) - 1.0; }
// CHECK: {{.*}} { return expm1f(x); }
__device__ float comma(float x, float y) { return 1.0 / sqrt((x++, y)); }
// CHECK: {{.*}} { return 1.0f / sqrt((x++, y)); }
__device__ double bothWays(double d, float x) { return expf(d) * sinf(x * 0.5); }
// CHECK: {{.*}} { return exp(d) * sinf(x * 0.5f); }
__device__ float spliced(float x) { return fm\
ax(x, 0.0); }
// CHECK: ax(x, 0.0); }
#ifdef EXTRA
__device__ float extra(float x) { return x / 3.0; }
#endif

__global__ void use(float *y) { tunable<2>(y, reference<float &>(*y)); }
template <int N> struct Tile {
  enum { size = N };
  __device__ float area(float x) { return x * size * 0.5f; }
};
