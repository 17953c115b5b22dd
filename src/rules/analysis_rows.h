#pragma once

#include "rules/document.h"
#include "rules/rules.h"

// The rows that serve the error analysis.
namespace intrinsify::tables {

/// The first rule with this name or overload, in the table so far or in earlier ones.
using RuleFinder = llvm::function_ref<const Rule *(llvm::StringRef)>;

void readBehaviour(Document &document, const Node &row, RuleFinder find,
                   llvm::StringMap<Behaviour> &behaviours);
Form readForm(Document &document, const Node &row, RuleFinder find);

} // namespace intrinsify::tables
