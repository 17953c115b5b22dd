#pragma once

#include "clang/AST/ExprCXX.h"

namespace intrinsify {

/// Visits `root` and what is in it, in the order of the source, and enters a statement if `visit`
/// returns true. A lambda's body is a function of its own, so only its captures count.
inline void walkStatements(const clang::Stmt *root,
                           llvm::function_ref<bool(const clang::Stmt &)> visit) {
  for (llvm::SmallVector<const clang::Stmt *> pending = {root}; !pending.empty();) {
    const clang::Stmt *statement = pending.pop_back_val();
    if (!statement || !visit(*statement))
      continue;
    size_t first = pending.size();
    if (const auto *lambda = llvm::dyn_cast<clang::LambdaExpr>(statement))
      llvm::append_range(pending, lambda->capture_inits());
    else
      llvm::append_range(pending, statement->children());
    std::reverse(pending.begin() + first, pending.end());
  }
}

inline void forEachStatement(const clang::Stmt *root,
                             llvm::function_ref<void(const clang::Stmt &)> visit) {
  walkStatements(root, [&](const clang::Stmt &statement) {
    visit(statement);
    return true;
  });
}

/// The first that `predicate` holds for, or null.
inline const clang::Stmt *findStatement(const clang::Stmt *root,
                                        llvm::function_ref<bool(const clang::Stmt &)> predicate) {
  const clang::Stmt *found = nullptr;
  walkStatements(root, [&](const clang::Stmt &statement) {
    if (!found && predicate(statement))
      found = &statement;
    return !found;
  });
  return found;
}

/// The name of the variable, function or member that `statement` is, or empty.
inline llvm::StringRef nameIn(const clang::Stmt &statement) {
  const clang::ValueDecl *named = nullptr;
  if (const auto *reference = llvm::dyn_cast<clang::DeclRefExpr>(&statement))
    named = reference->getDecl();
  else if (const auto *member = llvm::dyn_cast<clang::MemberExpr>(&statement))
    named = member->getMemberDecl();
  return named && named->getIdentifier() ? named->getName() : "";
}

inline const clang::ValueDecl *variableIn(const clang::Stmt *statement) {
  const auto *expression = llvm::dyn_cast_or_null<clang::Expr>(statement);
  const auto *reference =
      expression ? llvm::dyn_cast<clang::DeclRefExpr>(expression->IgnoreParenImpCasts()) : nullptr;
  return reference ? reference->getDecl() : nullptr;
}

} // namespace intrinsify
