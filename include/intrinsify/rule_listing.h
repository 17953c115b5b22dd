#pragma once

#include "intrinsify/rules.h"

#include "llvm/Support/raw_ostream.h"

namespace intrinsify {

/// Prints `intrinsify rules`: one line a rule, or, given a name, its rules or its gap in full.
/// A target narrows the lowerings and gaps to its own. An unknown name is an error.
llvm::Error listRules(const RuleSet &set, llvm::StringRef name, const std::optional<Target> &target,
                      bool json, llvm::raw_ostream &out);

} // namespace intrinsify
