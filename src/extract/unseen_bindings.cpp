#include "extract/unseen_bindings.h"

#include "extract/other_builds/dependence.h"
#include "extract/other_builds/statements.h"
#include "extract/user_code.h"
#include "support/raw_tokens.h"

#include "clang/AST/DeclTemplate.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/SetVector.h"

using namespace clang;

namespace intrinsify {
namespace {

/// The user's templates, and what became of each function name in the user's code.
class Survey : public DynamicRecursiveASTVisitor {
public:
  Survey(ASTContext &context, Dependence &dependence)
      : sources_(context.getSourceManager()), dependence_(dependence) {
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
  /// Of the types that each template is given by its calls.
  llvm::DenseMap<const FunctionDecl *, Variation> deduced;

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
  bool VisitCallExpr(CallExpr *call) override {
    if (const FunctionDecl *callee = call->getDirectCallee(); isUserTemplate(callee))
      deduced[writtenForm(callee)] |= dependence_.ofArguments(*callee, argumentsOf(*call));
    return true;
  }
  bool VisitCXXConstructExpr(CXXConstructExpr *call) override {
    if (const FunctionDecl *callee = call->getConstructor(); isUserTemplate(callee))
      deduced[writtenForm(callee)] |=
          dependence_.ofArguments(*callee, {call->getArgs(), call->getNumArgs()});
    return true;
  }
  static bool isUserTemplate(const FunctionDecl *function) {
    return function && function->getPrimaryTemplate() && isUserCode(*function);
  }

  const SourceManager &sources_;
  Dependence &dependence_;
  std::map<std::pair<FileID, unsigned>, const FunctionDecl *> byEnd_;
};

/// How another build's arguments for a template differ.
struct Arguments {
  Variation types;
  Variation numbers;

  /// Reads the list in angle brackets after a template's name. An explicit instantiation may have
  /// only the one in parentheses.
  void addWritten(SourceLocation name, bool isExpression, const SourceManager &sources,
                  Variations &variations) {
    auto [file, offset] = sources.getDecomposedSpellingLoc(name);
    constexpr size_t longestList = 128;
    Words words;
    forEachToken(sources.getBufferData(file), offset, [&](const RawToken &token) {
      if (token.kind == RawToken::Kind::Code)
        words.push_back(token.text);
      return words.size() < 2 || (words.size() < longestList && token.text != ";" &&
                                  (words[1] == "<" || (words[1] == "(" && !isExpression)));
    });
    if (words.size() > 2)
      for (StringRef word : ArrayRef(words).take_front(afterGroup(words, 1)).drop_front(2))
        if (Variation variation = variations.ofName(word); variation.isDoubt())
          (variations.isNumber(word) ? numbers : types) |= variation;
  }

  void addDefaults(const TemplateDecl *pattern, Dependence &dependence) {
    for (const NamedDecl *parameter :
         pattern ? pattern->getTemplateParameters()->asArray() : ArrayRef<NamedDecl *>())
      if (const auto *type = dyn_cast<TemplateTypeParmDecl>(parameter);
          type && type->hasDefaultArgument())
        types |= dependence.ofType(type->getDefaultArgument().getTypeSourceInfo()->getTypeLoc());
      else if (const auto *number = dyn_cast<NonTypeTemplateParmDecl>(parameter);
               number && number->hasDefaultArgument())
        numbers |= dependence.ofValue(*number->getDefaultArgument().getSourceExpression());
  }
};

using Callees = llvm::DenseMap<const FunctionDecl *, std::vector<const FunctionDecl *>>;
using Doubts = std::vector<std::pair<const FunctionDecl *, std::string>>;

/// A template may hand its arguments on to those that it calls.
llvm::DenseMap<const FunctionDecl *, std::string> spread(Doubts pending, Callees &callees) {
  llvm::DenseMap<const FunctionDecl *, std::string> reasons;
  while (!pending.empty()) {
    auto [function, reason] = std::move(pending.back());
    pending.pop_back();
    if (!reason.empty() && reasons.try_emplace(function, reason).second)
      for (const FunctionDecl *callee : callees[function])
        pending.emplace_back(callee, reason);
  }
  return reasons;
}

} // namespace

void UnseenBindings::describe(Site &site, const FunctionDecl *pattern) const {
  site.mayLackInstantiations = templates.contains(pattern);
  auto isNamedNumber = [](const Node &node) {
    return node.type == ValueType::Integer && node.isConstant() && !node.traits.isLiteral;
  };
  if (site.otherBuilds.empty() &&
      (site.useOrigin.generic ||
       llvm::any_of(site.nodes, [](const Node &node) { return node.origin.generic; })))
    site.otherBuilds = otherTypes.lookup(pattern);
  if (site.otherBuilds.empty() && llvm::any_of(site.nodes, isNamedNumber))
    site.otherBuilds = otherNumbers.lookup(pattern);
}

UnseenBindings findUnseenBindings(ASTContext &context, ArrayRef<const FunctionDecl *> templates,
                                  const TokenLog &tokens, ArrayRef<ParseError> errors) {
  bool hasErrors = llvm::any_of(errors, [&](const ParseError &error) {
    return isUserCode(error.location, context.getSourceManager());
  });
  if (templates.empty())
    return UnseenBindings();
  OtherBuilds &builds = *tokens.otherBuilds;
  Dependence dependence(builds, context);
  Survey survey(context, dependence);
  ErrorIndex index(errors, context.getSourceManager());
  llvm::DenseMap<const IdentifierInfo *, std::vector<SourceLocation>> mentions;
  for (auto [name, location] : tokens.identifiers)
    mentions[name].push_back(location);

  UnseenBindings result;
  Doubts doubtful;
  Doubts otherTypes;
  Doubts otherNumbers;
  Callees callees;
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
    Arguments arguments = {survey.deduced.lookup(function)};
    arguments.addDefaults(function->getDescribedFunctionTemplate(), dependence);
    arguments.addDefaults(method ? method->getParent()->getDescribedClassTemplate() : nullptr,
                          dependence);
    for (const IdentifierInfo *name :
         {function->getIdentifier(), method ? method->getParent()->getIdentifier() : nullptr}) {
      isInSkippedCode |= name && (tokens.skippedOpenNames.contains(name->getName()) ||
                                  builds.usesInSkippedFile(name->getName()));
      if (name && builds.uses(name->getName()))
        otherNumbers.emplace_back(function,
                                  "a skipped '#if' region may give its template other numbers");
      for (SourceLocation mention : mentions[name]) {
        if (survey.declared.contains(mention))
          continue;
        arguments.addWritten(mention, survey.resolved.contains(mention), context.getSourceManager(),
                             builds.variations());
        const FunctionDecl *around = survey.templateAround(mention);
        if (around)
          addCaller(around);
        isBehindError |=
            hasErrors &&
            survey.resolved.lookup(mention) < std::max(1U, survey.instantiations.lookup(around)) &&
            !(around && index.touching(*around).empty());
      }
    }
    result.behindErrors |= isBehindError;
    if (isBehindError || isInSkippedCode)
      doubtful.emplace_back(function, "unseen");
    if (isInSkippedCode)
      otherTypes.emplace_back(function, "a skipped '#if' region may give its template other types");
    otherTypes.emplace_back(function, describeDoubt(arguments.types));
    otherNumbers.emplace_back(function, describeDoubt(arguments.numbers));
  }

  auto lacking = spread(std::move(doubtful), callees);
  result.templates.insert_range(llvm::make_first_range(lacking));
  result.otherTypes = spread(std::move(otherTypes), callees);
  result.otherNumbers = spread(std::move(otherNumbers), callees);
  return result;
}

} // namespace intrinsify
