// RUN: intrinsify check --no-sdk --target gfx942 %s 2>%t.err; test $? = 1
// RUN: FileCheck %s --implicit-check-not=warning: <%t.err
// RUN: intrinsify rewrite -q --no-sdk --target gfx942 %s >%t.cu 2>%t.err; test $? = 1
// RUN: FileCheck %s --check-prefix=LEFT --implicit-check-not=warning: <%t.err
// RUN: %lines %s --check-prefix=OUT <%t.cu
// RUN: clang++ $(intrinsify flags --target gfx942) -O2 -S %t.cu -o %t.s
// RUN: not intrinsify rewrite -q --no-sdk --target gfx942 %t.cu 2>/dev/null | diff %t.cu -
// RUN: intrinsify rewrite --no-sdk --target gfx942 --checks=-intrinsify-divergent-intrinsic %s 2>%t.err | diff %t.cu -
// RUN: not grep intrinsify-divergent-intrinsic %t.err
// RUN: intrinsify check --no-sdk %s
// RUN: intrinsify check --no-sdk --target sm_80 %s

// OUT: #include <intrinsify/device/rounding.h>
#include <cuda_bf16.h>
#include "cuda_fp16.h"
// OUT: #include <intrinsify/device/bfloat16.h>
// OUT-NEXT: #include <intrinsify/device/half.h>

__device__ int healthy(half h, unsigned u) { return __popc(u) + __half2float(h); }
// OUT: __device__ int healthy(half h, unsigned u) { return __builtin_popcount(u) + intrinsify_half2float(h); }

__device__ int divergent(half h) { return __half2int_rn(h); }
// CHECK: :[[@LINE-1]]:43: warning: '__half2int_rn' does not port to amdgcn as it is: HIP truncates {{.*}} [intrinsify-divergent-intrinsic]
// OUT: __device__ int divergent(half h) { return intrinsify_half2int_rn(h); }

__device__ float fromTheLibrary(float x) { return __saturatef(x); }
// CHECK: :[[@LINE-1]]:51: warning: '__saturatef' does not port
// OUT: __device__ float fromTheLibrary(float x) { return intrinsify_saturatef(x); }

// Only one overload diverges.
__device__ half byType(half h) { return __hfma(h, h, h); }
__device__ nv_bfloat16 byType(nv_bfloat16 b) { return __hfma(b, b, b); }
// CHECK: :[[@LINE-1]]:55: warning: '__hfma' does not port

__device__ float silenced(float x) { return __fadd_rd(x, x); } // NOLINT(intrinsify-divergent-intrinsic)
// OUT: __device__ float silenced(float x) { return __fadd_rd(x, x); } {{.*}}

template <class T> __device__ T neverInstantiated(T a) { return __hadd(a, a); }
// OUT: template <class T> __device__ T neverInstantiated(T a) { return intrinsify_hadd(a, a); }

template <class T> __device__ void add(T *p, T x) { atomicAdd(p, x); }
// CHECK: :[[@LINE-1]]:53: warning: 'atomicAdd' does not port
// OUT: template <class T> __device__ void add(T *p, T x) { intrinsify_atomicAdd(p, x); }
__device__ void addBoth(float *f, half2 *h) { add(f, f[1]), add(h, h[1]), atomicAdd(f, 1); }
// OUT: __device__ void addBoth(float *f, half2 *h) { add(f, f[1]), add(h, h[1]), atomicAdd(f, 1); }

namespace own {
__device__ unsigned __vadd4(unsigned a, unsigned b) { return a + b; }
__device__ unsigned namesake(unsigned a) { return __vadd4(a, a); }
// OUT: __device__ unsigned namesake(unsigned a) { return __vadd4(a, a); }
} // namespace own

__host__ __device__ half bothSides(float x) { return __float2half_rz(x); }
// OUT: __host__ __device__ half bothSides(float x) { return intrinsify_float2half_rz(x); }
half onTheHost(float x) { return __float2half_rz(x); }
// OUT: half onTheHost(float x) { return __float2half_rz(x); }

#define UP(x) __fadd_ru(x, x)
// OUT: #define UP(x) intrinsify_fadd_ru(x, x)
__device__ float throughMacro(float x) { return UP(x); }
// CHECK: :[[@LINE-1]]:49: warning: '__fadd_ru' does not port

// What must not be edited still cannot work.
#define ROUNDED(mode, x) __fmul_##mode(x, x)
__device__ float pasted(float x) { return ROUNDED(rz, x); }
// CHECK: :[[@LINE-1]]:43: warning: '__fmul_rz' does not port
// LEFT: :[[@LINE-2]]:43: warning: '__fmul_rz' does not port
// LEFT: a macro pastes its name together

template <class T> __device__ bool ordered(T a, T b) { return a <= b; }
// CHECK: :[[@LINE-1]]:68: warning: 'operator<=' on '__half2' does not port
// OUT: template <class T> __device__ bool ordered(T a, T b) { return a <= intrinsify_operand(b); }
__device__ bool compare(half2 h, float f) { return ordered(h, h) && ordered(f, f) && h == h; }
// OUT: __device__ bool compare(half2 h, float f) { return ordered(h, h) && ordered(f, f) && h == h; }

__device__ void convert(signed char *c, nv_bfloat16 *b, half h, int i) {
  *c = h;
  // CHECK: :[[@LINE-1]]:8: warning: 'operator signed char' on '__half' does not port
  // OUT: *c = intrinsify_operand(h);
  b[0] = i + 1;
  // CHECK: :[[@LINE-1]]:10: warning: the conversion of 'int' to '__nv_bfloat16' does not port
  // OUT: b[0] = intrinsify_roundable(i + 1);
  b[1] = 0, b[2] = 0.5;
  // OUT: b[1] = 0, b[2] = 0.5;
}
