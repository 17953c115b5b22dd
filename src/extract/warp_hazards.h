#pragma once

#include "rules/rules.h"

#include "clang/AST/DeclTemplate.h"

namespace intrinsify {

struct FoundHazard {
  Hazard hazard;
  clang::SourceLocation place;
};

std::vector<FoundHazard> findWarpHazards(const clang::FunctionDecl &function, const RuleSet &rules);

} // namespace intrinsify
