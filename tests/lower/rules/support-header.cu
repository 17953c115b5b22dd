// The support header needs nothing before it, whatever the including file has defined.
//
// DEFINE: %{check} = -std=c++11 -Wall -Wextra -Werror -I %build/include %s
// DEFINE: %{bare} = -nogpuinc -nogpulib -fsyntax-only -Wno-unknown-cuda-version
// RUN: clang++ -x cuda --offload-arch=sm_80 %{bare} %{check}
// RUN: clang++ -x hip --offload-arch=gfx942 %{bare} %{check}
// RUN: clang++ -x hip --offload=spirv64 %{bare} %{check}
// RUN: clang++ -x c++ -pedantic %{check} -o %t && %t
// RUN: g++ -x c++ -pedantic %{check} -o %t && %t

#define T 1
#define N 2
#define x 3
#define c 4
#define size 5
#define device 6
#define detail 7
#define norm 8
#define y0 9
#define expf(v) 10
#define max(a, b) 11
#define sincos(v, s, c) 12

extern "C" {
#include <intrinsify/device/math.h>
}

static_assert(c + size + device + detail + norm + y0 + sincos(, , ) == 51, "macros come back");
#undef device
#ifdef __device__
#error "the header leaks __device__"
#endif

template <class A, class B> struct Same {
  static const bool value = false;
};
template <class A> struct Same<A, A> {
  static const bool value = true;
};
#define RESOLVES(Type, ...) static_assert(Same<decltype(__VA_ARGS__), Type>::value, #__VA_ARGS__)

enum Small { One = 1 };
struct Wrapped {
  operator float() const { return 4; }
};

RESOLVES(float, intrinsify_generic_pow(1.0f, 1.0f));
RESOLVES(double, intrinsify_generic_pow(1.0f, 2));
RESOLVES(double, intrinsify_generic_pow(1.0f, 1.0));
RESOLVES(double, intrinsify_generic_exp(1));
RESOLVES(double, intrinsify_generic_exp(One));
RESOLVES(float, intrinsify_generic_sqrt(Wrapped()));
RESOLVES(float, intrinsify_generic_ldexp(1.0f, 1L));
RESOLVES(double, intrinsify_generic_ldexp(1, 1));
RESOLVES(double, intrinsify_generic_fma(1.0f, 1.0f, 1));
RESOLVES(bool, intrinsify_generic_isnan(1));

#if defined(__CUDA__) || defined(__HIP__)
__attribute__((device)) void deviceOnly(float f) {
  RESOLVES(float, intrinsify_generic_erfinv(f));
  RESOLVES(float, intrinsify_generic_jn(2, f));
  RESOLVES(double, intrinsify_generic_rhypot(f, f));
}
#endif

int main(int count, char **) {
  const float two = 2.0f * count;
  int exponent = 0;
  const bool right =
      intrinsify_generic_pow(two, 10) == 1024 && intrinsify_generic_sqrt(Wrapped()) == 2 &&
      intrinsify_maxf(intrinsify_nanf(""), two) == 2 && intrinsify_frexpf(two, &exponent) == 0.5f &&
      exponent == 2 && intrinsify_powif(-count, 16777217) == -1 && intrinsify_generic_signbit(-two);
  return right ? 0 : 1;
}
