// Fast math makes powf NaN for a negative base, and the flags often do not tell of it.
// RUN: stable-rewrite portable %s > %t.cu && grep -v '^ *//' %t.cu | %lines %s
// RUN: not intrinsify check %s 2>&1 | FileCheck %s --check-prefix=MSG
// RUN: clang++ -x c++ -include math.h -D__device__= -DHOST -fno-builtin %t.cu -o %t && %t

#ifdef HOST
extern "C" float powf(float x, float y) noexcept { return exp2f(y * log2f(x)); }
#endif

__device__ void products(float *y, const float *a, const float *b, int i) {
  y[0] = pow(a[i] - b[i], 2);
  // MSG: :[[@LINE-1]]:10: warning: {{.*}} at most 1 ulp (bounded)
  // CHECK: y[0] = (a[i] - b[i]) * (a[i] - b[i]);
  y[1] = pow(a[i] - b[i], 3);
  // MSG: :[[@LINE-1]]:10: warning: {{.*}} at most 2 ulp (bounded)
  // CHECK: y[1] = (a[i] - b[i]) * (a[i] - b[i]) * (a[i] - b[i]);
  y[2] = pow(-*b, 4.0);
  // CHECK: y[2] = ((-*b) * (-*b)) * ((-*b) * (-*b));
  y[3] = pow(*a, 2) + 1.0;
  // CHECK: y[3] = (*a * *a) + 1.0f;
  y[4] = pow(*a, -1);
  // CHECK: y[4] = 1.0f / *a;
}

template <class T> __device__ T generic(T t) { return pow(t, 2); }
// CHECK: {{.*}} { return pow(t, 2); }

__device__ void others(float *y, const float *a, short n) {
  y[0] = pow(*a++, 2);
  // MSG: will not fix this: under --use_fast_math, 'powf' gives NaN
  // CHECK: y[0] = pow(*a++, 2);
  y[1] = pow(a[-1], 9);
  // CHECK: y[1] = pow(a[-1], 9);
  y[2] = pow(a[-1], n);
  // CHECK: y[2] = pow(a[-1], n);
  y[3] = generic(a[-1]);
  y[4] = pow(fabsf(a[-1]), 9);
  // CHECK: y[4] = powf(fabsf(a[-1]), 9.0f);
  y[5] = pow(*a, 2.5);
  // CHECK: y[5] = powf(*a, 2.5f);
}

#ifdef HOST
int main() {
  float a[] = {-2, 4}, b[] = {1}, y[5], z[6];
  products(y, a, b, 0), others(z, a, 3);
  return !(y[0] == 9 && y[1] == -27 && y[2] == 1 && y[3] == 5 && y[4] == -0.5f && z[0] == 4 &&
           z[1] == -512 && z[2] == -8 && z[3] == 4 && z[4] == 512 && z[5] == 32);
}
#else
__global__ void byThread(float *y) { y[threadIdx.x] = pow(y[threadIdx.x], 2); }
// CHECK: {{.*}} { y[threadIdx.x] = y[threadIdx.x] * y[threadIdx.x]; }
// It also makes a quotient 0, if the divisor is beyond 2^126.
__global__ void scaled(float *y) { *y = *y / 1e38; }
// CHECK: {{.*}} { *y = *y / 1e38; }
#endif
