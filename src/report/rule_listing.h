#pragma once

#include "rules/rules.h"

#include "llvm/Support/raw_ostream.h"

namespace intrinsify {

/// Prints `intrinsify rules`: one line a rule, or, given a name, its rules or its difference from
/// CUDA. A target narrows the lowerings and differences to its own. An unknown name is an error.
llvm::Error listRules(const RuleSet &set, llvm::StringRef name, const std::optional<Target> &target,
                      bool json, llvm::raw_ostream &out);

} // namespace intrinsify
