#pragma once

#include "real.h"

namespace intrinsify::execute {

/// The true value of each output, with CUDA's documented special cases. An output is empty where
/// CUDA leaves it unspecified. Throws for a function that has no oracle yet.
std::vector<std::optional<Real>> trueOutputs(const Signature &signature, const Values &inputs);

} // namespace intrinsify::execute
