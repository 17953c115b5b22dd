// This macro turns a launch into a function, whose kernel may then hold a comma.
// RUN: intrinsify check %s 2>&1 | count 0
// RUN: intrinsify check --no-sdk %s 2>&1 | count 0

#define HIP_TEMPLATE_KERNEL_LAUNCH
#include <hip/hip_runtime.h>

template <int Rows, int Columns, class Op> __global__ void fill(int *out, Op op) {
  *out = op(Rows, Columns);
}

void launch(int *out) {
  auto product = [] __device__(int a, int b) { return a * b; };
  hipLaunchKernelGGL(fill<2, 3>, 1, 1, 0, hipStreamDefault, out, product);
}
