#include "rewrite/accuracy.h"

#include <algorithm>

namespace intrinsify {

using Grade = Accuracy::Grade;

Accuracy accuracyOfConversion(const Node &node) {
  if (node.fitsFloat)
    return {};
  // A wider integer would be rounded once on its way to float, but twice by way of double.
  bool isExactInDouble =
      node.type == ValueType::Double || node.typeName == "int" || node.typeName == "unsigned int";
  return {isExactInDouble ? Grade::Rounded : Grade::Unknown};
}

Accuracy accuracyOfCall(const Rule &narrow, Accuracy arguments, Family family, bool fastMath) {
  if (narrow.twin == Twin::Selects && arguments.grade <= Grade::Rounded)
    return arguments;
  if (arguments.grade != Grade::Same)
    return {Grade::Unknown};
  if (narrow.twin == Twin::Equals)
    return {};

  // Fast math swaps float functions for approximations, and leaves their double twins alone.
  auto documented = narrow.maxUlp.find(Family::Nvptx);
  if (fastMath || documented == narrow.maxUlp.end())
    return {Grade::Unknown};
  if (narrow.twin != Twin::Rounds)
    return {Grade::Bounded, std::max(documented->second, 1.0)};
  auto onTarget = narrow.maxUlp.find(family == Family::Portable ? Family::Nvptx : family);
  if (onTarget == narrow.maxUlp.end())
    return {Grade::Unknown};
  return {onTarget->second == 0 ? Grade::Rounded : Grade::Bounded, onTarget->second};
}

std::optional<FixClass> classify(Accuracy accuracy, Use use, double maxUlp) {
  if (use == Use::FloatOperand)
    return FixClass::Relaxed;
  if (use == Use::Exact && accuracy.grade == Grade::Same)
    return FixClass::Exact;
  if (use != Use::Float)
    return std::nullopt;
  if (accuracy.grade <= Grade::Rounded)
    return FixClass::Exact;
  return accuracy.grade == Grade::Bounded && accuracy.ulp <= maxUlp ? FixClass::Bounded
                                                                    : FixClass::Relaxed;
}

} // namespace intrinsify
