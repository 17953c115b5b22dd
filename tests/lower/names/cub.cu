// hipCUB's warp is the wave, so CUB's classes get their width, and what takes none is refused.
//
// REQUIRES: nvcc
// RUN: not intrinsify rewrite --cuda-path=%cuda --target gfx942 %s 2>%t.log > %t.cu
// RUN: grep -v '^ *//' %t.cu | %lines %s
// RUN: FileCheck --check-prefix=LOG --implicit-check-not='cannot be carried' %s < %t.log
// RUN: intrinsify rewrite --cuda-path=%cuda --target gfx1100 %t.cu | diff %t.cu -
#include <cub/cub.cuh>

#define SCAN(T) cub::WarpScan<T>
// CHECK: #define SCAN(T) cub::WarpScan<T, 32>

using Sum = cub::WarpReduce<int>;
// CHECK: using Sum = cub::WarpReduce<int, 32>;
using Narrow = cub::WarpReduce<int, 8>;
// CHECK: using Narrow = cub::WarpReduce<int, 8>;
template <class T> using Load = cub::WarpLoad<T, 4>;
// CHECK: template <class T> using Load = cub::WarpLoad<T, 4, cub::WARP_LOAD_DIRECT, 32>;
using Store = cub::WarpStore<int, 4, cub::WARP_STORE_STRIPED>;
// CHECK: using Store = cub::WarpStore<int, 4, cub::WARP_STORE_STRIPED, 32>;
using Exchange = cub::WarpExchange<int, 4>;
// CHECK: using Exchange = cub::WarpExchange<int, 4, 32>;
using Block = cub::BlockExchange<int, 64, 4>;
// CHECK: using Block = cub::BlockExchange<int, 64, 4>;

__global__ void k(int *data) {
  __shared__ SCAN(int)::TempStorage scan;
  __shared__ Block::TempStorage room;
  int items[4];
  cub::LoadDirectWarpStriped(threadIdx.x, data, items);
  // LOG: cub.cu:[[#@LINE-1]]:{{.*}} 'cub::LoadDirectWarpStriped' cannot be carried
  Block(room).WarpStripedToBlocked(items, items);
  // LOG: cub.cu:[[#@LINE-1]]:{{.*}} 'cub::WarpStripedToBlocked' cannot be carried
}
