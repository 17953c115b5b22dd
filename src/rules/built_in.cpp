#include "intrinsify/rules.h"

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

} // namespace

RuleSet RuleSet::builtIn(bool withIntrinsics) {
  RuleSet set;
  for (const EmbeddedTable &table : embeddedTables) {
    if (!withIntrinsics && table.file.starts_with("rules/intrinsics/"))
      continue;
    if (llvm::Error error = set.load(table.file, table.yaml, /*builtIn=*/true))
      llvm::reportFatalUsageError(std::move(error));
  }
  return set;
}

} // namespace intrinsify
