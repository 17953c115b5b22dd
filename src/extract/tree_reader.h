#pragma once

#include "extract/function_reader.h"
#include "extract/other_builds/site_doubt.h"

#include "llvm/ADT/FoldingSet.h"

namespace intrinsify {

ValueType classify(clang::QualType type);
/// Whether it is a library's class for a number of 16 bits, such as `__half`.
bool isHalf(clang::QualType type);
/// Stops at a user-defined conversion, so that a `__half` is not taken for the float it becomes.
const clang::Expr &asWritten(const clang::Expr &expression);
/// The kind of node that an expression becomes, short of constants.
Node::Kind kindOf(const clang::Expr &expression, const CallReader &calls,
                  const clang::SourceManager &sources);

/// Turns one expression into the nodes of a site.
class TreeReader {
public:
  /// `scanInside` gets each part that the tree does not look into, since it may hold other sites.
  TreeReader(clang::ASTContext &context, Readers readers, bool mayBeConstant,
             llvm::function_ref<void(const clang::Expr &)> scanInside,
             llvm::function_ref<void(const clang::Expr &)> scanCondition)
      : context_(context), readers_(readers), mayBeConstant_(mayBeConstant),
        scanInside_(scanInside), scanCondition_(scanCondition) {}

  /// Returns the tokens that it covers. Asking Clang for those of each operator would be quadratic.
  clang::SourceRange add(const clang::Expr &expression);

  std::vector<Node> nodes;
  std::vector<std::pair<clang::SourceLocation, Span>> tokens;
  SiteSyntax syntax;

private:
  Node describe(const clang::Expr &expression) const;
  void addLeaf(Node &node, const clang::Expr &expression);
  clang::SourceRange addOperator(Node &node, const clang::Expr &expression);
  bool addCall(Node &node, const clang::CallExpr &call);

  /// Returns where the anchor starts, if it gives one.
  clang::SourceLocation anchorConstant(Node &node, const clang::Expr &parenthesised,
                                       clang::SourceRange range, size_t firstNode,
                                       size_t firstToken);
  uint32_t identityOf(const clang::Expr &expression);

  clang::ASTContext &context_;
  Readers readers_;
  bool mayBeConstant_;
  llvm::function_ref<void(const clang::Expr &)> scanInside_;
  llvm::function_ref<void(const clang::Expr &)> scanCondition_;
  std::map<llvm::FoldingSetNodeID, uint32_t> identities_;
  uint32_t lastIdentity_ = 0;
  unsigned depth_ = 0;
};

} // namespace intrinsify
