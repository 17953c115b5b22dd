#pragma once

#include "extract/labels/label_reader.h"

#include "clang/AST/Expr.h"

namespace intrinsify {

/// Answers for all labelled functions from one pass, where a search for each would be quadratic.
class UseIndex {
public:
  explicit UseIndex(const LabelContext &context) : context_(context) {}

  struct Call {
    const clang::CallExpr *call;
    clang::SourceLocation callee; ///< Where it names the function.
  };
  /// From device code. An instantiation no longer shows which types depend on its template, so its
  /// calls come last.
  llvm::ArrayRef<Call> callsOf(const clang::FunctionDecl &function);
  /// Each place where the function's name stands.
  llvm::ArrayRef<clang::SourceLocation> mentionsOf(const clang::FunctionDecl &function);

  /// What is written directly in a scope.
  struct Scope {
    llvm::DenseMap<clang::SourceLocation, unsigned> declarationsByBegin;
    llvm::DenseMap<clang::DeclarationName, unsigned> declarationsByName;
    /// A variable, unlike a function, cannot be jumped over, or be used in a lambda with no
    /// capture.
    bool hindersLambda = false;
  };
  const Scope &scopeOf(const clang::FunctionDecl &function);

private:
  void findUses();

  const LabelContext &context_;
  bool hasUses_ = false;
  llvm::DenseMap<const clang::Decl *, std::vector<Call>> calls_;
  llvm::DenseMap<const clang::IdentifierInfo *, std::vector<clang::SourceLocation>> mentions_;
  llvm::DenseMap<const clang::DeclContext *, Scope> scopes_;
};

} // namespace intrinsify
