#include "extract/unseen_bindings.h"

#include "extract/user_code.h"

#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "llvm/ADT/SetVector.h"

using namespace clang;

namespace intrinsify {
namespace {

/// The user's templates, and what became of each function name in the user's code.
class Survey : public DynamicRecursiveASTVisitor {
public:
  explicit Survey(ASTContext &context) : sources_(context.getSourceManager()) {
    ShouldVisitTemplateInstantiations = true;
    for (Decl *declaration : context.getTranslationUnitDecl()->noload_decls())
      if (isUserCode(*declaration))
        TraverseDecl(declaration);
  }

  const FunctionDecl *templateAround(SourceLocation location) const {
    auto [file, offset] = sources_.getDecomposedExpansionLoc(location);
    auto next = byEnd_.lower_bound({file, offset});
    if (next == byEnd_.end() || next->first.first != file)
      return nullptr;
    return sources_.getDecomposedExpansionLoc(next->second->getBeginLoc()).second <= offset
               ? next->second
               : nullptr;
  }

  llvm::DenseSet<SourceLocation> declared;
  llvm::DenseMap<SourceLocation, unsigned> resolved;
  llvm::DenseMap<const FunctionDecl *, unsigned> instantiations;

private:
  bool VisitFunctionDecl(FunctionDecl *function) override {
    declared.insert(function->getLocation());
    if (function->isDependentContext() && function == outermost(function))
      byEnd_[sources_.getDecomposedExpansionLoc(function->getEndLoc())] = function;
    else if (const FunctionDecl *pattern = function->getTemplateInstantiationPattern())
      ++instantiations[pattern];
    return true;
  }
  bool VisitDeclRefExpr(DeclRefExpr *name) override {
    ++resolved[name->getLocation()];
    return true;
  }
  bool VisitMemberExpr(MemberExpr *member) override {
    ++resolved[member->getMemberLoc()];
    return true;
  }

  const SourceManager &sources_;
  std::map<std::pair<FileID, unsigned>, const FunctionDecl *> byEnd_;
};

} // namespace

UnseenBindings findUnseenBindings(ASTContext &context, ArrayRef<const FunctionDecl *> templates,
                                  const TokenLog &tokens, ArrayRef<ParseError> errors) {
  bool hasErrors = llvm::any_of(errors, [&](const ParseError &error) {
    return isUserCode(error.location, context.getSourceManager());
  });
  if (templates.empty())
    return {};
  Survey survey(context);
  ErrorIndex index(errors, context.getSourceManager());
  llvm::DenseMap<const IdentifierInfo *, std::vector<SourceLocation>> mentions;
  for (auto [name, location] : tokens.identifiers)
    mentions[name].push_back(location);

  UnseenBindings result;
  std::vector<const FunctionDecl *> doubtful;
  llvm::DenseMap<const FunctionDecl *, std::vector<const FunctionDecl *>> callees;
  llvm::SetVector<const FunctionDecl *> reached(templates.begin(), templates.end());
  for (size_t next = 0; next < reached.size(); ++next) {
    const FunctionDecl *function = reached[next];
    auto addCaller = [&](const FunctionDecl *caller) {
      reached.insert(caller);
      callees[caller].push_back(function);
    };
    if (outermost(function)->isDependentContext())
      addCaller(outermost(function));

    // Any code that is handed an object may call its members.
    const auto *method = dyn_cast<CXXMethodDecl>(function);
    bool isLazyMember =
        method && (!isLambdaCallOperator(method) || method->getParent()->isGenericLambda());
    result.reachableThroughObjects |= isLazyMember;
    bool isBehindError = isLazyMember && hasErrors;
    bool isInSkippedCode = false;
    for (const IdentifierInfo *name :
         {function->getIdentifier(), method ? method->getParent()->getIdentifier() : nullptr}) {
      isInSkippedCode |= name && tokens.skippedOpenNames.contains(name->getName());
      for (SourceLocation mention : mentions[name]) {
        const FunctionDecl *around = survey.templateAround(mention);
        if (around)
          addCaller(around);
        isBehindError |=
            hasErrors && !survey.declared.contains(mention) &&
            survey.resolved.lookup(mention) < std::max(1U, survey.instantiations.lookup(around)) &&
            !(around && index.touching(*around).empty());
      }
    }
    result.behindErrors |= isBehindError;
    if (isBehindError || isInSkippedCode)
      doubtful.push_back(function);
  }

  while (!doubtful.empty()) {
    const FunctionDecl *function = doubtful.back();
    doubtful.pop_back();
    if (result.templates.insert(function).second)
      llvm::append_range(doubtful, callees[function]);
  }
  return result;
}

} // namespace intrinsify
