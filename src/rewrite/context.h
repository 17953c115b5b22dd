#pragma once

#include "intrinsify/plan.h"
#include "rewrite/typing.h"

namespace intrinsify {

/// All that a decision about one site rests on.
struct SiteContext {
  const Site &site;
  const Unit &unit;
  const Sources &sources;
  const RuleSet &rules;
  const Policy &policy;

  /// A name means what CUDA documents. Only portable HIP output is bound by what HIP declares.
  Overloads overloads() const {
    bool isHip = unit.dialect == Dialect::Hip;
    return {.cuda = !isHip || policy.target.family != Family::Portable, .hip = isHip};
  }
};

} // namespace intrinsify
