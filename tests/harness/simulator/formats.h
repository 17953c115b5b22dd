// The floating formats below float. Tests may take APFloat as their oracle, so it is not used here.
#pragma once

#include <cstdint>

namespace intrinsify::simulate {

struct Format {
  enum class Specials {
    Ieee,
    /// No infinity. The largest magnitude is the only NaN.
    NanOnly,
    /// No infinity. The place of -0 is the only NaN.
    NanAtNegativeZero,
  };

  int exponentBits;
  int fractionBits;
  int bias;
  Specials specials = Specials::Ieee;

  double decode(uint32_t bits) const;
  /// Rounds once, in the host's current mode. With no infinity, overflow gives NaN.
  uint32_t encode(double value) const;
};

inline constexpr Format halfFormat = {5, 10, 15};
inline constexpr Format bfloatFormat = {8, 7, 127};
inline constexpr Format e4m3 = {4, 3, 7, Format::Specials::NanOnly};
inline constexpr Format e5m2 = {5, 2, 15};
inline constexpr Format e4m3Fnuz = {4, 3, 8, Format::Specials::NanAtNegativeZero};
inline constexpr Format e5m2Fnuz = {5, 2, 16, Format::Specials::NanAtNegativeZero};

/// A 16-bit number that computes in double, and rounds when it is stored.
template <const Format &format> class Narrow {
public:
  Narrow(double value = 0) : bits_(format.encode(value)) {}
  operator double() const { return format.decode(bits_); }

private:
  uint16_t bits_;
};

using Half = Narrow<halfFormat>;
using BFloat = Narrow<bfloatFormat>;

} // namespace intrinsify::simulate
