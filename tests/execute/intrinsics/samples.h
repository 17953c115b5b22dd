#pragma once

#include "format.h"

#include <array>
#include <random>
#include <vector>

namespace intrinsify::intrinsics {

/// The bits of up to three operands of one format, chosen to be hard together.
using Sample = std::array<uint64_t, 3>;

/// Gives the same numbers with every standard library, which the distributions do not.
class Random {
public:
  uint64_t bits() { return engine_(); }
  /// Both ends are included.
  int between(int low, int high) { return low + static_cast<int>(bits() % (high - low + 1)); }
  bool oneIn(int n) { return between(1, n) == 1; }

  /// The low `width` bits end, at a random place, in a tie, in zeros, or in nearly one of those.
  uint64_t pattern(int width) {
    const int cut = between(1, width);
    uint64_t value = oneIn(6) ? ~uint64_t{0} : bits();
    if (!oneIn(4)) {
      value = ((value << 1 | !oneIn(3)) << (cut - 1));
      const uint64_t nudge = uint64_t{1} << (oneIn(2) ? 0 : between(0, cut - 1));
      value += nudge * between(-1, 1);
    }
    return value & ~uint64_t{0} >> (64 - width);
  }

private:
  std::mt19937_64 engine_{1}; // NOLINT(bugprone-random-generator-seed): a failure must repeat.
};

/// The operands that are always tried. Their combinations must stay few as `arity` grows.
std::vector<uint64_t> integerBoundaries(const Format &format, size_t arity);
std::vector<uint64_t> floatBoundaries(const Format &format, size_t arity);

Sample integerSample(const Format &format, Random &random);
Sample floatSample(const Format &format, Random &random);

} // namespace intrinsify::intrinsics
