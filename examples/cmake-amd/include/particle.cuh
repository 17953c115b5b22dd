#pragma once

struct Particle {
  float position;
  float velocity;
};

__device__ inline int particleIndex() { return blockIdx.x * blockDim.x + threadIdx.x; }
