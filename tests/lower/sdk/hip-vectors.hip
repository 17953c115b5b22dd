// HIP's vector operators work lane by lane. A call to `wrong` survives only for a wrong value.
//
// RUN: clang++ $(intrinsify flags --target gfx942) -O2 -S -emit-llvm %s -o - | FileCheck %s

#include <hip/hip_runtime.h>

extern "C" __device__ void wrong(int), done();
#define EXPECT(...)                                                                                \
  if (!(__VA_ARGS__))                                                                              \
  wrong(__LINE__)

__device__ int2 operator*(int2, int2) { return {7, 7}; }

// CHECK-LABEL: define {{.*}} @lanes(
// CHECK-NOT: @wrong
// CHECK: call {{.*}} @done
extern "C" __global__ void lanes() {
  float3 v = {1, 2, 4};
  EXPECT((v + v).z == 8 && (8 / v).y == 4 && (v - 1).x == 0 && (-v).z == -4);
  v *= v;
  EXPECT(v == make_float3(1, 4, 16) && v != make_float3(1, 4, 0));
  // The scalar takes the type of the lanes before the operation.
  EXPECT((make_int2(2, 4) * 1.5).y == 4);
  EXPECT((make_uchar2(255, 1) + 1).x == 0);
  // The program's own operator wins.
  EXPECT((make_int2(1, 1) * make_int2(1, 1)).x == 7);
  done();
}
