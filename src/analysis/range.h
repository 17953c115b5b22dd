#pragma once

#include "rules/rules.h"

#include <cfloat>

namespace intrinsify::numerics {

/// The values that a term can take. Zeros, infinities and NaN cause no rounding, so the magnitudes
/// that can overflow or underflow are kept apart from the interval.
struct Range {
  double lowest = -HUGE_VAL;
  double highest = HUGE_VAL;
  double least = 0;       ///< No value but zero has a smaller magnitude.
  double most = HUGE_VAL; ///< No finite value has a larger one.
  double quantum = 0;     ///< Each finite value is a multiple of this power of two, if it is not 0.
  bool mayBeNan = true;

  static Range ofFloat() { return Range().roundedToFloat(); }
  static Range ofInteger(unsigned bits, bool isSigned);
  static Range ofConstant(double value);

  /// The least and the greatest magnitude, with zero and infinity counted.
  double nearest() const { return lowest > 0 ? lowest : highest < 0 ? -highest : 0; }
  double farthest() const { return std::max(-lowest, highest); }
  bool isPowerOfTwo() const {
    return lowest == highest && std::abs(lowest) == quantum && quantum != 0;
  }
  bool hasSignOf(const Range &other) const {
    return (lowest >= 0 && other.lowest >= 0) || (highest <= 0 && other.highest <= 0);
  }

  Range operator-() const { return {-highest, -lowest, least, most, quantum, mayBeNan}; }
  /// Lets each value move by a share of itself.
  Range widened(double relative) const;
  /// Also holds the values as they were, since a fused operation skips the rounding.
  Range roundedToFloat() const;
};

Range hull(const Range &left, const Range &right);
/// `precision` is the number of bits that the operands have.
Range sum(const Range &left, const Range &right, int precision);
Range product(const Range &left, const Range &right, bool isSquare);
Range quotient(const Range &left, const Range &right);
/// Of the mathematical function, with no error of an implementation.
Range image(const Rule &rule, llvm::ArrayRef<Range> arguments, const RuleSet &rules);

} // namespace intrinsify::numerics
