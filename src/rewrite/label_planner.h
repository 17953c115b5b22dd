#pragma once

#include "rewrite/draft.h"

namespace intrinsify {

/// Reports the declarations that are labelled as LLVM intrinsics, and turns them into definitions.
/// It yields to the edits that the draft already has.
void planLabels(llvm::ArrayRef<Subject> subjects, Draft &draft);

} // namespace intrinsify
