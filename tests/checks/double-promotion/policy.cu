// RUN: stable-rewrite portable %s --precision exact | %lines %s --check-prefixes=ALL,KEPT,ROOT
// RUN: stable-rewrite portable %s --max-ulp=3 | %lines %s --check-prefixes=ALL,KEPT,ROOT
// RUN: stable-rewrite portable %s -- -ffast-math | %lines %s --check-prefixes=ALL,KEPT,NO-ROOT
// RUN: intrinsify rewrite %s -- --use_fast_math | %lines %s --check-prefixes=ALL,KEPT,NO-ROOT
// RUN: stable-rewrite spirv64 %s --precision exact | %lines %s --check-prefixes=KEPT,NO-ROOT

__device__ void policy(float *y, float x) {
  y[0] = fmax(x, 0.0);
  // ALL: y[0] = fmaxf(x, 0.0f);
  y[1] = pow(x, 2.5);
  // KEPT: y[1] = pow(x, 2.5);
  y[2] = sqrt(fmax(x, 0.0));
  // ROOT: y[2] = sqrtf(fmaxf(x, 0.0f));
  // NO-ROOT: y[2] = sqrt(fmax(x, 0.0));
}
