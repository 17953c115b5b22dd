// min and max resolve as in CUDA, on the device and on the host.
//
// RUN: stable-rewrite gfx942 %s > %t.hip
// RUN: intrinsify check --target gfx942 %t.hip -- -x cuda
// RUN: not intrinsify check --target gfx942 %s 2>&1 | FileCheck --check-prefix=LOG %s
// RUN: clang-with-hip gfx942 %for-simulator %t.hip -o %t.bc
// RUN: llvm-dis %t.bc -o - | not grep -w double
// RUN: %launch %t.bc 1 1 8 | %lines %s
// RUN: clang-with-hip gfx942 %for-host -DHOST %t.hip -o %t.o && clang++ %t.o -o %t
// RUN: %t | %lines --check-prefix=HOST %s
// RUN: %if nvcc %{ nvcc -w -DHOST %s -o %t && %t | %lines --check-prefix=HOST %s %}
#include <stdio.h>
#include <vector>

#define HALF_OF_LARGER(a, b) (max(a, b) / 2 * 2)
enum : unsigned { Limit = 0x80000000 };

template <class A, class B> __device__ int smaller(A a, B b) { return min(a, b) % 100; }

#ifndef HOST
extern "C" __global__ void k(int *out) {
  const int zero = out[0];
  out[0] = min(zero - 1, zero + 5u);
  // LOG: min-max.cu:[[#@LINE-1]]:12: warning: 'min' on integers of two types does not port
  out[1] = min(zero + 5, blockDim.x + 8) / 2 * 2;
  out[2] = HALF_OF_LARGER(short(zero + 7), zero);
  out[3] = max(zero + (1ll << 60) + 1, 1ull) & 3;
  out[4] = smaller(zero - 1l, 109ul);
  out[5] = min((signed char)(zero - 1), 3u);
  out[6] = max((unsigned char)(zero + 201), short(-1)) / 2 * 2;
  out[7] = min(Limit, zero + 2u);
}
#endif
// CHECK: 5 4 6 1 9 3 200 2

int main(int count, char **) {
  std::vector<size_t> sizes = {size_t(1) << 33, 7};
  printf("%zu %g %g %u\n", max(sizes[0], sizes.size()), min(count + 0.5f, 2.5f),
         max(0.25, count * 0.75f), min(-count, 5u));
}
// HOST: 8589934592 1.5 0.75 5
