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

RuleSet RuleSet::builtIn() {
  RuleSet set;
  for (const EmbeddedTable &table : embeddedTables)
    if (llvm::Error error = set.load(table.file, table.yaml, /*builtIn=*/true))
      llvm::reportFatalUsageError(std::move(error));
  return set;
}

} // namespace intrinsify
