// A kernel whose data and results are float gets no FP64 from a fix.
// RUN: stable-rewrite portable %s | grep -v '^ *//' | %lines %s
// RUN: not intrinsify check %s 2>&1 | FileCheck %s --check-prefix=WHY
// WHY: will not fix this: it would bring FP64 into a kernel whose data and results are float

__global__ void steps(const float *span, float pitch, float *out) {
  double count = span[threadIdx.x];
  count = ceilf(count / pitch);
  // CHECK: count = ceilf(count / pitch);
  out[threadIdx.x] = pitch / count;
}

__device__ double decay(double t) { return expf(t); }
// CHECK: {{.*}} { return expf(t); }
__global__ void throughCall(float *y) { *y = decay(*y); }

struct Cell {
  double heat;
};
__device__ double grow(double t) { return expf(t); }
// CHECK: {{.*}} { return exp(t); }
__global__ void inMember(Cell *cell) { cell->heat = grow(cell->heat); }

__device__ double total;
__global__ void inGlobal() { total = logf(total); }
// CHECK: {{.*}} { total = log(total); }
