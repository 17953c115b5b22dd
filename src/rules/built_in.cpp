#include "rules/rules.h"

#include "llvm/Support/ErrorHandling.h"

namespace intrinsify {
namespace {

struct EmbeddedTable {
  llvm::StringLiteral file;
  llvm::StringLiteral yaml;
};

constexpr EmbeddedTable embeddedTables[] = {
#include "built_in_tables.inc"
};

/// Few files have a label, so this table waits until one does.
constexpr llvm::StringLiteral labelTable = "rules/porting/llvm-labels.yaml";

} // namespace

RuleSet RuleSet::builtIn(bool withIntrinsics) {
  RuleSet set;
  for (const EmbeddedTable &table : embeddedTables) {
    if (table.file == labelTable ||
        (!withIntrinsics &&
         (table.file.starts_with("rules/intrinsics/") || table.file.starts_with("rules/porting/"))))
      continue;
    if (llvm::Error error = set.load(table.file, table.yaml, /*builtIn=*/true))
      llvm::reportFatalUsageError(std::move(error));
  }
  return set;
}

llvm::ArrayRef<LabelRule> RuleSet::builtInLabels() {
  static const std::vector<LabelRule> labels = [] {
    RuleSet set;
    for (const EmbeddedTable &table : embeddedTables)
      if (table.file == labelTable)
        if (llvm::Error error = set.load(table.file, table.yaml, /*builtIn=*/true))
          llvm::reportFatalUsageError(std::move(error));
    return std::move(set.labels_);
  }();
  return labels;
}

} // namespace intrinsify
