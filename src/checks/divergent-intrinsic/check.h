#pragma once

#include "edit/draft.h"

namespace intrinsify {

/// Whether a divergence here is to be mended. Turning the check off stops its reports, but a
/// rewrite must still be whole.
bool mendsDivergence(const Anchor &anchor, const Policy &policy, Draft &draft);

/// Code that the target's own headers lack or give another meaning, and what became of it.
struct Divergence {
  std::string what;
  llvm::StringRef reason;
  Anchor anchor;
  std::vector<Edit> edits;
  llvm::StringRef unfixed; ///< Why the edits were not made, or empty.
};

void reportDivergence(Divergence divergence, const Policy &policy, Draft &draft);

} // namespace intrinsify
