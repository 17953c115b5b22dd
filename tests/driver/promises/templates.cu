// RUN: stable-rewrite portable %s | %lines %s --check-prefixes=ALL,FIX
// RUN: stable-rewrite gfx942 %s | %lines %s --check-prefixes=ALL,AMD
#include <memory>

struct Dual {
  float value, slope;
};
__device__ Dual sin(Dual);

template <class T> __device__ T onlyFloat(T x) {
  x = fmax(x, 0.0);
  // FIX: x = fmax(x, T(0));
  // AMD: x = intrinsify_generic_fmax(x, T(0));
  x = pow(x, M_PI_4 / M_PI);
  // FIX: x = pow(x, T(M_PI_4 / M_PI));
  return exp(x) + expf(x) + cos(float(x)) + max(x, x);
  // AMD: return intrinsify_generic_exp(x) + __builtin_expf(x) + __ocml_cos_f32(float(x)) + max(x, x);
}

template <class T> __device__ T floatAndDouble(T x) {
  return fmin(fmax(x, 0), 1.0);
  // FIX: return fmin(fmax(x, T(0)), T(1.0));
  // AMD: return intrinsify_generic_fmin(intrinsify_generic_fmax(x, T(0)), T(1.0));
}

template <class T> __device__ T floatAndInt(T x) {
  return fmax(x, 0.5);
  // ALL: return fmax(x, 0.5);
}

template <class T> __device__ T floatAndDual(T x) {
  return sin(x);
  // ALL: return sin(x);
}

template <class T> __device__ T resultIsGeneric(float x) {
  return pow(x, 2.5);
  // FIX: return pow(T(x), T(2.5));
}

template <class T> __device__ void neverUsed(T *out, T x, float y) {
  out[0] = tanh(x) + tanhf(y) + sin(x);
  // AMD: out[0] = intrinsify_generic_tanh(x) + __ocml_tanh_f32(y) + sin(x);
  out[1] = pow(y, 2.5);
  // ALL: out[1] = pow(y, 2.5);
}

template <class T> struct Box {
  T value;
  __device__ T floor() const;
};
template <class U> __device__ U Box<U>::floor() const {
  return fmax(value, 0.0);
  // ALL: return fmax(value, 0.0);
}

template <class T> __global__ void fromHost(T *p) {
  *p = sin(*p);
  // ALL: *p = sin(*p);
}

// Only the body of std::make_unique instantiates the constructor, and through it the kernel.
template <class T> __global__ void fromLibrary(T *p) {
  p[1] = sin(*p);
  // ALL: p[1] = sin(*p);
}
template <class T> struct Launcher {
  Launcher() { fromLibrary<T><<<1, 1>>>(nullptr); }
};

__global__ void use(float *y, double *d, int *i, Dual *z) {
  *y = onlyFloat(*y) + floatAndDouble(*y) + floatAndInt(*y) + floatAndDual(*y);
  *y += resultIsGeneric<float>(*y) + Box<float>{*y}.floor();
  *d = floatAndDouble(*d), *i = floatAndInt(*i), *z = floatAndDual(*z);
  auto generic = [](auto x) { return log(x); };
  // AMD: auto generic = [](auto x) { return intrinsify_generic_log(x); };
  *y = generic(*y);
}

void host(float *y, Dual *z) {
  fromHost<<<1, 1>>>(y);
  fromHost<<<1, 1>>>(z);
  fromLibrary<<<1, 1>>>(y);
  std::make_unique<Launcher<Dual>>();
}
