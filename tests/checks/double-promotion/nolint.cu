// RUN: stable-rewrite sm_80 %s | FileCheck %s
// RUN: not intrinsify check %s 2>&1 | grep warning: | count 2

#define RELU(x) fmax(x, 0.0)

__device__ void silenced(float *y, float x) {
  y[0] = fmax(x, 0.0); // NOLINT
  // CHECK: y[0] = fmax(x, 0.0);
  y[1] = fmax(x, 0.0); // NOLINT(other, intrinsify-*)
  // CHECK: y[1] = fmax(x, 0.0);
  y[2] = fmax(x, 0.0); // NOLINT(intrinsify-narrowing)
  // CHECK: y[2] = __nv_fmaxf(x, 0.0f);
  // NOLINTNEXTLINE(intrinsify-double-promotion)
  y[3] = fmax(expf(x), 0.0);
  // CHECK: y[3] = fmax(__nv_expf(x), 0.0);
  // NOLINTBEGIN
  y[4] = expf(x);
  // CHECK: y[4] = expf(x);
  y[5] = RELU(x);
  // NOLINTEND
  y[6] = fmax(x, 0.0);
  // CHECK: y[6] = __nv_fmaxf(x, 0.0f);
}
