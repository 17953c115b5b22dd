#include <intrinsify/device/ptx.h>
#include "halved.h"
static_assert(TILE == 16, "");
__global__ void k(float *y, double *d, unsigned *u) {
  y[0] = __builtin_fmaxf(y[0], 0.0f);
  y[1] = __ocml_exp_f32(y[1]) + __ocml_log2_f32(y[2]) + ([](float x) -> float { return x * 0.5f; })(y[3]);
  y[4] = pow(y[4], 2.5);
  d[0] = expf(d[0]);
  [](auto &_0, auto _1, auto _2) INTRINSIFY_INLINED { intrinsify_write(([](unsigned int a, unsigned int bits) -> unsigned int { return a & ((1u << (bits & 31)) - 1); })(intrinsify_read<unsigned int>(_1), intrinsify_read<unsigned int>(_2)), _0); }((u[0]), (u[1]), (u[2]));
  [](auto &_0, auto _1, auto _2) INTRINSIFY_INLINED { intrinsify_write(([](unsigned int start, unsigned int bits) -> unsigned int { return ((1u << bits) - 1) << start; })(intrinsify_read<unsigned int>(_1), intrinsify_read<unsigned int>(_2)), _0); }((u[3]), (u[4]), (u[5]));
}
