// RUN: stable-rewrite gfx942 %s >%t.hip && %lines %s <%t.hip
// RUN: %S/Inputs/same-intrinsics gfx942 %s %t.hip
// RUN: stable-rewrite portable %s >%t.portable.hip
// RUN: %S/Inputs/same-intrinsics gfx942 %s %t.portable.hip
// RUN: intrinsify check --no-sdk --target gfx942 %t.hip
// RUN: same-in-tidy %s

typedef float float16v __attribute__((ext_vector_type(16)));
typedef __fp16 half4v __attribute__((ext_vector_type(4)));

// LLVM's table names the builtin.
__device__ unsigned lanesBelow(unsigned mask, unsigned base) __asm("llvm.amdgcn.mbcnt.lo");
// CHECK:      __device__ inline unsigned lanesBelow(unsigned mask, unsigned base) {
// CHECK-NEXT:   return __builtin_amdgcn_mbcnt_lo(mask, base);
// CHECK-NEXT: }

// The types choose among builtins.
extern "C" __device__ __attribute__((const)) float inverse(float) asm("llvm.amdgcn.rcp.f32");
// CHECK:      extern "C" __device__ __attribute__((const)) inline float inverse(float arg0) {
// CHECK-NEXT:   return __builtin_amdgcn_rcpf(arg0);
namespace wide {
__device__ double inverse(double);
__device__ double inverse(double x /* kept */) __asm__("llvm.amdgcn." "rcp");
__device__ double inverse(double);
// CHECK:      __device__ inline double inverse(double x /* kept */) {
// CHECK-NEXT:   return __builtin_amdgcn_rcp(x);
} // namespace wide

__device__ float first(float) __asm("llvm.amdgcn.readfirstlane.f32");
// LLVM has renamed this one.
__device__ float scaled(float, int) __asm("llvm.amdgcn.ldexp.f32");
// CHECK: return __builtin_elementwise_ldexp(arg0, arg1);

// Constant operands become template arguments.
extern "C" __device__ int swizzle(int value, int pattern) __asm("llvm.amdgcn.ds.swizzle");
// CHECK:      template <int pattern> __device__ inline int swizzle(int value) {
// CHECK-NEXT:   return __builtin_amdgcn_ds_swizzle(value, pattern);
extern "C" {
__device__ float16v product(half4v, half4v, float16v, int, int, int) __asm("llvm.amdgcn.mfma.f32.32x32x8f16");
// CHECK: extern "C++" template <int arg3, int arg4, int arg5> __device__ inline float16v product(half4v arg0, half4v arg1, float16v arg2) {
}
__device__ void nap(int) __asm("llvm.amdgcn.s.sleep");

template <unsigned N, class T> __device__ T shuffled(T x) { return swizzle(x, N >> 1); }
// CHECK: template <unsigned N, class T> __device__ T shuffled(T x) { return swizzle<static_cast<int>(N >> 1)>(x); }

__global__ void kernel(float *f, double *d, int *i, half4v *h, float16v *c) {
  __device__ float root(float) __asm("llvm.amdgcn.rsq.f32");
  // CHECK:      auto root = [](float arg0) -> float {
  // CHECK-NEXT:   return __builtin_amdgcn_rsqf(arg0);
  // CHECK-NEXT: };
  *f = scaled(first(root(inverse(*f))), *i);
  *d = wide::inverse(*d);
  *i = swizzle(swizzle(lanesBelow(i[0], i[1]), 31), 62 >> 1) + shuffled<6>(i[2]);
  // CHECK: *i = swizzle<(62 >> 1)>(swizzle<31>(lanesBelow(i[0], i[1]))) + shuffled<6>(i[2]);
  *c = product(h[0], h[1], *c, 0, 0, 0);
  // CHECK: *c = product<0, 0, 0>(h[0], h[1], *c);
  nap(2);
  // CHECK: nap<2>();
}
