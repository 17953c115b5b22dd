#pragma once

#include "extract/other_builds/other_builds.h"

#include "clang/AST/Expr.h"
#include "clang/AST/TypeLoc.h"

namespace intrinsify {

/// Follows a piece of the AST to the definitions that it rests on, and tells how another build's
/// differ. A choice between float and double is no doubt where an `Origin` records it.
class Dependence {
public:
  /// The `exempt` macro is taken to have no other definition.
  Dependence(OtherBuilds &builds, const clang::ASTContext &context, llvm::StringRef exempt = "")
      : builds_(builds), context_(context), exempt_(exempt) {}

  Variation ofType(const clang::Expr &expression);
  Variation ofType(const clang::ValueDecl &declaration);
  Variation ofType(clang::TypeLoc type);
  Variation ofResult(const clang::FunctionDecl &function);
  /// Of which function a name means, and so of what it does with its arguments.
  Variation ofCallee(const clang::CallExpr &call);
  /// Of the arguments that a template takes its types from, or that choose among overloads.
  Variation ofDeducingArguments(const clang::CallExpr &call);
  Variation ofArguments(const clang::FunctionDecl &callee,
                        llvm::ArrayRef<const clang::Expr *> arguments);
  /// Of a constant.
  Variation ofValue(const clang::Expr &constant);
  /// Of the macros that a token came through.
  Variation ofMacros(clang::SourceLocation token);

private:
  class Names;
  Variation ofStructure(const clang::Expr &expression);
  Variation ofCall(const clang::CallExpr &call);

  OtherBuilds &builds_;
  const clang::ASTContext &context_;
  llvm::StringRef exempt_;
  llvm::DenseMap<const void *, Variation> known_;
};

/// The macros whose bodies brought the token to its place, innermost first.
llvm::SmallVector<llvm::StringRef, 2> macrosAround(clang::SourceLocation token,
                                                   const clang::ASTContext &context);

/// Less a member operator's object, which is an argument but no parameter.
llvm::ArrayRef<const clang::Expr *> argumentsOf(const clang::CallExpr &call);

inline constexpr llvm::StringLiteral usedInSkippedCode =
    "its macro is also used in a skipped '#if' region";

/// For `Site::otherBuilds`. Empty unless it is a doubt.
std::string describeDoubt(const Variation &variation);

} // namespace intrinsify
