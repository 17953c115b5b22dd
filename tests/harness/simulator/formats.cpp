#include "formats.h"

#include <algorithm>
#include <bit>
#include <cfenv>
#include <cmath>

namespace intrinsify::simulate {
namespace {

double powerOfTwo(int exponent) {
  return std::bit_cast<double>(static_cast<uint64_t>(exponent + 1023) << 52);
}

bool overflowsToInfinity(bool negative) {
  const int mode = std::fegetround();
  return mode == FE_TONEAREST || mode == (negative ? FE_DOWNWARD : FE_UPWARD);
}

} // namespace

double Format::decode(uint32_t bits) const {
  const uint32_t signBit = 1U << (exponentBits + fractionBits), unit = 1U << fractionBits;
  const uint32_t magnitude = bits & (signBit - 1), fraction = bits & (unit - 1);
  const int exponent = static_cast<int>(magnitude >> fractionBits);
  double value = (exponent ? unit + fraction : fraction) *
                 powerOfTwo(std::max(exponent, 1) - bias - fractionBits);
  if (specials == Specials::Ieee && magnitude >= signBit - unit)
    value = fraction ? NAN : INFINITY;
  if ((specials == Specials::NanOnly && magnitude == signBit - 1) ||
      (specials == Specials::NanAtNegativeZero && bits == signBit))
    value = NAN;
  return bits & signBit ? -value : value;
}

uint32_t Format::encode(double value) const {
  const uint32_t signBit = 1U << (exponentBits + fractionBits), unit = 1U << fractionBits;
  const uint32_t sign = std::signbit(value) ? signBit : 0;
  // The first magnitude that is no number.
  const uint32_t limit = specials == Specials::Ieee      ? signBit - unit
                         : specials == Specials::NanOnly ? signBit - 1
                                                         : signBit;
  if (std::isnan(value) && specials == Specials::Ieee)
    return sign | limit | (unit / 2);
  if (!std::isfinite(value))
    return sign | limit;

  const int ownExponent = static_cast<int>((std::bit_cast<uint64_t>(value) >> 52) & 0x7ff) - 1023;
  const int exponent = std::max(ownExponent, 1 - bias);
  const double steps = std::abs(std::rint(value * powerOfTwo(fractionBits - exponent)));
  // The leading bit of `steps`, and any carry out of it, add to the exponent field.
  const uint32_t magnitude = ((exponent + bias - 1) * unit) + static_cast<uint32_t>(steps);
  if (magnitude >= limit)
    return sign | (overflowsToInfinity(sign != 0) ? limit : limit - 1);
  return magnitude == 0 && specials == Specials::NanAtNegativeZero ? 0 : sign | magnitude;
}

} // namespace intrinsify::simulate
