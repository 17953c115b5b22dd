// RUN: intrinsify rewrite --target gfx942 %s >%t.cu 2>%t.err; test $? = 1
// RUN: FileCheck %s --implicit-check-not=warning: <%t.err
// RUN: %lines %s --check-prefix=OUT <%t.cu
// RUN: intrinsify rewrite --target sm_80 %s 2>&1 >/dev/null | count 0

__device__ float kernel(float x) {
  asm volatile("" ::: "memory");
  asm("tanh.approx.f32 %0, %0;" : "+f"(x));
  // CHECK: :[[@LINE-1]]:3: warning: inline PTX cannot be carried to amdgcn: {{.*}} [intrinsify-unsupported]
  return __fadd_rd(expf(x), 1.0f);
  // CHECK: :[[@LINE-1]]:10: warning: '__fadd_rd' cannot be carried to amdgcn
  // OUT: return __fadd_rd(__builtin_expf(x), 1.0f);
}
