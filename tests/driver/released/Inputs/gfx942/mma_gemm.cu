// C = A B on tensor cores, through inline PTX. All three matrices are stored by rows.
//
// Launch with 128 threads a block and a grid of (n / 32, m / 32). k is a multiple of 32.
#include <intrinsify/device/memory.h>
#include <intrinsify/device/mma.h>
#include <intrinsify/device/ptx.h>
#include <intrinsify/device/half.h>

constexpr int tile = 32;

__device__ __forceinline__ unsigned inShared(const half *place) {
  return intrinsify_cvta_generic_to_shared(place);
}

__device__ __forceinline__ void copy16Bytes(half *to, const half *from) {
  [](auto _0, auto _1) INTRINSIFY_INLINED { intrinsify_ptx_cp_async(intrinsify_read<unsigned int>(_0), intrinsify_read<const void *>(_1), intrinsify_read<unsigned int>(16)); }((inShared(to)), (from));
}

__device__ __forceinline__ void multiplyAdd(float (&c)[4], const unsigned (&a)[4], unsigned b0,
                                            unsigned b1) {
  [](auto &_0, auto &_1, auto &_2, auto &_3, auto _4, auto _5, auto _6, auto _7, auto _8, auto _9) INTRINSIFY_INLINED { intrinsify_write(intrinsify_ptx_mma_m16n8k16_f32_f16(intrinsify_read<intrinsify_words4>(_4, _5, _6, _7), intrinsify_read<intrinsify_words2>(_8, _9), intrinsify_read<intrinsify_words4>(_0, _1, _2, _3)), _0, _1, _2, _3); }(

               (c[0]), (c[1]), (c[2]), (c[3]),
               (a[0]), (a[1]), (a[2]), (a[3]), (b0), (b1));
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
    []() INTRINSIFY_INLINED { intrinsify_ptx_cp_async_commit(); }();
    __syncthreads();

#pragma unroll
    for (int step = 0; step < tile; step += 16) {
      unsigned x[4], y[4];
      [](auto &_0, auto &_1, auto &_2, auto &_3, auto _4) INTRINSIFY_INLINED { intrinsify_write(intrinsify_ptx_ldmatrix_x4(intrinsify_read<unsigned int>(_4)), _0, _1, _2, _3); }(
                   (x[0]), (x[1]), (x[2]), (x[3]),
                   (inShared(&left[row + lane % 16][step + lane / 16 * 8])));
      [](auto &_0, auto &_1, auto &_2, auto &_3, auto _4) INTRINSIFY_INLINED { intrinsify_write(intrinsify_ptx_ldmatrix_x4_trans(intrinsify_read<unsigned int>(_4)), _0, _1, _2, _3); }(
                   (y[0]), (y[1]), (y[2]), (y[3]),
                   (inShared(&right[step + lane % 16][column + lane / 16 * 8])));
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
