// Float kernels, as they are often written. Four of these calls run in double.
#include <cuda_runtime.h>

template <class T> __device__ T clampToUnit(T value) { return fmin(fmax(value, 0.0), 1.0); }

__global__ void activate(float *out, const float *in, int count) {
  int index = blockIdx.x * blockDim.x + threadIdx.x;
  if (index >= count)
    return;
  float positive = fmax(in[index], 0.0);
  float curved = pow(positive, 2.5);
  out[index] = clampToUnit(tanh(curved) * expf(-positive));
}
