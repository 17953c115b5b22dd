// These work for now, so `rewrite` leaves them, says why, and succeeds.
// RUN: intrinsify rewrite --no-sdk --target gfx942 %s >%t.hip 2>%t.err && diff %s %t.hip
// RUN: FileCheck %s <%t.err
// RUN: intrinsify rewrite -q --no-sdk --target sm_80 %s >/dev/null 2>%t.err; test $? = 1
// RUN: grep "'llvm.amdgcn.s.sleep' cannot be carried to nvptx: .*intrinsify-unsupported" %t.err

#define DECLARE(name) __device__ float name(float) __asm("llvm.amdgcn." #name ".f32")
DECLARE(fract);
// CHECK: :[[@LINE-1]]:9: note: {{.*}} a macro writes part of its declaration
#define LABEL "llvm.sqrt.f32"
__device__ float chosen(float) __asm(LABEL);
// CHECK: :[[@LINE-1]]:18: note: {{.*}} a macro writes its label
__device__ float twice(float) __asm("llvm.floor.f32");
__device__ float twice(float) __asm("llvm.floor.f32");
// CHECK: :[[@LINE-1]]:18: note: {{.*}} it is labelled more than once
__device__ float one(float), other(float) __asm("llvm.ceil.f32");
// CHECK: :[[@LINE-1]]:30: note: {{.*}} also declares something else
float onTheHost(float) __asm("llvm.trunc.f32");
// CHECK: :[[@LINE-1]]:7: note: {{.*}} it is a host function
__device__ float noBuiltin(float, float) __asm("llvm.amdgcn.fmul.legacy");
// CHECK: :[[@LINE-1]]:18: note: {{.*}} neither Clang nor the rules have a builtin

__device__ void nap(int) __asm("llvm.amdgcn.s.sleep");
// CHECK: :[[@LINE-1]]:17: note: {{.*}} one passes a variable for argument 1
__device__ void priority(short) __asm("llvm.amdgcn.s.setprio");
// CHECK: :[[@LINE-1]]:17: note: {{.*}} a skipped #if region uses its name
__device__ void wait(int) __asm("llvm.amdgcn.s.waitcnt");
// CHECK: :[[@LINE-1]]:17: note: {{.*}} a macro writes one
__device__ void order(int) __asm("llvm.amdgcn.sched.barrier");
// CHECK: :[[@LINE-1]]:17: note: {{.*}} is also used other than in a call
__device__ int uncalled(int, int) __asm("llvm.amdgcn.ds.swizzle");
// CHECK: :[[@LINE-1]]:16: note: {{.*}} the run sees none

#define WAIT wait(0)
__device__ void calls(int time) {
  nap(1), nap(time), priority(1), WAIT;
  using Order = decltype(order);
#if 0
  priority(2);
#endif
}

__device__ float nested(float x) {
  __device__ float local(float) __asm("llvm.rint.f32");
  // CHECK: :[[@LINE-1]]:20: note: {{.*}} a lambda cannot take its place
  return [](float y) { return local(y); }(x);
}
