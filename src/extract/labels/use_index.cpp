#include "extract/labels/use_index.h"

#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace intrinsify {
namespace {

bool hindersLambda(const Stmt *statement) {
  if (!statement)
    return false;
  const auto *declarations = dyn_cast<DeclStmt>(statement);
  return isa<LambdaExpr, SwitchStmt, LabelStmt>(statement) ||
         (declarations && llvm::any_of(declarations->decls(), llvm::IsaPred<RecordDecl>)) ||
         llvm::any_of(statement->children(), hindersLambda);
}

} // namespace

void UseIndex::findUses() {
  if (std::exchange(hasUses_, true))
    return;
  for (auto [name, location] : context_.tokens.identifiers)
    mentions_[name].push_back(location);

  std::vector<const Stmt *> pending;
  for (bool instantiations : {true, false})
    for (const FunctionDecl *caller : context_.deviceFunctions)
      if (caller->isTemplateInstantiation() == instantiations)
        pending.push_back(caller->getBody());
  while (!pending.empty()) {
    const Stmt *statement = pending.back();
    pending.pop_back();
    if (!statement)
      continue;
    llvm::append_range(pending, statement->children());
    const auto *call = dyn_cast<CallExpr>(statement);
    const Expr *callee = call ? call->getCallee()->IgnoreImpCasts() : nullptr;
    if (const auto *name = dyn_cast_or_null<DeclRefExpr>(callee))
      calls_[name->getDecl()].push_back({call, name->getLocation()});
    else if (const auto *lookup = dyn_cast_or_null<UnresolvedLookupExpr>(callee))
      for (const NamedDecl *candidate : lookup->decls())
        calls_[candidate].push_back({call, lookup->getNameLoc()});
  }
}

ArrayRef<UseIndex::Call> UseIndex::callsOf(const FunctionDecl &function) {
  findUses();
  return calls_[&function];
}

ArrayRef<SourceLocation> UseIndex::mentionsOf(const FunctionDecl &function) {
  findUses();
  return mentions_[function.getIdentifier()];
}

const UseIndex::Scope &UseIndex::scopeOf(const FunctionDecl &function) {
  const DeclContext *context = function.getLexicalDeclContext();
  auto [entry, isNew] = scopes_.try_emplace(context);
  Scope &scope = entry->second;
  if (!isNew)
    return scope;
  for (const Decl *declaration : context->noload_decls()) {
    if (declaration->isImplicit())
      continue;
    ++scope.declarationsByBegin[declaration->getBeginLoc()];
    if (const auto *named = dyn_cast<NamedDecl>(declaration))
      ++scope.declarationsByName[named->getDeclName()];
  }
  scope.hindersLambda =
      context->isFunctionOrMethod() && hindersLambda(cast<Decl>(context)->getBody());
  return scope;
}

} // namespace intrinsify
