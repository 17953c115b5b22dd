#pragma once

#include "checks/precision_fix.h"

namespace intrinsify {

/// Finds float code that computes in double. `findNarrowing` must have run.
void findPromotions(const SiteContext &context, SitePrecision &result);

} // namespace intrinsify
