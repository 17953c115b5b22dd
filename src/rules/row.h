#pragma once

#include "rules/document.h"
#include "rules/rules.h"

namespace intrinsify::tables {

/// The rules that one row stands for. Each starts from the rule of `earlier` that it overrides.
std::vector<Rule> readRow(Document &document, const Node &own, const Node *defaults,
                          const Definitions &definitions, const RuleSet &earlier);

std::optional<Guard> findGuard(Document &document, const Node &place, llvm::StringRef name,
                               const Definitions &definitions);
std::vector<Family> readFamilies(Document &document, const Node &list);

std::optional<Family> deviceFamilyNamed(llvm::StringRef name);

/// The rule of `set` that has the name and parameter types of `rule`, or null.
const Rule *findOverridden(const RuleSet &set, const Rule &rule);

} // namespace intrinsify::tables
