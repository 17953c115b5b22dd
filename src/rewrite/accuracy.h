#pragma once

#include "intrinsify/plan.h"

namespace intrinsify {

/// How a value that is now computed in float compares with the double that it replaces.
struct Accuracy {
  enum class Grade : uint8_t {
    Same,    ///< The same number.
    Rounded, ///< The double, rounded to float.
    Bounded, ///< Within `ulp` of that.
    Unknown
  };
  Grade grade = Grade::Same;
  double ulp = 0;

  auto operator<=>(const Accuracy &) const = default;
};

/// Of a constant or an integer that is converted to float.
Accuracy accuracyOfConversion(const Node &node);
/// Of the float function `narrow`, given the worst of its arguments.
Accuracy accuracyOfCall(const Rule &narrow, Accuracy arguments, Family family, bool fastMath);

/// The class of a fix whose result is used as `use` says. None where no fix may be offered.
std::optional<FixClass> classify(Accuracy accuracy, Use use, double maxUlp);

} // namespace intrinsify
