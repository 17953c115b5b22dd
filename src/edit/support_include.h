#pragma once

#include "edit/edit.h"

#include "llvm/ADT/StringRef.h"

#include <map>
#include <optional>

namespace intrinsify {

/// The parts of the support library that one file needs, each with the offset of its first use.
using SupportUses = std::map<std::string, uint32_t>;

/// The edit that includes each part which the file does not include before its first use.
std::optional<Edit> includeSupport(llvm::StringRef text, uint32_t file, const SupportUses &uses);

} // namespace intrinsify
