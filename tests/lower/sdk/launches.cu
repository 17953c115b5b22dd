// Every way of launching a kernel template instantiates it, in CUDA mode and in HIP mode.
//
// RUN: clang++ $(intrinsify flags --target sm_80) -S -emit-llvm %s -o - | FileCheck %s
// RUN: clang++ $(intrinsify flags --target gfx942) -S -emit-llvm %s -o - | FileCheck %s

#include <cuda_runtime.h>
#include <hip/hip_runtime.h>

#include <algorithm>
using namespace std;

template <int N, class T> __global__ void kernel(T *out) { *out = min(N, 4); }

#define CONFIGURATION 1, dim3(8, 8), 0, 0

void launch(float *data, cudaStream_t stream) {
  // Host code is free to use these names, and min next to std::min.
  dim3 blockDim(min(32, 64)), gridDim(max(1u, 2u));
  void *arguments[] = {&data};
  cudaMalloc(&data, 4);

  // CHECK-DAG: define {{.*}} @_Z6kernelILi1EfEvPT0_
  kernel<1><<<gridDim, blockDim, 0, stream>>>(data);
  // CHECK-DAG: define {{.*}} @_Z6kernelILi2EfEvPT0_
  cudaLaunchKernel(kernel<2, float>, gridDim, blockDim, arguments);
  // CHECK-DAG: define {{.*}} @_Z6kernelILi3EfEvPT0_
  cudaLaunchCooperativeKernel((void *)kernel<3, float>, 1, 1, arguments, 0, stream);
  // CHECK-DAG: define {{.*}} @_Z6kernelILi4EfEvPT0_
  hipLaunchKernelGGL(kernel<4>, CONFIGURATION, data);
  // CHECK-DAG: define {{.*}} @_Z6kernelILi5EfEvPT0_
  hipLaunchKernelGGL(HIP_KERNEL_NAME(kernel<5, float>), 1, 1, 0, 0, data);
}
