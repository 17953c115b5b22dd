#pragma once

#include "signature.h"

namespace intrinsify::execute {

/// Boundary arguments, then `randomCount` random ones that are the same in every run.
std::vector<Values> makeInputs(const Signature &signature, size_t randomCount);

} // namespace intrinsify::execute
