#include "samples.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace intrinsify::intrinsics {
namespace {

/// Where the integers and the narrower floats overflow, and where those become subnormal or zero.
constexpr std::array limits = {-150, -149, -134, -133, -128, -127, -126, -25, -24, -15, -14, -1,
                               0,    15,   22,   23,   30,   31,   51,   52,  62,  63,  127};

uint64_t encode(const Format &format, double value) {
  return static_cast<uint64_t>(format.encode(value));
}

int anyExponent(const Format &format, Random &random) {
  const int lowest = format.minExponent() - format.precision() + 1;
  switch (random.between(0, 7)) {
  case 0:
    return random.between(lowest, format.minExponent() + 2);
  case 1:
    return format.maxExponent() - random.between(0, 2);
  case 2:
    return random.between(lowest, format.maxExponent());
  case 3:
    return std::clamp(limits[random.bits() % limits.size()] + random.between(-1, 1), lowest,
                      format.maxExponent());
  case 4:
    return random.between(std::max(lowest, -30), std::min(format.maxExponent(), 66));
  default:
    return random.between(-4, 4);
  }
}

double draw(const Format &format, Random &random, int exponent) {
  const int digits = format.precision() - 1;
  const uint64_t significand = uint64_t{1} << digits | random.pattern(digits);
  const double value = std::ldexp(static_cast<double>(significand), exponent - digits);
  return format.decode(format.encode(random.oneIn(2) ? value : -value));
}

int exponentOf(double value) { return std::isfinite(value) && value != 0 ? std::ilogb(value) : 0; }

} // namespace

std::vector<uint64_t> floatBoundaries(const Format &format, size_t arity) {
  const auto power = [&](int exponent) { return encode(format, std::ldexp(1.0, exponent)); };
  const uint64_t one = power(0), normal = power(format.minExponent());
  const uint64_t infinity = encode(format, std::numeric_limits<double>::infinity());
  const uint64_t quietNan = infinity | normal / 2;
  std::vector<uint64_t> values = {0, 1, normal, one, one + 1, infinity - 1, infinity, quietNan};
  if (arity < 3)
    values.insert(values.end(),
                  {2, 3, normal - 1, normal + 1, one - 1, power(-1), power(1), encode(format, 3),
                   power(-format.precision()), power(format.maxExponent()), infinity + 1,
                   quietNan | normal / 4, infinity | (normal - 1)});
  const auto around = [&](double value) {
    const uint64_t bits = encode(format, value);
    values.insert(values.end(), {bits - 1, bits, bits + 1});
  };
  if (arity == 1) {
    for (int exponent = -152; exponent <= 129; ++exponent)
      around(std::ldexp(1.0, exponent));
    // Every value and every tie of the floats of 8 bits or fewer.
    for (int exponent = -18; exponent <= 16; ++exponent)
      for (int sixteenths = 17; sixteenths < 32; ++sixteenths)
        around(std::ldexp(sixteenths, exponent - 4));
    // The last value and the last tie of each wider format, below each limit.
    for (const int exponent : limits)
      for (const int precision : {8, 9, 11, 12, 24, 25, 32, 33})
        around(std::ldexp(2 - std::ldexp(1.0, 1 - precision), exponent));
  }
  for (size_t n = values.size(); n-- > 0;)
    values.push_back(values[n] | uint64_t{1} << (format.width - 1));
  return values;
}

Sample floatSample(const Format &format, Random &random) {
  const auto any = [&] { return draw(format, random, anyExponent(format, random)); };
  const auto near = [&](double value, int distance) {
    return draw(format, random, exponentOf(value) + random.between(-distance, distance));
  };
  const int precision = format.precision();

  // A sum that cancels or ties, or a product, quotient or root that nearly is a drawn number.
  double a = any(), b = any();
  switch (random.between(0, 7)) {
  case 0:
    b = random.oneIn(2) ? a : -a;
    break;
  case 1:
  case 2:
    b = near(a, precision + 2);
    break;
  case 3:
  case 4:
    b /= a;
    break;
  case 5:
    a *= b;
    break;
  case 6:
    b = std::sqrt(std::abs(b));
    a = random.oneIn(2) ? a * a : b;
    break;
  default:
    break;
  }
  const auto nudged = [&](double value) {
    return encode(format, value) + (random.oneIn(4) ? random.between(-2, 2) : 0);
  };
  const auto valueOf = [&](uint64_t bits) { return format.decode(format.wrap(bits)); };
  const uint64_t first = nudged(a), second = nudged(b);

  // An addend that cancels the product, that steers it to a drawn number, or that only breaks a
  // tie.
  const double product = valueOf(first) * valueOf(second);
  const std::array addends = {-product, near(product, 1) - product, near(product, precision),
                              near(product, 4 * precision + 8), any()};
  return {first, second, nudged(addends[random.bits() % addends.size()])};
}

} // namespace intrinsify::intrinsics
