// The stand-in math API resolves calls as Clang's CUDA and HIP headers do.
//
// DEFINE: %{check} = -nogpuinc -nogpulib -fsyntax-only -Wall -Wextra -Werror \
// DEFINE:   -Wno-unknown-cuda-version -I %build/include %s
// RUN: clang++ -x cuda --offload-arch=sm_80 -std=c++11 %{check}
// RUN: clang++ -x cuda --offload-arch=sm_80 -std=c++20 -DINTRINSIFY_DECLARATIONS_ONLY %{check}
// RUN: clang++ -x hip --offload-arch=gfx942 -std=c++17 %{check}

#include <intrinsify/sdk/math_api.h>

#include <cmath>
#include <math.h>
#include <type_traits>

#define RESOLVES(Type, ...)                                                                        \
  static_assert(std::is_same<decltype(__VA_ARGS__), Type>::value, #__VA_ARGS__)

__attribute__((device)) void onDevice(float x, double d, int n) {
  RESOLVES(float, exp(x));
  RESOLVES(float, std::exp(x));
  RESOLVES(float, std::expf(d));
  RESOLVES(double, exp(n));
  RESOLVES(double, std::exp(n));
  RESOLVES(double, fmax(x, d));
  RESOLVES(double, std::atan2(x, n));
  RESOLVES(double, ldexp(n, n));
  RESOLVES(float, pow(x, n));
  RESOLVES(double, pow(d, n));
  RESOLVES(double, std::pow(n, n));
  RESOLVES(bool, std::isnan(n));
  RESOLVES(float, std::abs(x));
  RESOLVES(float, max(x, x));
  RESOLVES(double, rhypot(x, x));
#ifdef __HIP__
  RESOLVES(double, rsqrt(x));
#else
  RESOLVES(float, rsqrt(x));
#endif
}

void onHost(float x, int n) {
  RESOLVES(float, std::exp(x));
  RESOLVES(double, std::pow(x, n));
#ifndef __HIP__
  RESOLVES(float, rsqrt(x));
  RESOLVES(float, erfinvf(x));
  RESOLVES(float, min(x, x));
#endif
}
