#include <particle.cuh>

__global__ void drag(Particle *particles, float decay, int count) {
  int index = particleIndex();
  if (index >= count)
    return;
  float &velocity = particles[index].velocity;
  velocity = fma(velocity, __expf(-decay), 0.25);
}
