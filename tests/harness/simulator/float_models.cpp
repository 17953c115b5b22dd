// Floating instructions as AMD's ISA guides define them, and the sequences of them that the back
// end emits where the result differs from the host's.
#include "formats.h"
#include "grid.h"
#include "models.h"

#include <algorithm>
#include <cfenv>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <numbers>

namespace intrinsify::simulate {
namespace {

// The transcendental instructions

/// The guides promise 1 ulp, and give no algorithm. The variable shows what rests on the last bit.
template <class T> T approximate(double exact) {
  static const bool truncates = std::getenv("INTRINSIFY_SIMULATOR_TRUNCATES") != nullptr;
  const T nearest = static_cast<T>(exact);
  if (!truncates || !std::isfinite(static_cast<double>(nearest)) ||
      std::abs(static_cast<double>(nearest)) <= std::abs(exact))
    return nearest;
  using Bits = std::conditional_t<sizeof(T) == 2, uint16_t, uint32_t>;
  return std::bit_cast<T>(static_cast<Bits>(std::bit_cast<Bits>(nearest) - 1));
}

float flush(float x) { return std::fpclassify(x) == FP_SUBNORMAL ? std::copysign(0.0F, x) : x; }

using Function = double (*)(double);

double reciprocal(double x) { return 1 / x; }
double reciprocalRoot(double x) { return 1 / std::sqrt(x); }

/// Reflects the angle into the first quarter turn, so that the zeros are exact.
double sineOfTurns(double turns) {
  const double angle = std::remainder(turns, 1);
  const double reflected = std::abs(angle) > 0.25 ? std::copysign(0.5, angle) - angle : angle;
  return std::sin(2 * std::numbers::pi * reflected);
}
double cosineOfTurns(double turns) { return sineOfTurns(0.25 - std::remainder(turns, 1)); }

template <Function exact>
constexpr auto bare = [](float x) { return flush(approximate<float>(exact(double{flush(x)}))); };
template <Function exact>
constexpr auto bareHalf = [](Half x) { return approximate<Half>(exact(x)); };
/// The back end scales around the instruction, which keeps subnormals.
template <Function exact>
constexpr auto scaled = [](float x) { return approximate<float>(exact(double{x})); };

/// The double instructions only start an iteration: they are as precise as a float.
template <Function exact>
constexpr auto estimate = [](double x) {
  const double value = exact(x);
  constexpr uint64_t beyondFloat = (uint64_t{1} << 29) - 1;
  return std::isnormal(value) ? std::bit_cast<double>(std::bit_cast<uint64_t>(value) & ~beyondFloat)
                              : value;
};

constexpr double turnsPerRadian = std::numbers::inv_pi / 2;
constexpr double log10Of2 = std::numbers::ln2 / std::numbers::ln10;
constexpr double log2Of10 = std::numbers::ln10 / std::numbers::ln2;

/// 2^(x factor). The product has extra precision, and only its fraction reaches the instruction.
float exponential(float x, double factor) {
  if (!(std::abs(x) < 200))
    return std::exp(x);
  const double product = x * factor, whole = std::rint(product);
  return std::ldexp(bare<std::exp2>(static_cast<float>(product - whole)), static_cast<int>(whole));
}

/// log2(x) factor, likewise with extra precision in the product.
float logarithm(float x, double factor) {
  if (std::fpclassify(x) == FP_SUBNORMAL)
    return logarithm(x * 0x1p32F, factor) - static_cast<float>(32 * factor);
  return static_cast<float>(bare<std::log2>(x) * factor);
}

/// What a division that allows 2.5 ulp becomes.
float divideByReciprocal(float x, float y) {
  int xExponent = 0, yExponent = 0;
  const float quotient = std::frexp(x, &xExponent) * bare<reciprocal>(std::frexp(y, &yExponent));
  return std::ldexp(quotient, xExponent - yExponent);
}

/// 53 bits of 2/pi, from the place that matters for reducing x.
double segmentOfTwoOverPi(double x, uint32_t segment) {
  static constexpr std::array<uint64_t, 19> fraction = {
      0xa2f9836e4e441529, 0xfc2757d1f534ddc0, 0xdb6295993c439041, 0xfe5163abdebbc561,
      0xb7246e3a424dd2e0, 0x6492eea09d1921c,  0xfe1deb1cb129a73e, 0xe88235f52ebb4484,
      0xe99c7026b45f7e41, 0x3991d639835339f4, 0x9c845f8bbdf9283b, 0x1ff897ffde05980f,
      0xef2f118b5a0a6d1f, 0x6d367ecf27cb09b7, 0x4f463f669e5fea2d, 0x7527bac7ebe5f17b,
      0x3d0739f78a5292ea, 0x6bfb5fb11f8d5d08, 0x56033046fc7b6bab};
  constexpr int storedBits = 1201;
  const int exponent = static_cast<int>((std::bit_cast<uint64_t>(x) >> 52) & 0x7ff);
  const int first = (53 * static_cast<int>(segment % 32)) + std::max(exponent - 1077, 0);
  uint64_t bits = 0;
  for (int i = first; i < first + 53; ++i)
    bits = (bits << 1) | (i < storedBits ? (fraction[i / 64] >> (63 - (i % 64))) & 1 : 0);
  return std::ldexp(static_cast<double>(bits), (exponent >= 1968 ? 128 : 0) - 53 - first);
}

// Comparisons

double smaller(double a, double b) {
  return std::isnan(b) || a < b || (a == b && std::signbit(a)) ? a : b;
}
double larger(double a, double b) { return -smaller(-a, -b); }

template <class T>
constexpr auto median = [](T a, T b, T c) -> T {
  if (std::isnan(double{a}) || std::isnan(double{b}) || std::isnan(double{c}))
    return smaller(smaller(a, b), c);
  const double largest = larger(larger(a, b), c);
  return largest == a ? larger(b, c) : larger(a, largest == b ? c : b);
};

template <class T, double (*choose)(double, double)>
constexpr auto skippingNan = [](T a, T b) -> T { return choose(a, b); };
template <class T, double (*choose)(double, double)>
constexpr auto keepingNan =
    [](T a, T b) -> T { return std::isunordered(a, b) ? NAN : choose(a, b); };

/// The mask has bits for signalling and quiet NaN, then for the classes from -inf up to +inf.
template <int exponentBits, int fractionBits>
constexpr auto isOfClass = [](uint64_t bits, uint32_t mask) {
  constexpr uint64_t topExponent = (1U << exponentBits) - 1;
  const uint64_t exponent = (bits >> fractionBits) & topExponent;
  const uint64_t fraction = bits & ((uint64_t{1} << fractionBits) - 1);
  if (exponent == topExponent && fraction != 0)
    return ((mask >> (fraction >> (fractionBits - 1))) & 1) != 0;
  const int size = exponent == topExponent ? 3 : exponent != 0 ? 2 : fraction != 0;
  const bool negative = (bits >> (exponentBits + fractionBits)) & 1;
  return ((mask >> (negative ? 5 - size : 6 + size)) & 1) != 0;
};

// Conversions

template <class Integer> Integer saturate(double x) {
  using Limits = std::numeric_limits<Integer>;
  return std::isnan(x) ? 0 : std::clamp<double>(x, Limits::min(), Limits::max());
}

/// No instruction gives 64 bits. Each half is converted alone, so the whole does not saturate.
template <class High> uint64_t convertInHalves(double x) {
  const double whole = std::trunc(x), high = std::floor(whole * 0x1p-32);
  return (static_cast<uint64_t>(saturate<High>(high)) << 32) |
         saturate<uint32_t>(whole - (high * 0x1p32));
}

const Format &fp8Format(bool wideExponent) {
  if (runningLane().launch->kernel.architecture.starts_with("gfx94"))
    return wideExponent ? e5m2Fnuz : e4m3Fnuz;
  return wideExponent ? e5m2 : e4m3;
}

template <bool wideExponent>
constexpr auto packFp8 = [](float low, float high, std::array<uint16_t, 2> words, bool word) {
  const Format &format = fp8Format(wideExponent);
  words[word] = format.encode(low) | (format.encode(high) << 8);
  return words;
};
template <bool wideExponent>
constexpr auto unpackFp8 = [](std::array<uint8_t, 4> bytes, uint32_t index) {
  return static_cast<float>(fp8Format(wideExponent).decode(bytes[index % 4]));
};
template <bool wideExponent>
constexpr auto unpackFp8Pair = [](std::array<uint8_t, 4> bytes, bool word) {
  return std::array{unpackFp8<wideExponent>(bytes, word ? 2 : 0),
                    unpackFp8<wideExponent>(bytes, word ? 3 : 1)};
};

// Directed rounding

/// The volatile copies keep the compiler from moving arithmetic across a change of mode.
template <class T> T fmaRounded(int mode, double a, double b, double c) {
  using Wide = std::conditional_t<std::is_same_v<T, float>, float, double>;
  std::fesetround(mode);
  const volatile Wide first = static_cast<Wide>(a);
  const volatile Wide wide = std::fma(first, static_cast<Wide>(b), static_cast<Wide>(c));
  const T result = wide;
  std::fesetround(FE_TONEAREST);
  return result;
}

template <class T> T fmaInLaneMode(double a, double b, double c) {
  constexpr std::array modes = {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
  return fmaRounded<T>(modes[(runningLane().mode >> (sizeof(T) == 4 ? 0 : 2)) % 4], a, b, c);
}

/// A zero that leaves the sign of a b alone in every mode.
double neutralAddend(double a, double b) { return std::signbit(a) != std::signbit(b) ? -0.0 : 0.0; }

Half truncateToHalf(float x) { return fmaRounded<Half>(FE_TOWARDZERO, x, 1, -0.0); }

template <class T> void addConstrained(Models &models, const std::string &type) {
  const std::string prefix = "experimental.constrained.";
  models.insert({
      {prefix + "fadd" + type, [](T a, T b) { return fmaInLaneMode<T>(a, 1, b); }},
      {prefix + "fsub" + type, [](T a, T b) { return fmaInLaneMode<T>(b, -1, a); }},
      {prefix + "fmul" + type,
       [](T a, T b) { return fmaInLaneMode<T>(a, b, neutralAddend(a, b)); }},
      {prefix + "fma" + type, [](T a, T b, T c) { return fmaInLaneMode<T>(a, b, c); }},
  });
}

template <class T> void addCommon(Models &models, const std::string &type) {
  models.insert({
      {"minnum" + type, skippingNan<T, smaller>},
      {"maxnum" + type, skippingNan<T, larger>},
      {"minimumnum" + type, skippingNan<T, smaller>},
      {"maximumnum" + type, skippingNan<T, larger>},
      {"minimum" + type, keepingNan<T, smaller>},
      {"maximum" + type, keepingNan<T, larger>},
      {"canonicalize" + type, [](T x) { return std::isnan(x) ? x + x : x; }},
      {"fptoui" + type, [](T x) { return convertInHalves<uint32_t>(x); }},
  });
}

Models makeModels() {
  Models models = {
      {"amdgcn.rcp.f16", bareHalf<reciprocal>},
      {"amdgcn.rcp.f32", bare<reciprocal>},
      {"amdgcn.rcp.f64", estimate<reciprocal>},
      {"amdgcn.rsq.f16", bareHalf<reciprocalRoot>},
      {"amdgcn.rsq.f32", bare<reciprocalRoot>},
      {"amdgcn.rsq.f64", estimate<reciprocalRoot>},
      {"amdgcn.sqrt.f16", bareHalf<std::sqrt>},
      {"amdgcn.sqrt.f32", bare<std::sqrt>},
      {"amdgcn.sqrt.f64", estimate<std::sqrt>},
      {"amdgcn.exp2.f16", bareHalf<std::exp2>},
      {"amdgcn.exp2.f32", bare<std::exp2>},
      {"amdgcn.log.f16", bareHalf<std::log2>},
      {"amdgcn.log.f32", bare<std::log2>},
      {"amdgcn.sin.f16", bareHalf<sineOfTurns>},
      {"amdgcn.sin.f32", scaled<sineOfTurns>},
      {"amdgcn.cos.f16", bareHalf<cosineOfTurns>},
      {"amdgcn.cos.f32", scaled<cosineOfTurns>},
      {"amdgcn.trig.preop.f64", [](double x, uint32_t n) { return segmentOfTwoOverPi(x, n); }},

      {"exp2.f16", bareHalf<std::exp2>},
      {"exp2.f32", scaled<std::exp2>},
      {"log2.f16", bareHalf<std::log2>},
      {"log2.f32", scaled<std::log2>},
      {"exp.f16",
       [](Half x) -> Half { return bare<std::exp2>(float(x) * std::numbers::log2e_v<float>); }},
      {"exp.f32", [](float x) { return exponential(x, std::numbers::log2e); }},
      {"exp10.f16", [](Half x) -> Half { return bare<std::exp2>(float(x) * float(log2Of10)); }},
      {"exp10.f32", [](float x) { return exponential(x, log2Of10); }},
      {"log.f16", [](Half x) -> Half { return bareHalf<std::log2>(x) * Half(std::numbers::ln2); }},
      {"log.f32", [](float x) { return logarithm(x, std::numbers::ln2); }},
      {"log10.f16", [](Half x) -> Half { return bareHalf<std::log2>(x) * Half(log10Of2); }},
      {"log10.f32", [](float x) { return logarithm(x, log10Of2); }},
      {"sin.f16", [](Half x) { return bareHalf<sineOfTurns>(x * Half(turnsPerRadian)); }},
      {"sin.f32", [](float x) { return scaled<sineOfTurns>(x * float(turnsPerRadian)); }},
      {"cos.f16", [](Half x) { return bareHalf<cosineOfTurns>(x * Half(turnsPerRadian)); }},
      {"cos.f32", [](float x) { return scaled<cosineOfTurns>(x * float(turnsPerRadian)); }},
      // For the float operations that `!fpmath` or `afn` lets be inexact.
      {"sqrt.f32", scaled<std::sqrt>},
      {"fdiv.f32", [](float x, float y) { return divideByReciprocal(x, y); }},

      // The sum in double is exact, or else far from any tie between two halves.
      {"fma.f16", [](Half a, Half b, Half c) -> Half { return (a * b) + c; }},
      {"amdgcn.fmed3.f16", median<Half>},
      {"amdgcn.fmed3.f32", median<float>},

      {"fpext.f16", [](Half x) { return static_cast<float>(x); }},
      {"fpext.bf16", [](uint16_t bits) { return uint32_t{bits} << 16; }},
      {"fptrunc.f16", [](double x) { return Half(x); }},
      {"fptrunc.bf16", [](double x) { return BFloat(x); }},
      {"fptosi.f32",
       [](float x) {
         const uint64_t magnitude = convertInHalves<uint32_t>(std::abs(x));
         return std::signbit(x) ? -magnitude : magnitude;
       }},
      {"fptosi.f64", [](double x) { return convertInHalves<int32_t>(x); }},
      {"amdgcn.cvt.pkrtz",
       [](float low, float high) { return std::array{truncateToHalf(low), truncateToHalf(high)}; }},
      {"amdgcn.cvt.pk.fp8.f32", packFp8<false>},
      {"amdgcn.cvt.pk.bf8.f32", packFp8<true>},
      {"amdgcn.cvt.f32.fp8", unpackFp8<false>},
      {"amdgcn.cvt.f32.bf8", unpackFp8<true>},
      {"amdgcn.cvt.pk.f32.fp8", unpackFp8Pair<false>},
      {"amdgcn.cvt.pk.f32.bf8", unpackFp8Pair<true>},
  };
  for (const std::string name : {"amdgcn.class", "is.fpclass"})
    models.insert({{name + ".f16", isOfClass<5, 10>},
                   {name + ".bf16", isOfClass<8, 7>},
                   {name + ".f32", isOfClass<8, 23>},
                   {name + ".f64", isOfClass<11, 52>}});
  addCommon<float>(models, ".f32");
  addCommon<double>(models, ".f64");
  addConstrained<Half>(models, ".f16");
  addConstrained<float>(models, ".f32");
  addConstrained<double>(models, ".f64");
  return models;
}

} // namespace

const Models &floatModels() {
  static const Models models = makeModels();
  return models;
}

} // namespace intrinsify::simulate
