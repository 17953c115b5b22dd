// A load in a loop that waits is made on each turn, through a cache that sees other threads' stores.

// RUN: stable-rewrite gfx1100 %s >%t.cu
// RUN: clang++ $(intrinsify flags --target gfx1100) -O2 -S %t.cu -o - | FileCheck %s

// CHECK-LABEL: {{^}}acquires:
// CHECK: [[LOOP:.LBB0_[0-9]+]]:
// CHECK: {{global|flat}}_load_b32 {{.*}} glc
// CHECK: buffer_gl{{[01]}}_inv
// CHECK: s_cbranch_{{.*}} [[LOOP]]
extern "C" __global__ void acquires(int *flag) {
  int v;
  do
    asm volatile("ld.global.gpu.acquire.b32 %0, [%1];" : "=r"(v) : "l"(flag) : "memory");
  while (v == 0);
  flag[1] = v;
}

// CHECK-LABEL: {{^}}plainly:
// CHECK: [[LOOP:.LBB1_[0-9]+]]:
// CHECK: {{global|flat}}_load_b32
// CHECK: s_cbranch_{{.*}} [[LOOP]]
extern "C" __global__ void plainly(int *flag) {
  int v;
  do
    asm volatile("ld.global.b32 %0, [%1];" : "=r"(v) : "l"(flag));
  while (v == 0);
  flag[1] = v;
}

// CHECK-LABEL: {{^}}signals:
// CHECK-COUNT-2: ds_store_b32
extern "C" __global__ void signals(unsigned at) {
  asm volatile("st.shared.b32 [%0], 1;" ::"r"(at) : "memory");
  asm volatile("st.shared.b32 [%0], 2;" ::"r"(at) : "memory");
}

// CHECK-LABEL: {{^}}behindComment:
// CHECK: [[LOOP:.LBB3_[0-9]+]]:
// CHECK: global_load_b32
// CHECK: s_cbranch_{{.*}} [[LOOP]]
extern "C" __global__ void behindComment(int *flag) {
  while (*flag == 0)
    asm volatile("// read it again" ::: "memory");
  flag[1] = 1;
}
