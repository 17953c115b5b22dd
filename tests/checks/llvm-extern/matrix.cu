// RUN: stable-rewrite sm_80 %s >%t.cu && not grep '"llvm' %t.cu
// The labelled mma only passes the back end once LLVM has read its IR back, and upgraded it.
// RUN: ptx() { clang++ $(intrinsify flags --target sm_80) -O2 -S -emit-llvm $1 -o - | llc -mcpu=sm_80 | tr -d '\n\t ' | grep -oE 'w?mma\.[a-z]+\.[^;]*' | sed -E 's/%[a-z]+[0-9]+/r/g'; }
// RUN: ptx %s >%t.before && ptx %t.cu | diff %t.before - && count 6 <%t.before
// RUN: intrinsify rewrite --no-sdk --target gfx942 %s >%t.amd.cu 2>%t.err; test $? = 1
// RUN: diff %s %t.amd.cu && FileCheck %s <%t.err

typedef _Float16 h2 __attribute__((ext_vector_type(2)));
struct Halves { h2 a, b, c, d, e, f, g, h; };
struct Floats { float a, b, c, d, e, f, g, h; };
struct Four { float a, b, c, d; };
struct Sums { int a, b; };
struct Array { double x[2]; };

__device__ Halves loadA(const void *, int) __asm("llvm.nvvm.wmma.m16n16k16.load.a.row.stride.f16.p0i8");
__device__ Halves loadB(const void *, int) __asm("llvm.nvvm.wmma.m16n16k16.load.b.col.stride.f16.p0");
__device__ Floats multiply(h2, h2, h2, h2, h2, h2, h2, h2, h2, h2, h2, h2, h2, h2, h2, h2, float, float, float, float, float, float, float, float) __asm("llvm.nvvm.wmma.m16n16k16.mma.row.col.f32.f32");
__device__ void store(float *, float, float, float, float, float, float, float, float, int) __asm("llvm.nvvm.wmma.m16n16k16.store.d.col.stride.f32.p0");
__device__ Four small(h2 a0, h2 a1, h2 b, float c0, float c1, float c2, float c3) __asm("llvm.nvvm.mma.m16n8k8.row.col.f32.f32");
// CHECK: :[[@LINE-1]]:17: warning: 'llvm.nvvm.mma.m16n8k8.row.col.f32.f32' cannot be carried to amdgcn: it belongs to the nvptx back end; rewrite for an sm_ target first, which turns it into inline PTX [intrinsify-unsupported]
__device__ Sums bytes(int, int, int, int) __asm("llvm.nvvm.mma.m8n8k16.row.col.satfinite.s8.u8");
__device__ Array doubles(double, double, double, double) __asm("llvm.nvvm.mma.m8n8k4.row.col.f64");
// CHECK: :[[@LINE-1]]:18: warning: {{.*}} returns a class, with which the back end cannot select it; use inline PTX

#define ALL(x) x.a, x.b, x.c, x.d, x.e, x.f, x.g, x.h
__global__ void kernel(const h2 *in, float *out, int *sums, Floats c) {
  Halves a = loadA(in, 32), b = loadB(in, 48);
  Floats d = multiply(ALL(a), ALL(b), ALL(c));
  store(out, ALL(d), 64);
  out[0] = small(in[0], in[1], in[2], out[0], out[1], out[2], out[3]).c;
  sums[0] = bytes(sums[0], sums[1], sums[2], sums[3]).b;
}
