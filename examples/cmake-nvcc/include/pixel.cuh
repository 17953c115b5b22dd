#pragma once

__device__ inline int pixelIndex() { return blockIdx.x * blockDim.x + threadIdx.x; }

__device__ inline float clampToUnit(float value) { return fmin(fmax(value, 0.0), 1.0); }
