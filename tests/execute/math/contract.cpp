#include "contract.h"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <numbers>
#include <stdexcept>

namespace intrinsify::execute {
namespace {

constexpr Error wrong = {INFINITY, INFINITY};

Error fastTrigonometricError(const std::string &name, Value x) {
  const Value sine = std::exp2(-21.41L), cosine = std::exp2(-21.19L);
  if (std::abs(x) > std::numbers::pi)
    return anyNumber;
  if (name == "__tanf" && std::abs(std::cos(x)) <= cosine) // The divisor may be zero.
    return anyNumber;
  if (name == "__tanf")
    return {0, (sine + std::abs(std::tan(x)) * cosine) / std::abs(std::cos(x))};
  return {0, name == "__cosf" ? cosine : sine};
}

Error fastIntrinsicError(const std::string &name, const Values &inputs) {
  const Value x = inputs[0];
  const auto logarithm = [x](Value ulp, Value log2OfAbsolute) {
    return x >= 0.5 && x <= 2 ? Error{0, std::exp2(log2OfAbsolute)} : Error{ulp, 0};
  };
  if (name == "__expf" || name == "__exp10f")
    return {2 + std::floor(std::abs((name == "__expf" ? 1.173L : 2.97L) * x))};
  if (name == "__logf")
    return logarithm(3, -21.41L);
  if (name == "__log2f")
    return logarithm(2, -22);
  if (name == "__log10f")
    return logarithm(3, -24);
  if (name == "__powf") // exp2f's 2 ulp, and 2 ulp of __log2f carried through the exponent.
    return {2 + 4 * std::numbers::ln2 * std::abs(inputs[1] * std::log2(x))};
  if (name == "__fdividef")
    return {2};
  if (name == "__tanhf")
    return {0, 0x1p-11L * std::abs(std::tanh(x))};
  if (name == "__sinf" || name == "__cosf" || name == "__sincosf" || name == "__tanf")
    return fastTrigonometricError(name, x);
  throw std::runtime_error("neither the rule nor contract.cpp bounds the error of " + name);
}

Error besselError(const Values &inputs, bool single) {
  const Value x = std::abs(inputs.back()), order = inputs.front();
  const Error nearOrigin = {single ? 9.0L : 7.0L}, oscillating = {0, single ? 2.2e-6L : 5e-12L};
  if (inputs.size() == 1 || order == 0)
    return x < 8 ? nearOrigin : oscillating;
  // CUDA gives this for ynf. Its absolute bound alone would let jn return 0 for most of n > x.
  if (x < order)
    return {std::ceil(2 + 2.5L * order)};
  return oscillating;
}

bool sameValue(Value a, Value b) {
  return std::isnan(a) ? std::isnan(b) : a == b && std::signbit(a) == std::signbit(b);
}

/// Whether CUDA documents no sign for a zero result at these inputs.
bool signOfZeroIsOpen(const std::string &name, const Values &inputs) {
  if (name == "fmax" || name == "fmin" || name == "max" || name == "min")
    return inputs[0] == 0 && inputs[1] == 0;
  return (name == "sinpi" || name == "cospi" || name == "sincospi" || name == "tgamma" ||
          name == "normcdfinv") &&
         inputs[0] != 0;
}

/// A zero, a NaN, a pole, or a plain number at a special argument, as in exp(0) and erf(inf).
bool isSpecialCase(const Signature &signature, const Values &inputs, Type type, const Real &truth) {
  if (!mpfr_regular_p(truth))
    return true;
  bool specialInput = false;
  for (size_t i = 0; i < inputs.size(); ++i)
    specialInput |= isFloating(signature.inputs[i]) && (inputs[i] == 0 || std::isinf(inputs[i]));
  return specialInput && mpfr_cmp_ld(truth, truth.roundedTo(type)) == 0;
}

} // namespace

Error allowedError(const Signature &signature, const Values &inputs) {
  if (signature.maxUlp)
    return {*signature.maxUlp};
  const std::string &name = signature.function;
  const bool single = signature.outputs.front() == Type::Float;
  if (name == "norm" || name == "rnorm")
    return {1};
  if (name == "lgamma") {
    const bool nearZeros = inputs[0] > (single ? -10.001 : -23.0001) && inputs[0] < -2.2637;
    return nearZeros ? anyNumber : Error{single ? 6.0L : 4.0L};
  }
  if (isBessel(signature))
    return besselError(inputs, single);
  return fastIntrinsicError(name, inputs);
}

Error measureError(const Signature &signature, const Values &inputs, Type type, const Real &truth,
                   Value actual) {
  if (signature.function == "remquo" && !isFloating(type)) // Only three bits and the sign count.
    actual = std::fmod(actual, 8);
  if (!isFloating(type))
    return truth.value() == actual ? Error{} : wrong;
  const Value rounded = truth.roundedTo(type);
  if (mpfr_zero_p(truth) && signOfZeroIsOpen(signature.function, inputs))
    return actual == 0 ? Error{} : wrong;
  if (signature.maxUlp == 0 || isSpecialCase(signature, inputs, type, truth))
    return sameValue(rounded, actual) ? Error{} : wrong;
  if (std::isnan(actual))
    return wrong;
  if (std::isinf(rounded) && rounded == actual)
    return {};

  // Infinity counts as the number after the largest, so that a near miss at overflow is small.
  const bool single = type == Type::Float;
  const int maxExponent = single ? FLT_MAX_EXP : DBL_MAX_EXP;
  const Value limit = std::ldexp(1.0L, maxExponent);
  const Value absolute = std::abs((truth - Real(std::clamp(actual, -limit, limit))).value());
  const int exponent = std::clamp(static_cast<int>(mpfr_get_exp(truth)),
                                  single ? FLT_MIN_EXP : DBL_MIN_EXP, maxExponent);
  return {std::ldexp(absolute, (single ? FLT_MANT_DIG : DBL_MANT_DIG) - exponent), absolute};
}

} // namespace intrinsify::execute
