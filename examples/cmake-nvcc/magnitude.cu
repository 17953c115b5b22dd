#include <pixel.cuh>

__global__ void magnitude(float *image, const float *dx, const float *dy, int count) {
  int index = pixelIndex();
  if (index >= count)
    return;
  float length = fmax(hypotf(dx[index], dy[index]), 0.125);
  image[index] = clampToUnit(length);
}
