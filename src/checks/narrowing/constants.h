#pragma once

#include "checks/precision_fix.h"

#include "llvm/ADT/DenseSet.h"

namespace intrinsify {

using FixUnits = llvm::DenseMap<const PrecisionFix *, const Unit *>;

/// Those of `fixes` that give a float literal more digits, while the fixes together do not give
/// each of its copies in the unit the same ones.
llvm::DenseSet<const PrecisionFix *> partialWidenings(llvm::ArrayRef<const PrecisionFix *> fixes,
                                                      const FixUnits &units,
                                                      const Sources &sources);

} // namespace intrinsify
