#pragma once

#include "rules/rules.h"

namespace intrinsify::numerics {

/// The function of a rule, in double. None if neither the C library nor the tables define it.
std::optional<double> evaluate(const Rule &rule, llvm::ArrayRef<double> arguments,
                               const RuleSet &rules);

} // namespace intrinsify::numerics
