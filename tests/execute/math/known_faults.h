#pragma once

#include "signature.h"

namespace intrinsify::execute {

/// Whether the target's own library is known to break the contract at these inputs.
/// docs/accuracy.md lists each case.
bool isKnownFault(const Signature &signature, const Values &inputs);

} // namespace intrinsify::execute
