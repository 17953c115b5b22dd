#pragma once

#include "edit/draft.h"
#include "ir/configured_unit.h"

namespace intrinsify {

/// Says that `what` cannot be carried to the policy's target.
void reportUnsupported(llvm::StringRef what, llvm::StringRef reason, const Anchor &anchor,
                       const Policy &policy, Draft &draft);

/// How the target differs for a call or an operand, if the engine has a remedy. Where it differs
/// and there is none, this reports it.
const Difference *remediableDifference(llvm::StringRef name, llvm::StringRef firstType,
                                       const Anchor &anchor, const Policy &policy, Draft &draft);

/// Reports the code that needs NVIDIA's warps, and mends what a fence can.
void reportHazards(const ConfiguredUnit &configured, Draft &draft);

} // namespace intrinsify
