#pragma once

#include "rules/rules.h"

#include "clang/AST/Expr.h"
#include "clang/AST/TypeLoc.h"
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

  /// These four are of host code too, and only for a port of CUDA source.
  llvm::SetVector<const clang::InitListExpr *> braces;
  std::vector<clang::TemplateSpecializationTypeLoc> templateUses;
  std::vector<const clang::MemberExpr *> vendorFields; ///< Of the tables' types.
  /// The calls of a name that `lacksOverloads`, each with the function that it is in, if any.
  std::vector<std::pair<const clang::CallExpr *, const clang::FunctionDecl *>> overloadedCalls;

  /// Where the user declares a name from the tables.
  llvm::DenseSet<clang::SourceLocation> namesakes;
  /// Names from the tables that the user gives to any function.
  llvm::StringSet<> userFunctions;
  /// These two are as in `Unit`.
  llvm::StringSet<> userOverloads;
  llvm::StringSet<> userNames;
};

/// Whether this is a math function with overloads for integers, not all of which a target has.
bool lacksOverloads(llvm::StringRef name, const RuleSet &rules);

Declarations matchDeclarations(clang::ASTContext &context, const RuleSet &rules);

} // namespace intrinsify
