// A lane holds other elements of a fragment on the target, so none may pass between the two.
//
// RUN: refuses-marked gfx942 position %s
#include <mma.h>
#include <string.h>
using namespace nvcuda::wmma;
typedef fragment<accumulator, 16, 16, 16, float> Sums;
#define LOADED Sums c; load_matrix_sync(c, in, 16, mem_row_major)
#define EACH for (int i = 0; i < c.num_elements; ++i)

__global__ void copied(const float *in, float *o) {
  LOADED;
  memcpy(o + 8 * threadIdx.x, &c, sizeof c); // refused: position
}
__global__ void rowSums(const float *in, float *o) {
  LOADED;
  float sum = 0;
  EACH sum += c.x[i];
  sum += __shfl_xor_sync(~0u, sum, 1);
  o[threadIdx.x / 4] = sum; // refused: position
}
__global__ void rowScales(const float *in, float *o) {
  LOADED;
  EACH c.x[i] *= in[threadIdx.x / 4]; // refused: position
  store_matrix_sync(o, c, 16, mem_row_major);
}
__global__ void filledByRow(float *o) {
  Sums c;
  fill_fragment(c, float(threadIdx.x / 4)); // refused: position
  store_matrix_sync(o, c, 16, mem_row_major);
}
__global__ void firstRowCleared(const float *in, float *o) {
  LOADED;
  if (threadIdx.x % 32 < 4) EACH c.x[i] = 0; // refused: position
  store_matrix_sync(o, c, 16, mem_row_major);
}
__global__ void untyped(const float *in, float *o) {
  LOADED;
  void *bytes = &c; // refused: position
  o[threadIdx.x] = *static_cast<float *>(bytes);
}

// These treat all elements alike.
__global__ void scaled(const float *in, float *o, float alpha) {
  LOADED;
  Sums other;
  memcpy(&other, &c, sizeof c);
  EACH c.x[i] = fmaxf(alpha * c.x[i] + other.x[i], in[threadIdx.x / 32]);
  store_matrix_sync(o, c, 16, mem_row_major);
}
__global__ void total(const float *in, float *o) {
  LOADED;
  float sum = 0;
  EACH sum += c.x[i];
  atomicAdd(o, sum);
  for (int step = 16; step > 0; step /= 2) sum += __shfl_down_sync(~0u, sum, step);
  if (threadIdx.x == 0) o[1] = sum;
}
__device__ float rectified(const float &x) { return x > 0 ? x : 0; }
__global__ void byReference(const float *in, const half *factors, float *o) {
  LOADED;
  fragment<matrix_a, 16, 16, 16, half, row_major> a;
  load_matrix_sync(a, factors, 16);
  for (int i = 0; i < a.num_elements; ++i) a.x[i] = -a.x[i];
  EACH c.x[i] = rectified(c.x[i]);
  store_matrix_sync(o, c, 16, mem_row_major);
}
