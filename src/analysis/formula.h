#pragma once

#include "analysis/range.h"

// What can happen to a result when the parts of an expression that ran in double run in float.
namespace intrinsify::numerics {

/// An operation of a formula. Equal values have equal indices, which is how `x * x` is seen. The
/// `name` of an input or a choice is for messages.
struct Term : Operation {
  /// Whether it was computed in double. Afterwards, every term is a float.
  bool wasDouble = false;
  const Rule *rule = nullptr; ///< The float function of a call.

  /// An input is a float, or else an integer that has this many bits besides any sign.
  uint8_t integerBits = 0;
  bool isSigned = true;
};

/// An expression before and after a fix. Its result is its last term, rounded to float.
struct Formula {
  std::vector<Term> terms;
  const RuleSet *rules = nullptr;
  Family family = Family::Portable;
  /// Functions and division may be approximate, and subnormal numbers may become zero.
  bool fastMath = false;
};

/// How the new result compares with the old one, for every input.
struct Bound {
  enum class Grade : uint8_t {
    Same,    ///< The same number, even before the old one is rounded to float.
    Rounded, ///< The same bits after that.
    Bounded, ///< At most `ulp` floats away. Infinity follows the largest float.
    Unknown
  };
  Grade grade = Grade::Same;
  double ulp = 0;
};

Bound boundError(const Formula &formula);
/// The values that the result can take.
Range rangeOf(const Formula &formula);

/// An input for which the results differ, with correctly rounded functions.
struct Witness {
  std::vector<std::pair<std::string, double>> inputs;
  float before = 0;
  float after = 0;
  /// Not a rare case: float loses most digits on a good share of ordinary inputs.
  bool showsCancellation = false;
};

/// Looks for results that are more than `ulp` apart. It always tries the same inputs.
std::optional<Witness> findWitness(const Formula &formula, double ulp);

} // namespace intrinsify::numerics
