// A constant that stands elsewhere too keeps its value, unless every copy gets the new one.
// RUN: stable-rewrite portable %s > %t.cu && grep -v '^ *//' %t.cu | %lines %s
// RUN: clang++ -x c++ -include math.h -D__device__= -DHOST %t.cu -o %t && %t
// RUN: not intrinsify check %s 2>&1 | FileCheck %s --check-prefix=WHY
// WHY: will not fix this: its constant also stands elsewhere as a float

__device__ double root(double a) {
  double m = fminf(a, 0.9f);
  // CHECK: double m = fmin(a, double(0.9f));
  return sqrt(0.9f - m);
}

__device__ int saturated(double a) {
  if (a > 3.14159265f)
    a = 3.14159265f;
  // CHECK: a = 3.14159265f;
  return a >= 3.1415927f;
}

__device__ double limited(double a) { return fminf(a, 0.7); }
// CHECK: {{.*}} { return fminf(a, 0.7); }
__device__ bool isLimit(double a) { return a == 0.7f; }

template <class T> __device__ T floored(T t) { return fmaxf(t, -0.3f); }
// CHECK: {{.*}} { return fmax(t, -T(0.3f)); }
__device__ bool isFloor(double a) { return floored(a) == -0.3f; }

__device__ double alone(double a) { return fminf(a, 0.6f); }
// CHECK: {{.*}} { return fmin(a, 0.6); }
__device__ double there(double a) { return a * 2.718281828459045f; }
// CHECK: {{.*}} { return a * 2.718281828459045; }
__device__ double back(double a) { return a / 2.718281828459045f; }
// CHECK: {{.*}} { return a / 2.718281828459045; }

#ifdef HOST
int main() { return !(root(2) == 0 && saturated(4) && isLimit(limited(1)) && isFloor(-1)); }
#endif
