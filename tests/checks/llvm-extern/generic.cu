// RUN: for target in sm_80 gfx942; do \
// RUN:   stable-rewrite $target %s >%t.cu && %S/Inputs/same-intrinsics $target %s %t.cu || exit 1; done
// RUN: stable-rewrite spirv64 %s >%t.cu && clang++ $(intrinsify flags --target spirv64) -c %t.cu -o %t.bc
// RUN: stable-rewrite portable %s >%t.cu && %S/Inputs/same-intrinsics sm_80 %s %t.cu
// RUN: intrinsify check --no-sdk %s 2>%t.err; test $? = 1 && FileCheck %s <%t.err
// RUN: same-in-tidy %s

typedef short short2v __attribute__((vector_size(4)));

__device__ float fused(float, float, float) __asm("llvm.fma.f32");
// CHECK: :[[@LINE-1]]:18: warning: 'llvm.fma.f32' is reached through an assembler label, which no compiler supports; use '__builtin_elementwise_fma' [intrinsify-llvm-extern]
__host__ __device__ double root(double) __asm("llvm.sqrt.f64");
__device__ float canonical(float) __asm("llvm.canonicalize.f32");
__device__ long long ones(long long) __asm("llvm.ctpop.i64");
__device__ short zeros(short x, bool poisonAtZero) __asm("llvm.ctlz.i16");
// The label decides the sign, and the types do not.
__device__ unsigned larger(unsigned, unsigned) __asm("llvm.smax.i32");
__device__ short2v saturated(short2v, short2v) __asm("llvm.uadd.sat.v2i16");

__global__ void kernel(float *f, double *d, long long *l, short *s, unsigned *u, short2v *v) {
  f[0] = fused(f[0], f[1], f[2]);
  f[3] = canonical(f[3]);
  *d = root(*d);
  *l = ones(*l);
  *s = zeros(*s, false);
  *u = larger(u[0], u[1]);
  *v = saturated(v[0], v[1]);
}
