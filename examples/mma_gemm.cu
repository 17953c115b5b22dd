// C = A B on tensor cores, through inline PTX. All three matrices are stored by rows.
//
// Launch with 128 threads a block and a grid of (n / 32, m / 32). k is a multiple of 32.
#include <cuda_fp16.h>

constexpr int tile = 32;

__device__ __forceinline__ unsigned inShared(const half *place) {
  return __cvta_generic_to_shared(place);
}

__device__ __forceinline__ void copy16Bytes(half *to, const half *from) {
  asm volatile("cp.async.cg.shared.global [%0], [%1], 16;" ::"r"(inShared(to)), "l"(from));
}

__device__ __forceinline__ void multiplyAdd(float (&c)[4], const unsigned (&a)[4], unsigned b0,
                                            unsigned b1) {
  asm volatile("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 "
               "{%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
               : "+f"(c[0]), "+f"(c[1]), "+f"(c[2]), "+f"(c[3])
               : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b0), "r"(b1));
}

extern "C" __global__ void __launch_bounds__(128)
    mma_gemm(const half *a, const half *b, float *c, int n, int k) {
  // The padding spreads the rows over the banks.
  __shared__ __align__(16) half left[tile][tile + 8], right[tile][tile + 8];
  const int top = blockIdx.y * tile, side = blockIdx.x * tile;

  // Each warp computes 16 by 16 sums, as two instructions that share A.
  const int warp = threadIdx.x / 32, lane = threadIdx.x % 32;
  const int row = warp / 2 * 16, column = warp % 2 * 16;
  float sums[2][4] = {};

  for (int depth = 0; depth < k; depth += tile) {
    const int line = threadIdx.x / 4, first = threadIdx.x % 4 * 8;
    copy16Bytes(&left[line][first], a + (top + line) * k + depth + first);
    copy16Bytes(&right[line][first], b + (depth + line) * n + side + first);
    asm volatile("cp.async.wait_all;" ::: "memory");
    __syncthreads();

#pragma unroll
    for (int step = 0; step < tile; step += 16) {
      unsigned x[4], y[4];
      asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
                   : "=r"(x[0]), "=r"(x[1]), "=r"(x[2]), "=r"(x[3])
                   : "r"(inShared(&left[row + lane % 16][step + lane / 16 * 8])));
      asm volatile("ldmatrix.sync.aligned.m8n8.x4.trans.shared.b16 {%0, %1, %2, %3}, [%4];"
                   : "=r"(y[0]), "=r"(y[1]), "=r"(y[2]), "=r"(y[3])
                   : "r"(inShared(&right[step + lane % 16][column + lane / 16 * 8])));
      multiplyAdd(sums[0], x, y[0], y[1]);
      multiplyAdd(sums[1], x, y[2], y[3]);
    }
    __syncthreads();
  }

  float *own = c + (top + row + lane / 4) * n + side + column + lane % 4 * 2;
  for (int j = 0; j < 2; ++j)
    for (int i = 0; i < 4; ++i)
      own[i / 2 * 8 * n + j * 8 + i % 2] = sums[j][i];
}
