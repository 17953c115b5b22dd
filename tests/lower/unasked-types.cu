// The toolkit's libcu++ declares the overloads for half and bfloat16. A template's call gets their
// helpers only if the user's code has a use for the type, so the output is the same with no SDK.
//
// RUN: stable-rewrite gfx942 %s | FileCheck %s --implicit-check-not=half --implicit-check-not=bfloat
#include <cuda/std/type_traits>

template <class T> __device__ void gather(T *total, T x) {
  atomicAdd(total, __shfl_down_sync(~0u, x, 1));
  // CHECK: atomicAdd(total, intrinsify_shfl_down_sync(~0u, x, 1));
}

template <class T> __device__ T stream(const T *place) { return __ldcs(place); }
// CHECK: return intrinsify_ldcs(place);
