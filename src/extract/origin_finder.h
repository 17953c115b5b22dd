#pragma once

#include "extract/token_log.h"
#include "ir/unit.h"
#include "rules/rules.h"

#include "clang/AST/Expr.h"
#include "clang/AST/TypeLoc.h"

namespace intrinsify {

/// The type-dependent expressions of the user's templates, by where they begin and end.
using DependentExpressions =
    llvm::DenseMap<std::pair<clang::SourceLocation, clang::SourceLocation>, const clang::Expr *>;

void addDependentExpressions(const clang::FunctionDecl &pattern, DependentExpressions &found);

/// Tells, inside one function, which types another build or instantiation could change.
class OriginFinder {
public:
  OriginFinder(const clang::FunctionDecl &function, const DependentExpressions &dependent,
               const TokenLog &tokens, const RuleSet &rules);

  Origin of(const clang::Expr &expression);
  Origin of(const clang::ValueDecl &declaration);
  Origin of(clang::TypeLoc type) const;
  Origin ofResult(const clang::FunctionDecl &function) const;

private:
  Origin ofSugar(clang::QualType type, bool countSubstitutions) const;
  Origin ofStructure(const clang::Expr &expression);
  Origin ofCall(const clang::CallExpr &call);
  bool compilersMayDisagree(const clang::Stmt &statement) const;
  bool isVisible(const clang::NamedDecl &type) const;
  llvm::ArrayRef<const clang::Decl *> localsNamed(const clang::DeclContext &scope,
                                                  clang::DeclarationName name) const;
  bool endsAfter(llvm::StringRef macro, clang::SourceLocation use) const;
  bool canSpell(const clang::NamedDecl &type) const;

  const clang::FunctionDecl &function_;
  const clang::SourceManager &sources_;
  const DependentExpressions &dependent_;
  const TokenLog &tokens_;
  const RuleSet &rules_;
  mutable llvm::DenseMap<const clang::NamedDecl *, bool> spellable_;
  using Locals = llvm::DenseMap<clang::DeclarationName, llvm::SmallVector<const clang::Decl *, 1>>;
  mutable llvm::DenseMap<const clang::DeclContext *, Locals> locals_;
  /// Specializations with no generic argument. Nested ones are asked about at each level.
  mutable llvm::DenseSet<const clang::Type *> plainSpecializations_;
  llvm::DenseMap<const void *, Origin> known_;
};

} // namespace intrinsify
