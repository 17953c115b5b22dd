#pragma once

#include "analysis/typing.h"
#include "rules/policy.h"
#include "support/sources.h"

namespace intrinsify {

/// All that a decision about one site rests on.
struct SiteContext {
  const Site &site;
  const Unit &unit;
  const Sources &sources;
  const Policy &policy;
  bool lowers; ///< Whether healthy calls become builtins.

  /// A name means what CUDA documents. Only a HIP call that keeps its name is bound by what HIP
  /// declares.
  Overloads overloads() const {
    bool isHip = unit.dialect == Dialect::Hip;
    return {.cuda = !isHip || lowers, .hip = isHip};
  }
};

} // namespace intrinsify
