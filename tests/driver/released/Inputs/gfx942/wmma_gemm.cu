// C = A B on tensor cores, through nvcuda::wmma. All three matrices are stored by rows.
//
// Launch with 128 threads a block and a grid of (n / 64, m / 64). k is a multiple of 16.
#include <intrinsify/device/half.h>
#include <intrinsify/device/wmma.h>

using namespace nvcuda;

constexpr int tile = 16;

extern "C" __global__ void __launch_bounds__(128)
    wmma_gemm(const half *a, const half *b, float *c, int n, int k) {
  // Each warp computes two tiles by two.
  const int warp = threadIdx.x / 32;
  const int row = (blockIdx.y * 2 + warp / 2) * 2 * tile;
  const int column = (blockIdx.x * 2 + warp % 2) * 2 * tile;

  wmma::fragment<wmma::accumulator, tile, tile, tile, float> sums[2][2];
  for (int i = 0; i < 2; ++i)
    for (int j = 0; j < 2; ++j)
      wmma::fill_fragment(sums[i][j], 0.0f);

  for (int depth = 0; depth < k; depth += tile) {
    wmma::fragment<wmma::matrix_a, tile, tile, tile, half, wmma::row_major> left[2];
    wmma::fragment<wmma::matrix_b, tile, tile, tile, half, wmma::row_major> right[2];
#pragma unroll
    for (int i = 0; i < 2; ++i) {
      wmma::load_matrix_sync(left[i], a + (row + i * tile) * k + depth, k);
      wmma::load_matrix_sync(right[i], b + depth * n + column + i * tile, n);
    }
#pragma unroll
    for (int i = 0; i < 2; ++i)
#pragma unroll
      for (int j = 0; j < 2; ++j)
        wmma::mma_sync(sums[i][j], left[i], right[j], sums[i][j]);
  }

#pragma unroll
  for (int i = 0; i < 2; ++i)
#pragma unroll
    for (int j = 0; j < 2; ++j)
      wmma::store_matrix_sync(c + (row + i * tile) * n + column + j * tile, sums[i][j], n,
                              wmma::mem_row_major);
}
