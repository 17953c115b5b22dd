// The gamma function of negative floats, on top of OCML.
#pragma once

namespace intrinsify {
namespace detail {

// OCML's own reflection loses digits, and overflows in Gamma(-x) before the result underflows.
INTRINSIFY_DEVICE float gammaByRecurrence(float __x) {
  if (!(__x < -4 && __x > -43) || __x == __builtin_truncf(__x))
    return __ocml_tgamma_f32(__x);
  // Gamma(x) = Gamma(x + n) / (x (x + 1) ... (x + n - 1)), with the product in two floats.
  float __high = 5.42101086e-20f, __low = 0;
  for (; __x < -1; __x += 1) {
    float __product = __high * __x;
    __asm__("" : "+v"(__product));
    __low = __builtin_fmaf(__low, __x, __builtin_fmaf(__high, __x, -__product));
    __high = __product;
  }
  return __ocml_tgamma_f32(__x) / (__high + __low) * 5.42101086e-20f;
}

} // namespace detail
} // namespace intrinsify
