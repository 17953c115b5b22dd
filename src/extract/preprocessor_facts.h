#pragma once

#include "extract/locator.h"
#include "extract/token_log.h"

#include "clang/AST/ASTContext.h"

namespace intrinsify {

/// What became of the tokens that an edit could change.
struct TokenUses {
  /// The expanded tokens of the sites' callees and floating literals, each with its anchor's text.
  llvm::DenseMap<clang::SourceLocation, Span> inSites;
  /// Those that some instantiation uses in another way.
  std::vector<clang::SourceLocation> foreign;
};

/// Fills in the unit's files, and what only the preprocessor saw of them.
void addPreprocessorFacts(const TokenLog &tokens, TokenUses uses, const clang::ASTContext &context,
                          Locator &locator, Unit &unit);

} // namespace intrinsify
