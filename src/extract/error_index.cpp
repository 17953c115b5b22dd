#include "extract/error_index.h"

#include "extract/user_code.h"

#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace intrinsify {
namespace {

bool isBroken(QualType type) {
  for (const Type *current = type.getTypePtrOrNull(); current;) {
    if (const auto *alias = dyn_cast<TypedefType>(current);
        alias && alias->getDecl()->isInvalidDecl())
      return true;
    if (const auto *tag = dyn_cast<TagType>(current))
      return tag->getDecl()->isInvalidDecl();
    const Type *next = current->getLocallyUnqualifiedSingleStepDesugaredType().getTypePtr();
    if (next == current)
      next = current->isArrayType() ? current->getArrayElementTypeNoTypeQual()
                                    : current->getPointeeType().getTypePtrOrNull();
    current = next;
  }
  return false;
}

bool isBroken(const Decl &declaration) {
  const auto *value = dyn_cast<ValueDecl>(&declaration);
  return declaration.isInvalidDecl() || (value && isBroken(value->getType()));
}

SourceLocation findBrokenUse(const Stmt *statement) {
  if (!statement)
    return {};
  if (const auto *declarations = dyn_cast<DeclStmt>(statement))
    for (const Decl *declaration : declarations->decls())
      if (isBroken(*declaration))
        return declaration->getLocation();
  for (const Stmt *child : statement->children())
    if (SourceLocation location = findBrokenUse(child); location.isValid())
      return location;
  const auto *expression = dyn_cast<Expr>(statement);
  const auto *name = dyn_cast<DeclRefExpr>(statement);
  if (expression && (expression->containsErrors() || isBroken(expression->getType()) ||
                     (name && isBroken(*name->getDecl()))))
    return expression->getExprLoc();
  return {};
}

} // namespace

ErrorIndex::ErrorIndex(ArrayRef<ParseError> errors, const SourceManager &sources)
    : sources_(sources), hasErrors_(!errors.empty()) {
  for (const ParseError &error : errors)
    for (SourceLocation location = sources.getExpansionLoc(error.location);
         location.isValid() && !sources.isLoadedSourceLocation(location);
         location = sources.getIncludeLoc(sources.getFileID(location)))
      errors_.emplace(sources.getDecomposedLoc(location), &error);
}

std::vector<ParseError> ErrorIndex::within(SourceRange range) const {
  Position begin = sources_.getDecomposedExpansionLoc(range.getBegin());
  Position end = sources_.getDecomposedLoc(sources_.getExpansionRange(range.getEnd()).getEnd());
  // A function that lacks its closing brace runs to the end of its file.
  if (end.first != begin.first || end.second < begin.second)
    end = {begin.first, std::numeric_limits<unsigned>::max()};
  std::vector<ParseError> found;
  for (auto each = errors_.lower_bound(begin); each != errors_.end() && each->first <= end; ++each)
    found.push_back(*each->second);
  return found;
}

std::vector<ParseError> ErrorIndex::touching(const FunctionDecl &function) const {
  if (!hasErrors_)
    return {};
  // An instantiation takes its start from the template's first declaration.
  const FunctionDecl *whole = writtenForm(outermost(&function));
  SourceRange range = whole->getSourceRange();
  if (const FunctionTemplateDecl *described = whole->getDescribedFunctionTemplate();
      described && described->getBeginLoc().isValid())
    range.setBegin(described->getBeginLoc());
  std::vector<ParseError> found = within(range);
  if (!found.empty())
    return found;

  SourceLocation use = findBrokenUse(function.getBody());
  if (use.isInvalid() &&
      (function.isInvalidDecl() || isBroken(function.getReturnType()) ||
       llvm::any_of(function.parameters(), [](const Decl *each) { return isBroken(*each); })))
    use = function.getLocation();
  if (use.isValid())
    found.push_back({use, "this depends on a declaration that did not parse"});
  return found;
}

const ParseError *ErrorIndex::near(SourceLocation location) const {
  Position position = sources_.getDecomposedExpansionLoc(location);
  auto after = errors_.lower_bound(position);
  if (after != errors_.end() && after->first.first == position.first)
    return after->second;
  if (after != errors_.begin() && std::prev(after)->first.first == position.first)
    return std::prev(after)->second;
  return nullptr;
}

} // namespace intrinsify
