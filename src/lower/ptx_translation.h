#pragma once

#include "ir/unit.h"
#include "rules/rules.h"

namespace intrinsify {

/// Inline PTX as C++.
struct PtxTranslation {
  /// A lambda that takes the asm statement's operands, in their order.
  std::string lambda;
  std::vector<const Rule *> rules;
};

/// An error names the instruction or the register that stands in the way.
llvm::Expected<PtxTranslation> translatePtx(const AssemblySite &site, const RuleSet &rules,
                                            const Target &target);

} // namespace intrinsify
