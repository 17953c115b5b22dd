#pragma once

#include "edit/draft.h"
#include "ir/configured_unit.h"

namespace intrinsify {

/// Runs every check and lowering. It decides for all units at once, since they share headers.
Plan makePlan(llvm::ArrayRef<ConfiguredUnit> units, const Sources &sources, Goal goal);

} // namespace intrinsify
