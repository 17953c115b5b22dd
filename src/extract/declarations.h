#pragma once

#include "rules/rules.h"

#include "clang/AST/Expr.h"
#include "llvm/ADT/SetVector.h"

namespace intrinsify {

/// What the AST matchers pick out of the user's code.
struct Declarations {
  /// The definitions that run on the device: each template, and each of its instantiations.
  llvm::SetVector<const clang::FunctionDecl *> functions;
  /// The functions with an `__asm("llvm.…")` label.
  llvm::SetVector<const clang::FunctionDecl *> labelled;
  /// The uses of the vendors' variables that the tables name.
  std::vector<const clang::DeclRefExpr *> variables;
  /// Where a `__device__` or `__global__` is on a declaration that Clang kept.
  llvm::DenseSet<clang::SourceLocation> deviceMarks;

  /// Names from the tables that the user gives to any function.
  llvm::StringSet<> userFunctions;
  /// These two are as in `Unit`.
  llvm::StringSet<> userOverloads;
  llvm::StringSet<> userNames;
};

Declarations matchDeclarations(clang::ASTContext &context, const RuleSet &rules);

} // namespace intrinsify
