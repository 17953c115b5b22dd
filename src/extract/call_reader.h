#pragma once

#include "extract/locator.h"
#include "extract/token_log.h"

#include "clang/AST/Expr.h"

namespace intrinsify {

/// A callee as it is written, in a template or out of one.
struct WrittenName {
  llvm::StringRef name;
  clang::SourceLocation token;
  clang::NestedNameSpecifierLoc qualifier;
  bool hasTemplateArguments = false;
};

WrittenName writtenName(const clang::CallExpr &call);

/// Recognises calls of the functions that the tables describe, and finds where they are spelled.
class CallReader {
public:
  /// `userFunctions` are the names from the tables that the user gives to any function.
  CallReader(clang::ASTContext &context, const RuleSet &rules, const TokenLog &tokens,
             const llvm::StringSet<> &userFunctions, Locator &locator)
      : context_(context), rules_(rules), tokens_(tokens), userFunctions_(userFunctions),
        locator_(locator) {}

  /// The token that names the callee, if the math library has that name, whoever declares it.
  clang::SourceLocation tableName(const clang::CallExpr &call) const;
  /// Whether a call with a table name reaches the function that the tables mean.
  bool callsLibrary(const clang::CallExpr &call) const;
  /// The same whatever its parameters, as for an intrinsic.
  bool callsVendor(const clang::CallExpr &call) const;
  /// Gives `node` the name and anchor of such a call. False if the user's code does not hold it.
  bool describe(const clang::CallExpr &call, Node &node);
  bool describe(const WrittenName &written, Node &node);
  /// Whether it calls a builtin or a helper that a rule lowers to.
  bool isLowered(const clang::CallExpr &call) const;
  /// The float function that such a call stands for, or empty. A second run must weigh an
  /// expression as the first did.
  llvm::StringRef loweredFrom(const clang::CallExpr &call) const;
  /// Why no edit may change this token, or empty.
  llvm::StringRef obstacleOf(clang::SourceLocation token) const;
  /// Whether the user's code includes a header that this part of the support library replaces, or
  /// has its name in an identifier, as with `half2`. A part that replaces none is always in use.
  bool isInUse(llvm::StringRef part);

private:
  void checkEmptyQualifier(llvm::StringRef macro, Node &node) const;
  bool isUsedInSkippedCode(clang::SourceLocation token) const;

  clang::ASTContext &context_;
  const RuleSet &rules_;
  const TokenLog &tokens_;
  const llvm::StringSet<> &userFunctions_;
  Locator &locator_;
  llvm::StringMap<bool> partsInUse_;
};

} // namespace intrinsify
