#include <particle.cuh>
#include <walls.cuh>

__global__ void move(Particle *particles, float step, int count) {
  int index = particleIndex();
  if (index >= count)
    return;
  Particle &particle = particles[index];
  particle.position = keepInside(fmaf(particle.velocity, step, particle.position));
}
