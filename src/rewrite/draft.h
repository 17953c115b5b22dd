#pragma once

#include "intrinsify/plan.h"
#include "rewrite/nolint.h"

namespace intrinsify {

inline constexpr llvm::StringLiteral outsidePaths = "its file is outside the paths given";

/// A plan in the making: its findings and edits in any order, and with repeats.
class Draft {
public:
  explicit Draft(const Sources &sources) : sources(sources) {}

  /// A header's own configuration wins over the `policy` of the unit that includes it.
  bool isEnabled(Check check, const Anchor &anchor, const Policy &policy) const;
  bool isSilenced(const Anchor &anchor, llvm::StringRef check);
  bool reports(Check check, const Anchor &anchor, const Policy &policy) {
    return isEnabled(check, anchor, policy) && !isSilenced(anchor, checkName(check));
  }
  /// Notes the file if it may not be edited.
  bool mayEdit(uint32_t file);
  Finding &addFinding(Check check, const Anchor &anchor, std::string message);
  Plan finish();

  const Sources &sources;
  Plan plan;
  std::map<Span, std::string> edits;

private:
  std::map<std::pair<uint32_t, llvm::StringRef>, SilencedLines> silenced_;
  std::set<uint32_t> neededFiles_;
};

} // namespace intrinsify
