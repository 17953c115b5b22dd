#include <curve.cuh>
#include <pixel.cuh>

__global__ void decodeGamma(float *image, int count) {
  int index = pixelIndex();
  if (index < count)
    image[index] = toLinear(clampToUnit(image[index]));
}
