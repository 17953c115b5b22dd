// The lanes that braces leave out are zero.
//
// RUN: stable-rewrite gfx942 %s > %t.hip
// RUN: clang-with-hip gfx942 %for-simulator %t.hip -o %t.bc
// RUN: %launch %t.bc 1 1 8 | %lines %s
// RUN: not intrinsify rewrite --target gfx942 %s -- -DGENERIC 2>&1 >/dev/null \
// RUN:   | FileCheck --check-prefix=LOG %s

#define SAME(x) x

struct Particle {
  int mass;
  int3 place;
};

template <class T> __device__ T cleared() {
  T value = {0};
  return value;
}

__device__ int digits(int4 v) { return 1000 * v.x + 100 * v.y + 10 * v.z + v.w; }

extern "C" __global__ void k(int *out) {
  const int one = out[0] + 1;
  out[0] = digits(int4{one});
  out[1] = SAME(digits({one, 2}));
  int4 none[2] = {0}, flat[2] = {1, 2, 3, 4, 5, 6}, named = {.x = 7, .y = 8};
  out[2] = digits(none[1]) + digits(cleared<int4>()) + cleared<int>() + digits(int4{0});
  out[3] = digits(flat[0]);
  out[4] = digits(flat[1]);
  out[5] = digits(named);
  Particle particle = {9, 3};
  out[6] = particle.place.x + particle.place.z;
  float2 real{2.5f};
  out[7] = 2 * real.x + real.y;
}
// CHECK: 1000 1200 0 1234 5600 7800 3 5

#ifdef GENERIC
template <class T> __device__ T first() { return T{1}; }
// LOG: vector-braces.cu:[[#@LINE-1]]:{{.*}} a short list of lanes does not port
__device__ int both() { return first<int>() + first<int2>().y; }
#endif
