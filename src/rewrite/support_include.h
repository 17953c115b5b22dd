#pragma once

#include "intrinsify/plan.h"

namespace intrinsify {

/// The edit that makes a file include the support library, unless it does so before `firstUse`.
std::optional<Edit> includeSupport(llvm::StringRef text, uint32_t file, uint32_t firstUse);

} // namespace intrinsify
