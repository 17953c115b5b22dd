#pragma once

#include "checks/precision_fix.h"

namespace intrinsify {

/// Finds double code that computes in float, and each node's use.
void findNarrowing(const SiteContext &context, SitePrecision &result);

} // namespace intrinsify
