#pragma once

#include "extract/error_index.h"
#include "extract/token_log.h"

namespace intrinsify {

struct UnseenBindings {
  /// Those that may have instantiations which the AST lacks.
  llvm::DenseSet<const clang::FunctionDecl *> templates;
  /// Whether the cause is an error, rather than a skipped `#if` region alone.
  bool behindErrors = false;
  /// Whether a library that is handed an object could instantiate one of the templates.
  bool reachableThroughObjects = false;
};

/// Looks at each use of `templates`, and of the templates that lead to them.
UnseenBindings findUnseenBindings(clang::ASTContext &context,
                                  llvm::ArrayRef<const clang::FunctionDecl *> templates,
                                  const TokenLog &tokens, llvm::ArrayRef<ParseError> errors);

} // namespace intrinsify
