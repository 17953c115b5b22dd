#pragma once

#include "rewrite/call_editor.h"

namespace intrinsify {

/// A precision fault in one use of an expression. Its calls change together or not at all.
struct PrecisionFix {
  Check check = Check::DoublePromotion;
  FixClass fixClass = FixClass::Relaxed;
  std::string message;
  std::vector<CallEdit> calls; ///< The outermost is last.
  std::string obstacle;
};

struct SitePrecision {
  std::vector<PrecisionFix> fixes;
  /// Edits that change nothing in this build, and that another binding of a generic type may need.
  std::vector<CallEdit> harmless;
  std::vector<Use> uses; ///< One for each node.
};

SitePrecision findPrecisionFaults(const SiteContext &context);

} // namespace intrinsify
