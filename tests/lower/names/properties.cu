// The host sees warps of 32 and the architecture that was read, in either order with hipify.
//
// RUN: stable-rewrite gfx942 %s > %t.cu
// RUN: %if nvcc %{ nvcc -w -I%build/include -c %t.cu -o %t.o %}
// RUN: like-hipify %t.cu > %t.hip
// DEFINE: %{run} = clang-with-hip gfx942 %for-host %t.hip %S/Inputs/runtime.cpp \
// DEFINE:   && clang++ properties*.o runtime.o -o program && ./program
// RUN: rm -rf %t.dir && mkdir %t.dir && cd %t.dir && %{run} | %lines %s -DVERSION='8 0'
// RUN: like-hipify %s > %t.cu
// RUN: intrinsify rewrite -q --target gfx942 %t.cu -- -x cuda -arch=sm_89 > %t.hip
// RUN: %{run} | %lines %s -DVERSION='8 9'
//
// HIP source keeps its meaning.
// RUN: intrinsify rewrite -q --target gfx942 %t.cu | diff %t.cu -
#include <cuda.h>
#include <cuda_runtime.h>
#include <stdio.h>
#include <vector>

#define CHECKED(call) ((call) == cudaSuccess || puts(#call))

int main() {
  std::vector<cudaDeviceProp> all(1);
  CHECKED(cudaGetDeviceProperties(&all[0], 0));
  printf("%d %d %d %d\n", all[0].warpSize, all[0].major, all[0].minor, all[0].maxThreadsPerBlock);
  // CHECK: 32 [[VERSION]] 1024
  for (auto which : {cudaDevAttrWarpSize, cudaDevAttrComputeCapabilityMajor,
                     cudaDevAttrComputeCapabilityMinor, cudaDevAttrMaxThreadsPerBlock}) {
    int value = 0;
    cudaDeviceGetAttribute(&value, which, 0);
    printf("%d ", value);
  }
  // CHECK-NEXT: 32 [[VERSION]] 1024
  int lanes = 0, major = 0, minor = 0, absent = -1;
  cuDeviceGetAttribute(&lanes, CU_DEVICE_ATTRIBUTE_WARP_SIZE, 0);
  cuDeviceComputeCapability(&major, &minor, 0);
  const bool fails = cudaDeviceGetAttribute(&absent, cudaDevAttrWarpSize, 1) != cudaSuccess;
  printf("\n%d %d %d %d %d\n", lanes, major, minor, fails, absent);
  // CHECK-NEXT: 32 [[VERSION]] 1 -1
}
