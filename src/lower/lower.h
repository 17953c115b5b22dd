#pragma once

#include "checks/precision_planner.h"

namespace intrinsify {

/// Carries code to the target, once its precision is settled, and reports what cannot go there.
/// For `Goal::Fix` it makes only the edits that mend a finding.
void lowerUnits(llvm::ArrayRef<ConfiguredUnit> units, const PrecisionOutcome &precision,
                SharedText &shared, Draft &draft);

} // namespace intrinsify
