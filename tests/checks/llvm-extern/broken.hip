// RUN: intrinsify rewrite --no-sdk %s >%t.hip 2>%t.err; test $? = 1 && diff %s %t.hip
// RUN: FileCheck %s --implicit-check-not=warning: <%t.err

typedef int int4v __attribute__((ext_vector_type(4)));

__device__ float gone(float, int4v, int, int, bool) __asm("llvm.amdgcn.buffer.atomic.fadd.f32");
// CHECK: :[[@LINE-1]]:18: warning: 'llvm.amdgcn.buffer.atomic.fadd.f32' is gone from LLVM {{[0-9]+}}, or misspelt; the nearest name is 'llvm.amdgcn.raw.buffer.atomic.fadd' [intrinsify-llvm-extern]
__device__ float misspelt(float) __asm("llvm.cannonicalize.f32");
// CHECK: :[[@LINE-1]]:18: warning: {{.*}} the nearest name is 'llvm.canonicalize'
// LLVM would take this for llvm.amdgcn.raw.buffer.load.
__device__ float prefix(int4v, int, int, int) __asm("llvm.amdgcn.raw.buffer.load.formt.f32");
// CHECK: :[[@LINE-1]]:18: warning: {{.*}} the nearest name is 'llvm.amdgcn.raw.buffer.load.format'
__device__ void nothingNear() __asm("llvm.");
// CHECK: :[[@LINE-1]]:17: warning: 'llvm.' is gone from LLVM {{[0-9]+}}, or misspelt [

__device__ int tooFew(int) __asm("llvm.amdgcn.mbcnt.lo");
// CHECK: :[[@LINE-1]]:16: warning: 'llvm.amdgcn.mbcnt.lo' is declared as 'i32 (i32)', but in LLVM {{[0-9]+}} it is 'i32 (i32, i32)'
__device__ float mixed(float, double, float) __asm("llvm.fma.f32");
// CHECK: :[[@LINE-1]]:18: warning: {{.*}} has no such overload of it
__device__ double wider(double) __asm("llvm.sqrt.f32");
// CHECK: :[[@LINE-1]]:19: warning: {{.*}} which is the type of 'llvm.sqrt.f64'
__device__ unsigned retired(unsigned *) __asm("llvm.amdgcn.atomic.inc.i32.p0i32");
// CHECK: :[[@LINE-1]]:21: warning: {{.*}} which only upgrades it in old bitcode
// CHECK: note: {{.*}} it is declared as 'i32 (ptr)', which no rule for it accepts
__device__ void noOperands() __asm("llvm.amdgcn.ldexp.f32");
// CHECK: :[[@LINE-1]]:17: warning: {{.*}} which only upgrades it in old bitcode

__device__ void silenced() __asm("llvm.nothing"); // NOLINT(intrinsify-llvm-extern)
__device__ float
silencedAtItsLabel(float) // Nor is a fix made.
    __asm("llvm.sqrt.f32"); // NOLINT
__device__ float otherLabel(float) __asm("__ocml_sin_f32");
