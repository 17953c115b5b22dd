// Shared memory that rests on lanes keeping step, or that the target does not have.
//
// RUN: refuses-marked spirv64 'order|macro' %s
// RUN: refuses-marked gfx942 'macro|96|192' %s
// RUN: refuses-marked gfx950 'macro|192' %s
//
// On AMD a fence mends the order, and the write comes first in the machine code.
// RUN: not intrinsify rewrite -q --target gfx942 %s -o %t.cu
// RUN: grep -v '^//' %t.cu | grep -c 'keep_step(), ' | grep -x 4
// RUN: clang++ $(intrinsify flags --target gfx942) -w -O2 -S %t.cu -o - | FileCheck %s
// CHECK-LABEL: _Z4swapPj:
// CHECK-NOT: ds_read
// CHECK: ds_write
// CHECK: ds_read
// CHECK: s_endpgm
#include <cuda_runtime.h>

__global__ void swap(unsigned *o) {
  __shared__ unsigned s[64];
  unsigned t = threadIdx.x;
  s[t] = t;
  o[t] = s[t ^ 1]; // refused: order
}
__device__ void fold(float *s, int t) {
  for (int step = 16; step > 0; step /= 2)
    if (t < step) s[t] += s[t + step]; // refused: order
}
__global__ void reduce(float *o) {
  extern __shared__ float s[];
  s[threadIdx.x] = o[threadIdx.x];
  __syncthreads();
  fold(s + threadIdx.x / 32 * 32, threadIdx.x % 32);
}
__global__ void broadcast(int *o) {
  __shared__ int next[32];
  if (threadIdx.x % 32 == 0) next[threadIdx.x / 32] = atomicAdd(o, 1);
  o[1 + threadIdx.x] = next[threadIdx.x / 32]; // refused: order
}

#define NEIGHBOUR(array) array[threadIdx.x ^ 1] + 1
__global__ void inMacro(int *o) {
  __shared__ int s[64];
  s[threadIdx.x] = *o;
  *o = NEIGHBOUR(s); // refused: macro
}

// These keep their order.
__global__ void fenced(unsigned *o) {
  __shared__ unsigned s[64];
  s[threadIdx.x] = 1;
  __syncwarp();
  o[threadIdx.x] = s[threadIdx.x ^ 1];
}
__global__ void allVolatile(float *o) {
  __shared__ volatile float s[64];
  s[threadIdx.x] += s[threadIdx.x + 2];
  s[threadIdx.x] += s[threadIdx.x + 1];
}
__global__ void ownElement(float *o, int n) {
  __shared__ float s[2][256];
  s[0][threadIdx.x] = 0;
  for (int i = 0; i < n; ++i) s[0][threadIdx.x] += o[i] * s[1][i];
  for (int step = blockDim.x / 2; step > 0; step /= 2) {
    __syncthreads();
    if (threadIdx.x < step) s[0][threadIdx.x] += s[0][threadIdx.x + step];
  }
  if (threadIdx.x == 0) *o = s[0][0];
}

__global__ void tiled(float *o) { __shared__ float fixed[8192]; extern __shared__ float more[]; *o = fixed[1] + more[1]; }
void launch(float *o, int n) {
  size_t bytes = 96 * 1024;
  cudaFuncSetAttribute(reduce, cudaFuncAttributeMaxDynamicSharedMemorySize, bytes); // refused: 96
  reduce<<<1, 64, 2 * bytes>>>(o); // refused: 192
  reduce<<<1, 64, 64 * 1024>>>(o);
  tiled<<<1, 64, 64 * 1024>>>(o); // refused: 96
  cudaFuncSetAttribute(fenced, cudaFuncAttributeMaxDynamicSharedMemorySize, bytes);
  fenced<<<1, 64, 1024>>>(nullptr);
  if (cudaFuncSetAttribute(fenced, cudaFuncAttributeMaxDynamicSharedMemorySize, bytes)) return; // refused: 96
  size_t fitted = 96 * 1024;
  if (n) fitted = n;
  reduce<<<1, 64, fitted>>>(o);
}
void launchWhatFits(float *o, const cudaDeviceProp &device) {
  enum { bytes = 96 * 1024 };
  if (device.sharedMemPerBlockOptin >= bytes) reduce<<<1, 64, bytes>>>(o);
}
__global__ void byMask(int *o, int mask) {
  __shared__ int s[64];
  s[threadIdx.x] = o[0];
  o[threadIdx.x] = s[threadIdx.x ^ (mask | 1)]; // refused: order
}
