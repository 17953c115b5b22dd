#include "halved.h"
static_assert(TILE == 16, "");
__global__ void k(float *y, double *d, unsigned *u) {
  y[0] = fmax(y[0], 0.0);
  y[1] = expf(y[1]) + log2f(y[2]) + halved(y[3]);
  y[4] = pow(y[4], 2.5);
  d[0] = expf(d[0]);
  asm("szext.wrap.u32 %0, %1, %2;" : "=r"(u[0]) : "r"(u[1]), "r"(u[2]));
  asm("bmsk.clamp.b32 %0, %1, %2;" : "=r"(u[3]) : "r"(u[4]), "r"(u[5]));
}
