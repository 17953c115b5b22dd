// No instantiation can call an overload for a type whose header is not included, so the call needs
// no helper, with HIP's headers or without them.
// RUN: stable-rewrite gfx942 %s | %lines %s

#include <hip/hip_runtime.h>

template <class T> __global__ void count(T *total) { atomicAdd(total, T(1)); }
// CHECK: template <class T> __global__ void count(T *total) { atomicAdd(total, T(1)); }
template __global__ void count(int *);
