#include "checks/narrowing/constants.h"

#include <set>

using namespace llvm;

namespace intrinsify {

DenseSet<const PrecisionFix *> partialWidenings(ArrayRef<const PrecisionFix *> fixes,
                                                const FixUnits &units, const Sources &sources) {
  auto forEachWidened = [&](auto visit) {
    for (const PrecisionFix *fix : fixes)
      for (const NodeEdit &part : fix->parts)
        for (const Node *literal : part.widened)
          visit(*fix, *literal, std::pair(units.at(fix), valueOfDigits(*literal, sources)));
  };
  std::map<std::pair<const Unit *, double>, std::set<Span>> places;
  forEachWidened([&](const PrecisionFix &, const Node &literal, auto value) {
    places[value].insert(*literal.text);
  });
  DenseSet<const PrecisionFix *> partial;
  forEachWidened([&](const PrecisionFix &fix, const Node &literal, auto value) {
    if (places[value].size() < literal.floatCopies)
      partial.insert(&fix);
  });
  return partial;
}

} // namespace intrinsify
