#include <intrinsify/device/arch.h>
#include <intrinsify/device/integer.h>
#include <intrinsify/device/math.h>
#include <intrinsify/device/memory.h>
#include <intrinsify/device/rounding.h>
#include <intrinsify/device/simd.h>
#include <intrinsify/device/warp.h>
#include <intrinsify/device/bfloat16.h>
#include <intrinsify/device/half.h>
#include <intrinsify/device/minifloat.h>
#include <intrinsify/device/pipeline.h>
template <class T> __device__ T wave(T x) { return intrinsify_generic_sinpi(x) + intrinsify_generic_exp(x); }
extern "C" __global__ void math(float *y, double *d) {
  y[0] = wave(y[0]) + intrinsify_fmul_rn(y[1], y[2]) + intrinsify_fadd_rz(y[3], y[4]) + intrinsify_saturatef(y[5]);
  d[0] = wave(d[0]) + intrinsify_dsqrt_ru(d[1]);
  intrinsify_sincosf(y[6], y + 7, y + 8);
  y[9] = intrinsify_tgammaf(y[9]) + intrinsify_float2ll_rd(y[10]);
}
extern "C" __global__ void narrow(__half *h, __hip_bfloat16 *b, __nv_fp8_e4m3 *e, double d) {
  h[0] = h[1] >= intrinsify_operand(h[2]) ? intrinsify_hfma_sat(h[3], h[4], h[5]) : intrinsify_int2half_rz(intrinsify_half2int_ru(h[6]));
  b[0] = intrinsify_hadd_rn(b[1], __hip_bfloat16(intrinsify_roundable(d)));
  e[0] = __nv_fp8_e4m3(float(h[7]));
}
extern "C" __global__ void warp(unsigned *u) {
  __shared__ unsigned copy[4];
  __pipeline_memcpy_async(copy, u, 16);
  __pipeline_commit();
  __pipeline_wait_prior(0);
#if INTRINSIFY_CUDA_ARCH_800 >= 800 && INTRINSIFY_CUDA_VERSION >= 11000
  u[0] = intrinsify_reduce_add_sync(~0u, intrinsify_vadd4(copy[1], intrinsify_ldcs(u + 2)));
#endif
  intrinsify_syncwarp();
  u[1] = intrinsify_shfl_xor_sync(~0u, intrinsify_dp4a(u[3], u[4], u[5]), 32 / 2) + intrinsify_ballot_sync(~0u, u[6]);
}
