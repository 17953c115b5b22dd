// hipify has converted this file: it renamed the runtime API and one type, and left the rest.
// RUN: stable-rewrite gfx942 %s 2>%t.log | %lines %s
// RUN: FileCheck --check-prefix=LOG %s <%t.log

#include "hip/hip_runtime.h"
#include <hip/hip_fp16.h>
// LOG: converted.cu:[[#@LINE+1]]:10: note: only CUDA has this header, so the source is read as CUDA
#include <cuda_bf16.h>
// CHECK: #include <intrinsify/device/bfloat16.h>
#include <mma.h>
// CHECK: #include <intrinsify/device/wmma.h>

typedef hip_bfloat16 Weight;
// CHECK: typedef __hip_bfloat16 Weight;

#ifdef __HIPCC__
__device__ float fetch(const float *from) {
  float value;
#if __CUDA_ARCH__ >= 800
  // CHECK: #if INTRINSIFY_CUDA_ARCH_800 >= 800
  asm("ld.global.f32 %0, [%1];" : "=f"(value) : "l"(from));
  // CHECK-NEXT: [](auto &_0, auto _1) INTRINSIFY_INLINED {{.*}} }((value), (from));
#endif
  return value;
}
#endif

__global__ void sum(const Weight *weights, const __nv_bfloat162 *pairs, float *out) {
  float total = fetch(out) * __bfloat162float(weights[threadIdx.x]) + __low2float(*pairs);
  for (int step = warpSize / 2; step > 0; step /= 2)
    // CHECK: for (int step = 32 / 2; step > 0; step /= 2)
    total += __shfl_down_sync(0xffffffff, total, step);
  // CHECK-NEXT: total += intrinsify_shfl_down_sync(0xffffffff, total, step);
  asm volatile("s_sleep 1\n\tv_mov_b32 %0, %0" : "+v"(total));
  // CHECK-NEXT: asm volatile("s_sleep 1\n\tv_mov_b32 %0, %0" : "+v"(total));
  *out = total;
}

__global__ void product(const half *a, const half *b, float *c) {
  using namespace nvcuda::wmma;
  fragment<matrix_a, 16, 16, 16, half, row_major> left;
  fragment<matrix_b, 16, 16, 16, half, col_major> right;
  fragment<accumulator, 16, 16, 16, float> sums;
  fill_fragment(sums, 0);
  load_matrix_sync(left, a, 16);
  load_matrix_sync(right, b, 16);
  mma_sync(sums, left, right, sums);
  store_matrix_sync(c, sums, 16, mem_row_major);
}

void launch(float *out, hipStream_t stream) {
  hipMemsetAsync(out, 0, sizeof(float), stream);
  hipLaunchKernelGGL(sum, 1, 32, 0, stream, nullptr, nullptr, out);
}
