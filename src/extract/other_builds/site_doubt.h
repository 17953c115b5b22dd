#pragma once

#include "extract/other_builds/other_builds.h"

#include "clang/AST/Expr.h"

namespace intrinsify {

/// What takes a site's value: a variable, the result of the function that it is in, or the
/// assignment, cast or call around it.
using Consumer = llvm::PointerUnion<const clang::ValueDecl *, const clang::Expr *>;

/// A site as the AST has it.
struct SiteSyntax {
  std::vector<const clang::Expr *> inputs;
  std::vector<const clang::Expr *> constants;
  std::vector<const clang::Expr *> operations;
  /// For each node, where its anchor starts, if it has one.
  std::vector<clang::SourceLocation> anchors;
};

/// For `Site::otherBuilds`.
std::string findDoubt(const SiteSyntax &site, llvm::ArrayRef<Consumer> consumers,
                      OtherBuilds &builds, const clang::ASTContext &context);

} // namespace intrinsify
