// Shares no algorithm with the support library: everything here is MPFR, a defining series,
// Newton's method on MPFR's functions, or a definition spelled out.
#include "oracle.h"

#include <algorithm>
#include <climits>
#include <cmath>
#include <functional>
#include <map>
#include <stdexcept>

namespace intrinsify::execute {
namespace {

using Outputs = std::vector<std::optional<Real>>;
using Oracle = std::function<Outputs(const Values &, Type)>;

constexpr Value infinity = INFINITY;
constexpr Value notANumber = NAN;
constexpr mpfr_prec_t workingPrecision = 128;
/// Holds a b + c exactly for any doubles, so that the result is rounded only once.
constexpr mpfr_prec_t exactPrecision = 4400;

Real squareRoot(const Real &x) { return Real::of(mpfr_sqrt, x); }
Real rootOfPi() { return squareRoot(Real::of(mpfr_const_pi)); }
Real erfSlope(const Real &z) { return Real::of(mpfr_exp, -(z * z)) * 2 / rootOfPi(); }

bool negligible(const Real &term, const Real &sum) {
  return std::abs(term.value()) <= std::abs(sum.value()) * 0x1p-80L;
}

Real newton(Real z, const std::function<Real(const Real &)> &step) {
  for (;;) {
    const Real change = step(z);
    z = z + change;
    if (negligible(change * change / z, z))
      return z;
  }
}

Real inverseErfc(const Real &y) {
  if (std::isnan(y.value()) || y.value() < 0 || y.value() > 2)
    return notANumber;
  if (y.value() > 1)
    return -inverseErfc(Real(2) - y);
  if (y.value() == 0 || y.value() == 1)
    return y.value() == 0 ? infinity : 0;
  // log erfc is concave, and the start lies to the right of the root.
  return newton(squareRoot(-Real::of(mpfr_log, y)), [&](const Real &z) {
    const Real tail = Real::of(mpfr_erfc, z);
    return Real::of(mpfr_log, tail / y) * tail / erfSlope(z);
  });
}

Real inverseErf(Value x) {
  if (x == 0)
    return x;
  if (std::abs(x) < 0.5)
    return newton(x,
                  [&](const Real &z) { return (Real(x) - Real::of(mpfr_erf, z)) / erfSlope(z); });
  return inverseErfc(1 - std::abs(x)) * (x < 0 ? -1 : 1);
}

Real scaledErfc(Value x) {
  if (x < -100)
    return infinity;
  if (!(x > 20))
    return Real::of(mpfr_exp, Real(x) * x) * Real::of(mpfr_erfc, Real(x));
  Real sum = 1, term = 1;
  for (int k = 1; !negligible(term, sum); ++k) {
    term = term * (0.5L - k) / x / x;
    sum = sum + term;
  }
  return sum / (rootOfPi() * x);
}

Real modifiedBessel(int order, Value x) {
  if (!(std::abs(x) < 800))
    return (order ? x : std::abs(x)) * infinity;
  Real term = order ? x / 2 : 1, sum = term;
  const Real factor = Real(x) * x / 4;
  for (int k = 1; !negligible(term, sum); ++k) {
    term = term * factor / (k * (k + order));
    sum = sum + term;
  }
  return sum;
}

Real besselJ(Value order, Value x) {
  if (order < 0)
    return notANumber;
  const long n = std::lround(order);
  if (std::isinf(x))
    return n % 2 ? 1 / x : 0;
  return Real::of(mpfr_jn, n, Real(x));
}

Real besselY(Value order, Value x) {
  return order < 0 ? Real(notANumber) : Real::of(mpfr_yn, std::lround(order), Real(x));
}

Real length(const Values &vector) {
  Real result;
  for (const Value x : vector)
    result = Real::of(mpfr_hypot, result, Real(x));
  return result;
}

/// The vector of `norm(count, vector)`.
Values counted(const Values &a) { return {a.begin() + 1, a.begin() + 1 + std::lround(a[0])}; }

Real logGamma(Value x) {
  return Real::of([x](mpfr_ptr result, mpfr_rnd_t mode) {
    int sign = 0;
    mpfr_lgamma(result, &sign, Real(x), mode);
  });
}

Outputs remainderAndQuotient(const Values &a, Type) {
  long quotient = 0;
  const Real rest = Real::of(mpfr_remquo, &quotient, Real(a[0]), Real(a[1]));
  if (std::isnan(rest.value()))
    return {rest, std::nullopt};
  return {rest, Real(quotient % 8)};
}

Outputs fractionAndExponent(const Values &a, Type) {
  int exponent = 0;
  const Value fraction = std::frexp(a[0], &exponent);
  return {fraction, std::isfinite(a[0]) ? std::optional<Real>(exponent) : std::nullopt};
}

Outputs fractionAndWhole(const Values &a, Type) {
  Value whole = 0;
  const Value fraction = std::modf(a[0], &whole);
  return {fraction, whole};
}

Outputs binaryExponent(const Values &a, Type) {
  if (a[0] == 0 || std::isnan(a[0]))
    return {Real(INT_MIN)};
  return {Real(std::isinf(a[0]) ? INT_MAX : std::ilogb(a[0]))};
}

Outputs scaleByPowerOfTwo(const Values &a, Type) {
  return {Real::of(mpfr_mul_2si, Real(a[0]), std::lround(std::clamp(a[1], -1e4L, 1e4L)))};
}

Outputs neighbour(const Values &a, Type type) {
  if (type == Type::Float)
    return {Real(std::nextafter(static_cast<float>(a[0]), static_cast<float>(a[1])))};
  return {Real(std::nextafter(static_cast<double>(a[0]), static_cast<double>(a[1])))};
}

Outputs magnitude(const Values &a, Type type) {
  const bool overflows =
      (type == Type::Int32 && a[0] == INT32_MIN) || (type == Type::Int64 && a[0] == INT64_MIN);
  return {overflows ? std::nullopt : std::optional<Real>(std::abs(a[0]))};
}

/// CUDA says nothing of a subnormal divisor.
Outputs fastQuotient(const Values &a, Type) {
  if (a[1] != 0 && std::abs(a[1]) < 0x1p-126L)
    return {std::nullopt};
  return {Real(a[0]) / (std::abs(a[1]) > 0x1p126L ? a[1] * infinity : a[1])};
}

using Unary = int (*)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t);
using Binary = int (*)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t);

Oracle mpfr(Unary function) {
  return [=](const Values &a, Type) { return Outputs{Real::of(function, Real(a[0]))}; };
}
Oracle mpfr(Binary function) {
  return [=](const Values &a, Type) { return Outputs{Real::of(function, Real(a[0]), Real(a[1]))}; };
}
Oracle both(Unary first, Unary second) {
  return [=](const Values &a, Type) {
    return Outputs{Real::of(first, Real(a[0])), Real::of(second, Real(a[0]))};
  };
}
Oracle toInteger(Unary round) {
  return [=](const Values &a, Type) -> Outputs {
    if (std::isnan(a[0]) || a[0] < -0x1p63L || a[0] >= 0x1p63L)
      return {std::nullopt};
    return {Real::of(round, Real(a[0]))};
  };
}

#define DEFINED_AS(expression) [](const Values &a, Type) { return Outputs{Real(expression)}; }

const std::map<std::string, Oracle> &oracles() {
  // clang-format off
  static const std::map<std::string, Oracle> table = {
      {"sqrt", mpfr(mpfr_sqrt)},   {"cbrt", mpfr(mpfr_cbrt)},     {"pow", mpfr(mpfr_pow)},
      {"exp", mpfr(mpfr_exp)},     {"exp2", mpfr(mpfr_exp2)},     {"exp10", mpfr(mpfr_exp10)},
      {"log", mpfr(mpfr_log)},     {"log2", mpfr(mpfr_log2)},     {"log10", mpfr(mpfr_log10)},
      {"expm1", mpfr(mpfr_expm1)}, {"log1p", mpfr(mpfr_log1p)},   {"atan2", mpfr(mpfr_atan2)},
      {"sin", mpfr(mpfr_sin)},     {"cos", mpfr(mpfr_cos)},       {"tan", mpfr(mpfr_tan)},
      {"asin", mpfr(mpfr_asin)},   {"acos", mpfr(mpfr_acos)},     {"atan", mpfr(mpfr_atan)},
      {"sinh", mpfr(mpfr_sinh)},   {"cosh", mpfr(mpfr_cosh)},     {"tanh", mpfr(mpfr_tanh)},
      {"asinh", mpfr(mpfr_asinh)}, {"acosh", mpfr(mpfr_acosh)},   {"atanh", mpfr(mpfr_atanh)},
      {"sinpi", mpfr(mpfr_sinpi)}, {"cospi", mpfr(mpfr_cospi)},   {"tgamma", mpfr(mpfr_gamma)},
      {"erf", mpfr(mpfr_erf)},     {"erfc", mpfr(mpfr_erfc)},
      {"fmax", mpfr(mpfr_max)},    {"fmin", mpfr(mpfr_min)},      {"fdim", mpfr(mpfr_dim)},
      {"max", mpfr(mpfr_max)},     {"min", mpfr(mpfr_min)},       {"fmod", mpfr(mpfr_fmod)},
      {"fabs", magnitude},         {"abs", magnitude},            {"nextafter", neighbour},
      {"ldexp", scaleByPowerOfTwo}, {"scalbn", scaleByPowerOfTwo}, {"scalbln", scaleByPowerOfTwo},
      {"remainder", mpfr(mpfr_remainder)},         {"remquo", remainderAndQuotient},
      {"frexp", fractionAndExponent},              {"modf", fractionAndWhole},
      {"ilogb", binaryExponent},                   {"logb", DEFINED_AS(std::logb(a[0]))},
      {"ceil", mpfr(mpfr_rint_ceil)},              {"floor", mpfr(mpfr_rint_floor)},
      {"trunc", mpfr(mpfr_rint_trunc)},            {"round", mpfr(mpfr_rint_round)},
      {"rint", mpfr(mpfr_rint)},                   {"nearbyint", mpfr(mpfr_rint)},
      {"lrint", toInteger(mpfr_rint)},             {"llrint", toInteger(mpfr_rint)},
      {"lround", toInteger(mpfr_rint_round)},      {"llround", toInteger(mpfr_rint_round)},
      {"sincos", both(mpfr_sin, mpfr_cos)},        {"sincospi", both(mpfr_sinpi, mpfr_cospi)},
      {"j0", DEFINED_AS(besselJ(0, a[0]))},        {"y0", DEFINED_AS(besselY(0, a[0]))},
      {"j1", DEFINED_AS(besselJ(1, a[0]))},        {"y1", DEFINED_AS(besselY(1, a[0]))},
      {"jn", DEFINED_AS(besselJ(a[0], a[1]))},     {"yn", DEFINED_AS(besselY(a[0], a[1]))},
      {"hypot", DEFINED_AS(length(a))},            {"rhypot", DEFINED_AS(Real(1) / length(a))},
      {"norm3d", DEFINED_AS(length(a))},           {"rnorm3d", DEFINED_AS(Real(1) / length(a))},
      {"norm4d", DEFINED_AS(length(a))},           {"rnorm4d", DEFINED_AS(Real(1) / length(a))},
      {"isnan", DEFINED_AS(std::isnan(a[0]))},     {"isinf", DEFINED_AS(std::isinf(a[0]))},
      {"signbit", DEFINED_AS(std::signbit(a[0]))}, {"isfinite", DEFINED_AS(std::isfinite(a[0]))},
      {"erfinv", DEFINED_AS(inverseErf(a[0]))},    {"erfcinv", DEFINED_AS(inverseErfc(a[0]))},
      {"erfcx", DEFINED_AS(scaledErfc(a[0]))},     {"lgamma", DEFINED_AS(logGamma(a[0]))},
      {"nan", [](const Values &, Type) { return Outputs{notANumber}; }},
      {"norm", DEFINED_AS(length(counted(a)))},
      {"rnorm", DEFINED_AS(Real(1) / length(counted(a)))},
      {"copysign", DEFINED_AS(std::copysign(a[0], a[1]))},
      {"fma", DEFINED_AS(Real(a[0]) * a[1] + Real(a[2]))},
      {"rsqrt", DEFINED_AS(Real(1) / squareRoot(a[0]))},
      {"rcbrt", DEFINED_AS(Real(1) / Real::of(mpfr_cbrt, Real(a[0])))},
      {"normcdf", DEFINED_AS(Real::of(mpfr_erfc, Real(-a[0]) / squareRoot(2)) / 2)},
      {"normcdfinv", DEFINED_AS(Real(0) - squareRoot(2) * inverseErfc(2 * a[0]))},
      {"cyl_bessel_i0", DEFINED_AS(modifiedBessel(0, a[0]))},
      {"cyl_bessel_i1", DEFINED_AS(modifiedBessel(1, a[0]))},
      {"saturate", DEFINED_AS(a[0] > 0 ? std::min(a[0], 1.0L) : 0)},
      {"__powf", DEFINED_AS(Real::of(mpfr_exp2, Real::of(mpfr_log2, Real(a[0])) * a[1]))},
      {"__fdividef", fastQuotient},                {"fdividef", mpfr(mpfr_div)},
      {"nanf", [](const Values &, Type) { return Outputs{notANumber}; }},
  };
  // clang-format on
  return table;
}

/// The function that a fast intrinsic approximates: `exp` for `__expf`.
std::string approximated(const std::string &name) {
  return name.starts_with("__") && name.ends_with('f') ? name.substr(2, name.size() - 3) : name;
}

} // namespace

Outputs trueOutputs(const Signature &signature, const Values &inputs) {
  auto oracle = oracles().find(signature.function);
  if (oracle == oracles().end())
    oracle = oracles().find(approximated(signature.function));
  if (oracle == oracles().end())
    throw std::runtime_error("oracle.cpp has no entry for " + signature.function);
  mpfr_set_default_prec(signature.maxUlp == 0 ? exactPrecision : workingPrecision);
  return oracle->second(inputs, signature.outputs.front());
}

} // namespace intrinsify::execute
