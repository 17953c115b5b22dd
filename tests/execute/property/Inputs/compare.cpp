// Runs each function of before.cu and after.cu, and holds the results to the claims on stdin.
// The library is MPFR. A float function's result then moves within CUDA's documented bound.
#include <bit>
#include <cfloat>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <type_traits>
#include <vector>

#define MPFR_USE_NO_MACRO
#include <mpfr.h>

namespace {

/// Neighbouring floats get neighbouring numbers.
long rankOf(float value) {
  int bits = std::bit_cast<int>(value);
  return bits < 0 ? -long(bits & INT32_MAX) : bits;
}

template <class T, class Function, class... Arguments>
T evaluate(Function function, int ulp, Arguments... arguments) {
  constexpr bool isFloat = std::is_same_v<T, float>;
  static mpfr_t result, operands[2];
  [[maybe_unused]] static bool isReady =
      (mpfr_init2(result, isFloat ? FLT_MANT_DIG : DBL_MANT_DIG),
       mpfr_inits2(DBL_MANT_DIG, operands[0], operands[1], nullptr), true);
  int index = 0;
  (mpfr_set_d(operands[index++], T(arguments), MPFR_RNDN), ...);
  // A NaN's sign is nobody's promise.
  for (mpfr_ptr operand : operands)
    if (mpfr_nan_p(operand))
      mpfr_setsign(operand, operand, 0, MPFR_RNDN);
  mpfr_set_emax(4096);
  int inexact = 0;
  if constexpr (sizeof...(arguments) == 1)
    inexact = function(result, operands[0], MPFR_RNDN);
  else
    inexact = function(result, operands[0], operands[1], MPFR_RNDN);
  mpfr_set_emin(isFloat ? -148 : -1073);
  inexact = mpfr_subnormalize(result, mpfr_check_range(result, inexact, MPFR_RNDN), MPFR_RNDN);
  mpfr_set_emin(-4096);
  T value = T(mpfr_get_d(result, MPFR_RNDN));
  if constexpr (isFloat) {
    unsigned bits = std::bit_cast<unsigned>(value);
    unsigned magnitude = bits & INT32_MAX;
    unsigned hash = (std::bit_cast<unsigned>(float(arguments)) + ...) * 2654435761U >> 16;
    if (inexact != 0 && magnitude > 8 && magnitude < 0x7F7FFFF0)
      return std::bit_cast<float>(bits + (int(hash % 3) - 1) * ulp);
  } else if (ulp != 0 && inexact != 0 && std::isnormal(value) &&
             (std::bit_cast<long>(value) & 1) == 0) {
    // Bounds take the old call to round to the nearest float. An odd double never lands on a tie.
    return std::nextafter(value, inexact > 0 ? -INFINITY : INFINITY);
  }
  return value;
}

int reciprocalRoot(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t mode) {
  return mpfr_zero_p(x) ? mpfr_ui_div(result, 1, x, mode) : mpfr_rec_sqrt(result, x, mode);
}

} // namespace

// As under nvcc, a call is in float only if all its arguments are.
#define FUNCTION(name, reference, ulp)                                                             \
  template <class... A> float name##f(A... a) { return evaluate<float>(reference, ulp, a...); }    \
  template <class... A> auto name(A... a) {                                                        \
    return evaluate<::std::conditional_t<(::std::is_same_v<A, float> && ...), float, double>>(     \
        reference, ulp, a...);                                                                     \
  }                                                                                                \
  namespace std {                                                                                  \
  using model::name;                                                                               \
  }

namespace model {
FUNCTION(fabs, mpfr_abs, 0)
FUNCTION(floor, mpfr_rint_floor, 0)
FUNCTION(rint, mpfr_rint, 0)
FUNCTION(sqrt, mpfr_sqrt, 0)
FUNCTION(rsqrt, reciprocalRoot, 2)
FUNCTION(exp, mpfr_exp, 2)
FUNCTION(exp2, mpfr_exp2, 2)
FUNCTION(expm1, mpfr_expm1, 1)
FUNCTION(log, mpfr_log, 1)
FUNCTION(log1p, mpfr_log1p, 1)
FUNCTION(sin, mpfr_sin, 2)
FUNCTION(cos, mpfr_cos, 2)
FUNCTION(tanh, mpfr_tanh, 2)
FUNCTION(atan, mpfr_atan, 2)
FUNCTION(erf, mpfr_erf, 2)
FUNCTION(cbrt, mpfr_cbrt, 1)
FUNCTION(fmax, mpfr_max, 0)
FUNCTION(fmin, mpfr_min, 0)
FUNCTION(copysign, mpfr_copysign, 0)
FUNCTION(fmod, mpfr_fmod, 0)
FUNCTION(fdim, mpfr_dim, 0)
FUNCTION(pow, mpfr_pow, 4)
FUNCTION(atan2, mpfr_atan2, 3)
FUNCTION(hypot, mpfr_hypot, 3)

#define __device__
#define TRUE_RESULT(...)                                                                           \
  [](float x, float y, int n, unsigned char c) -> float { return __VA_ARGS__; }
namespace before {
#include "before.cu"
}
namespace after {
#include "after.cu"
}
} // namespace model

int main(int, char **argv) {
  std::mt19937 random(1);
  const float edges[] = {0,
                         1,
                         2,
                         3,
                         0.1F,
                         0.25F,
                         0.5F,
                         0.7F,
                         1.1F,
                         1e-6F,
                         1e6F,
                         255,
                         88.7228F,
                         103.2F,
                         0x1p24F,
                         0x1p64F,
                         0x1p-63F,
                         0x1p-75F,
                         1e-30F,
                         1e30F,
                         FLT_TRUE_MIN,
                         FLT_MIN,
                         FLT_MAX / 3,
                         FLT_MAX / 2,
                         FLT_MAX / 1.1F,
                         FLT_MAX,
                         INFINITY,
                         NAN};
  auto draw = [&] {
    float sign = random() % 2 != 0 ? 1 : -1;
    if (random() % 3 != 0)
      return sign * std::ldexp(float(random()) / 0x1p32F, random() % 2 != 0
                                                              ? int(random() % 12) - 5
                                                              : int(random() % 280) - 150);
    float edge = edges[random() % std::size(edges)];
    return sign *
           (random() % 3 != 0 ? edge : std::nextafter(edge, random() % 2 != 0 ? 0 : INFINITY));
  };

  int failures = 0;
  long ulp = 0;
  int isAgainstTruth = 0;
  for (size_t index = 0; std::scanf("%zu %ld %d", &index, &ulp, &isAgainstTruth) == 3;) {
    auto &before = model::before::rows[index];
    auto &after = model::after::rows[index];
    for (int round = std::atoi(argv[1]); round > 0; --round) {
      float x = draw();
      float y = random() % 8 != 0 ? draw() : -1 / x;
      int n = int(random()) >> random() % 32;
      auto c = static_cast<unsigned char>(random() >> random() % 32);
      float expected = (isAgainstTruth != 0 ? before.truth : before.narrow)(x, y, n, c);
      float got = after.narrow(x, y, n, c);
      bool holds = std::isnan(expected) || std::isnan(got) ? std::isnan(expected) == std::isnan(got)
                   : ulp < 0 ? std::bit_cast<int>(expected) == std::bit_cast<int>(got)
                             : std::abs(rankOf(expected) - rankOf(got)) <= ulp;
      // A template must stay what it was for doubles.
      double wide = before.wide ? before.wide(x * 1.1, y, n, c) : NAN;
      if (!holds || (!std::isnan(wide) && wide != after.wide(x * 1.1, y, n, c))) {
        std::printf("line %zu at (%a, %a, %d, %d): %a became %a, beyond %ld ulp\n", index + 1, x, y,
                    n, c, expected, got, ulp);
        ++failures;
        break;
      }
    }
  }
  return failures != 0;
}
