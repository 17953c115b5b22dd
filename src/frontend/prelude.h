#pragma once

#include "frontend/sdk.h"
#include "rules/rules.h"

namespace intrinsify {

/// The source that declares what the vendor's compiler provides before a file's first line. A
/// trimmed one lacks large parts that few kernels use, and code that does use them gets errors.
std::string prelude(Dialect dialect, const Toolchain &toolchain, const RuleSet &rules,
                    bool trimmed);

} // namespace intrinsify
