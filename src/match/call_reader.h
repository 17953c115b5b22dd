#pragma once

#include "match/locator.h"
#include "match/token_log.h"

#include "clang/AST/Expr.h"

namespace intrinsify {

/// Recognises calls of the functions that the tables describe, and finds where they are spelled.
class CallReader {
public:
  /// `userFunctions` are the names from the tables that the user gives to any function.
  CallReader(clang::ASTContext &context, const RuleSet &rules, const TokenLog &tokens,
             const llvm::StringSet<> &userFunctions, Locator &locator)
      : context_(context), rules_(rules), tokens_(tokens), userFunctions_(userFunctions),
        locator_(locator) {}

  /// The token that names the callee, if that name is in the tables, whoever declares it.
  clang::SourceLocation tableName(const clang::CallExpr &call) const;
  /// Whether a call with a table name reaches the function that the tables mean.
  bool callsLibrary(const clang::CallExpr &call) const;
  /// Describes such a call. None if the user's code does not hold it at all.
  std::optional<Callee> describe(const clang::CallExpr &call);

  std::optional<GapSite> describeGap(const clang::Stmt &statement);

private:
  bool isUsedInSkippedCode(clang::SourceLocation token) const;

  clang::ASTContext &context_;
  const RuleSet &rules_;
  const TokenLog &tokens_;
  const llvm::StringSet<> &userFunctions_;
  Locator &locator_;
};

} // namespace intrinsify
