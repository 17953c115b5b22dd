#pragma once

#include "rules/rules.h"

#include "clang/AST/DeclTemplate.h"
#include "clang/AST/Stmt.h"

namespace intrinsify {

/// Null unless `type` is an instance of a vendor's template that plays the role.
const clang::ClassTemplateSpecializationDecl *asInstanceOf(Role role, clang::QualType type,
                                                           const RuleSet &rules);

/// The type of a matrix's part that a warp holds in its registers.
struct Fragment {
  const clang::ClassTemplateSpecializationDecl *declaration;
  clang::QualType element;
  int64_t rows;
  /// How many elements a lane holds of an accumulator, on every target. 0 for a factor.
  int64_t accumulatorSize;

  bool operator==(const Fragment &) const = default;
};

/// None unless `type` is a fragment, or points to one.
std::optional<Fragment> asFragment(clang::QualType type, const RuleSet &rules);

/// Whether `access` is `fragment.x[i]`.
bool isFragmentElement(const clang::Expr &access, const RuleSet &rules);

/// The places in `body` that depend on which lane holds which element of a fragment.
std::vector<clang::SourceLocation> findFragmentPositions(const clang::Stmt *body,
                                                         const clang::ASTContext &context,
                                                         const RuleSet &rules);

} // namespace intrinsify
