#pragma once

#include "checks/precision_editor.h"

namespace intrinsify {

/// A precision fault in one use of an expression. Its parts change together or not at all.
struct PrecisionFix {
  Check check = Check::DoublePromotion;
  std::optional<FixClass> fixClass; ///< None where float is no choice at all.
  std::string message;
  const Node *place = nullptr; ///< Where it is reported. It has an anchor.
  /// Those that compute in the wrong type, whether or not a part edits them.
  std::vector<const Node *> faultyNodes;
  std::vector<NodeEdit> parts;
  std::string obstacle;
};

struct SitePrecision {
  std::vector<PrecisionFix> fixes;
  /// Edits that change nothing in this build, and that another binding of a generic type may need.
  std::vector<NodeEdit> harmless;
  std::vector<Use> uses; ///< One for each node.
};

} // namespace intrinsify
