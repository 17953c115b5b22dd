#include "driver/planner.h"

#include "checks/llvm-extern/check.h"
#include "lower/lower.h"

using namespace llvm;

namespace intrinsify {

Plan makePlan(ArrayRef<ConfiguredUnit> units, const Sources &sources, Goal goal) {
  Draft draft(sources, goal);
  SharedText shared;
  PrecisionOutcome precision = planPrecision(units, shared, draft);
  lowerUnits(units, precision, shared, draft);
  planLabels(units, draft);
  return draft.finish();
}

} // namespace intrinsify
