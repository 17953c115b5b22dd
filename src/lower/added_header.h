#pragma once

#include "edit/draft.h"

namespace intrinsify {

/// Mends a call that stays as it is, by giving its file the header that has the function.
/// With no `what`, the call may well be right, so it is no finding.
void addHeaderFor(std::string what, const Anchor &call, const Difference &difference,
                  const Policy &policy, Draft &draft);

} // namespace intrinsify
