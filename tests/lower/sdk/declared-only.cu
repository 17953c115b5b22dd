// What is subtle has no definition, so that using it unrewritten fails to link.
//
// RUN: clang++ $(intrinsify flags --target gfx942) -O2 -S -emit-llvm %s -o - | FileCheck %s

// CHECK-DAG: declare {{.*}}__match_any_sync
// CHECK-DAG: declare {{.*}}__syncthreads_count
__global__ void kernel(int *i) { i[0] = __syncthreads_count(__match_any_sync(~0u, i[0])); }
