#pragma once

#include "extract/error_index.h"
#include "extract/token_log.h"
#include "ir/site.h"

namespace intrinsify {

struct UnseenBindings {
  /// Those that may have instantiations which the AST lacks.
  llvm::DenseSet<const clang::FunctionDecl *> templates;
  /// Whether the cause is an error, rather than a skipped `#if` region alone.
  bool behindErrors = false;
  /// Whether a library that is handed an object could instantiate one of the templates.
  bool reachableThroughObjects = false;
  /// Why another build may give a template other types, and why other numbers.
  llvm::DenseMap<const clang::FunctionDecl *, std::string> otherTypes;
  llvm::DenseMap<const clang::FunctionDecl *, std::string> otherNumbers;

  /// Adds what this means for a site in the template `pattern`, which may be null.
  void describe(Site &site, const clang::FunctionDecl *pattern) const;
};

/// Looks at each use of `templates`, and of the templates that lead to them.
UnseenBindings findUnseenBindings(clang::ASTContext &context,
                                  llvm::ArrayRef<const clang::FunctionDecl *> templates,
                                  const TokenLog &tokens, llvm::ArrayRef<ParseError> errors);

} // namespace intrinsify
