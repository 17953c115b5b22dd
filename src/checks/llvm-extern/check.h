#pragma once

#include "edit/draft.h"
#include "ir/configured_unit.h"

namespace intrinsify {

/// Reports the declarations that are labelled as LLVM intrinsics, and turns them into definitions.
/// It yields to the edits that the draft already has.
void planLabels(llvm::ArrayRef<ConfiguredUnit> units, Draft &draft);

} // namespace intrinsify
