// RUN: stable-rewrite gfx942 %s | %lines %s
// RUN: intrinsify rewrite --target gfx942 %s -o %t.cu
// RUN: clang++ $(intrinsify flags --target gfx942) --cuda-host-only -S -emit-llvm %t.cu -o - | FileCheck %s --check-prefix=HOST
// HOST-NOT: __ocml_
// HOST: define {{.*}}both
// HOST-NOT: __ocml_

float host(float x) {
  auto onHost = [](float y) { return sinf(y); };
  // CHECK: auto onHost = [](float y) { return sinf(y); };
  return fmax(onHost(x), 0.0);
  // CHECK: return fmax(onHost(x), 0.0);
}

void launcher() {
  auto onDevice = [] __device__(float y) { return sinf(y); };
  // CHECK: auto onDevice = [] __device__(float y) { return __ocml_sin_f32(y); };
  auto onBoth = [] __host__ __device__(float y) { return sinf(y); };
  // CHECK: auto onBoth = [] __host__ __device__(float y) { return intrinsify_sinf(y); };
}

__host__ __device__ float both(float x) {
  x = fmax(x, 0.0);
  // CHECK: x = __builtin_fmaxf(x, 0.0f);
  auto inner = [](float y) { return cos(y); };
  // CHECK: auto inner = [](float y) { return intrinsify_cosf(y); };
  return inner(x);
}

inline __host__ __device__ float hasNoHostBuiltin(float x) { return erfinv(x); }
// CHECK: inline __host__ __device__ float hasNoHostBuiltin(float x) { return erfinvf(x); }

struct Wave {
  float height;
  __device__ explicit Wave(float x) : height(pow(x, 2.5)) {}
  // CHECK: __device__ explicit Wave(float x) : height(__ocml_pow_f32(x, 2.5f)) {}
};

__device__ void onDevice(float *y) {
  auto inner = [=](float x) { return sinf(x); };
  // CHECK: auto inner = [=](float x) { return __ocml_sin_f32(x); };
#ifdef __CUDA_ARCH__
  *y = fmax(*y, 0.0);
  // CHECK: *y = __builtin_fmaxf(*y, 0.0f);
#endif
}
