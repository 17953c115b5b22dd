// The raw structs hold bits, however they are filled, on the device and on the host.
//
// RUN: stable-rewrite gfx942 %s > %t.hip
// RUN: clang-with-hip gfx942 %for-simulator %t.hip -o %t.bc
// RUN: %launch %t.bc 1 1 16 | %lines %s
// RUN: clang-with-hip gfx942 %for-host -DHOST %t.hip -o %t.o && clang++ %t.o -o %t
// RUN: %t | %lines %s
// RUN: %if nvcc %{ nvcc -w -DHOST %s -o %t && %t | %lines %s %}
#include <cuda_fp16.h>
#include <stdio.h>
#include <string.h>

constexpr unsigned short two = 0x4000, three = 0x4200, four = 0x4400;

template <class Raw> __host__ __device__ Raw filled(unsigned short bits) { return {bits}; }

__host__ __device__ int lane(__half2 pair, int index) {
  __half lanes[2];
  memcpy(lanes, &pair, 4);
  return __half2float(lanes[index]);
}

__host__ __device__ void fill(int *out) {
  __half_raw direct{0x4000}, copied = {three}, named = {.x = four}, table[] = {two, three};
  *out++ = __half2float(__half(direct));
  *out++ = __half2float(copied);
  *out++ = __half2float(named);
  *out++ = __half2float(table[1]);
  *out++ = __half2float(filled<__nv_half_raw>(four));
  __half2_raw both{two, three}, low = {four}, none = {0}, pairs[] = {two, two, three, four};
  *out++ = lane(__half2(both), 0);
  *out++ = lane(both, 1);
  *out++ = lane(low, 0) + lane(low, 1) + lane(none, 0);
  *out++ = lane(pairs[1], 1);
  both.x = four;
  __half2 assigned;
  assigned = both;
  *out++ = lane(assigned, 0);
  __half2_raw back = assigned;
  *out++ = back.y == three;
  __half value;
  value = copied;
  __half_raw bits = value;
  *out++ = bits.x == three;
  *out++ = static_cast<__half_raw>(value).x == three;
  *out++ = lane(__half2_raw{.x = two, .y = four}, 1);
  *out++ = sizeof(__half_raw);
  *out++ = alignof(__half2_raw);
}
// CHECK: 2 3 4 3 4 2 3 4 4 4 1 1 1 4 2 4

#ifdef HOST
int main() {
  int out[16];
  fill(out);
  for (int each : out)
    printf("%d ", each);
}
#else
extern "C" __global__ void k(int *out) { fill(out); }
#endif
