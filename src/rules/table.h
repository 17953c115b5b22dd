#pragma once

#include "rules/rules.h"

namespace intrinsify::tables {

/// One file of rules, validated.
struct Table {
  Definitions definitions; ///< The inherited ones and its own.
  std::deque<Rule> rules;
  std::vector<Difference> differences;
  std::vector<std::pair<Role, std::string>> roles; ///< Each with a glob.
  llvm::StringMap<Behaviour> behaviours;
  std::vector<Form> forms;
  std::vector<LabelRule> labels;
};

llvm::Expected<Table> readTable(llvm::StringRef file, llvm::StringRef yaml,
                                const Definitions &inherited, const RuleSet &earlier);

} // namespace intrinsify::tables
