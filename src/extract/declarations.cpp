#include "extract/declarations.h"

#include "extract/labels/label_reader.h"
#include "extract/user_code.h"

#include "clang/ASTMatchers/ASTMatchFinder.h"

using namespace clang;

namespace intrinsify {
namespace {

using namespace clang::ast_matchers;

AST_MATCHER(Decl, isInUserCode) { return isUserCode(Node); }

AST_MATCHER(FunctionDecl, runsOnDevice) { return sideOf(Node) != Side::Host; }

AST_MATCHER(FunctionDecl, isLabelled) { return !llvmLabelOf(Node).empty(); }

AST_MATCHER_P(NamedDecl, hasTableName, const RuleSet *, rules) {
  return Node.getIdentifier() && !rules->lookup(Node.getName()).empty();
}

AST_MATCHER_P(NamedDecl, hasMissingOverloads, const RuleSet *, rules) {
  return Node.getIdentifier() && lacksOverloads(Node.getName(), *rules);
}

AST_MATCHER_P(FieldDecl, isOfTableType, const RuleSet *, rules) {
  const RecordDecl *record = Node.getParent();
  return record->getIdentifier() && rules->definitions().types.contains(record->getName()) &&
         !isUserCode(*record);
}

/// Whether a call with only numbers for arguments could reach `function`.
bool acceptsNumbers(const FunctionDecl &function) {
  return llvm::none_of(function.parameters(), [](const ParmVarDecl *parameter) {
    QualType type = parameter->getType().getNonReferenceType();
    return type->isRecordType() || type->getAs<TemplateSpecializationType>();
  });
}

class Collector : public MatchFinder::MatchCallback {
public:
  void registerMatchers(MatchFinder &finder, const RuleSet &rules) {
    finder.addMatcher(functionDecl(isDefinition(), isInUserCode(), unless(isImplicit()),
                                   unless(isDefaulted()), unless(isDeleted()), runsOnDevice())
                          .bind("device"),
                      this);
    finder.addMatcher(
        decl(anyOf(hasAttr(attr::CUDADevice), hasAttr(attr::CUDAGlobal)), isInUserCode())
            .bind("marked"),
        this);
    finder.addMatcher(namedDecl(hasTableName(&rules), isInUserCode(),
                                unless(anyOf(usingDecl(), isImplicit(), functionTemplateDecl())))
                          .bind("namesake"),
                      this);
    // Such a constant may stand in a type or a default argument, outside any function's body.
    if (llvm::any_of(rules.rules(), std::mem_fn(&Rule::isVariable)))
      finder.addMatcher(
          declRefExpr(to(varDecl(hasTableName(&rules), unless(isInUserCode())))).bind("variable"),
          this);
    finder.addMatcher(functionDecl(isLabelled(), isInUserCode()).bind("labelled"), this);
  }

  void registerPortMatchers(MatchFinder &finder, const RuleSet &rules) {
    finder.addMatcher(initListExpr().bind("braces"), this);
    finder.addMatcher(memberExpr(member(fieldDecl(isOfTableType(&rules)))).bind("field"), this);
    finder.addMatcher(templateSpecializationTypeLoc().bind("template"), this);
    finder.addMatcher(callExpr(callee(functionDecl(hasMissingOverloads(&rules))),
                               optionally(forCallable(functionDecl().bind("caller"))))
                          .bind("overloaded"),
                      this);
  }

  void run(const MatchFinder::MatchResult &result) override {
    if (const auto *function = result.Nodes.getNodeAs<FunctionDecl>("device")) {
      found.functions.insert(function);
    } else if (const auto *variable = result.Nodes.getNodeAs<DeclRefExpr>("variable")) {
      found.variables.push_back(variable);
    } else if (const auto *labelled = result.Nodes.getNodeAs<FunctionDecl>("labelled")) {
      found.labelled.insert(labelled);
    } else if (const auto *marked = result.Nodes.getNodeAs<Decl>("marked")) {
      for (const Attr *attribute : marked->attrs())
        if (isa<CUDADeviceAttr, CUDAGlobalAttr>(attribute))
          found.deviceMarks.insert(result.SourceManager->getExpansionLoc(attribute->getLocation()));
    } else if (const auto *list = result.Nodes.getNodeAs<InitListExpr>("braces")) {
      found.braces.insert(list->isSemanticForm() ? list : list->getSemanticForm());
    } else if (const auto *field = result.Nodes.getNodeAs<MemberExpr>("field")) {
      found.vendorFields.push_back(field);
    } else if (const auto *use = result.Nodes.getNodeAs<TypeLoc>("template")) {
      found.templateUses.push_back(use->castAs<TemplateSpecializationTypeLoc>());
    } else if (const auto *call = result.Nodes.getNodeAs<CallExpr>("overloaded")) {
      found.overloadedCalls.emplace_back(call, result.Nodes.getNodeAs<FunctionDecl>("caller"));
    } else {
      addNamesake(*result.Nodes.getNodeAs<NamedDecl>("namesake"));
    }
  }

  Declarations found;

private:
  void addNamesake(const NamedDecl &declaration) {
    found.namesakes.insert(declaration.getLocation());
    const auto *function = dyn_cast<FunctionDecl>(&declaration);
    if (function)
      found.userFunctions.insert(declaration.getName());
    // Anything but a global function hides the library's overloads rather than joining them.
    if (!function || !function->getDeclContext()->getRedeclContext()->isTranslationUnit())
      found.userNames.insert(declaration.getName());
    if (function && !isa<CXXMethodDecl>(function) && function->isDefined() &&
        sideOf(*function) != Side::Host && acceptsNumbers(*function))
      found.userOverloads.insert(declaration.getName());
  }
};

} // namespace

bool lacksOverloads(StringRef name, const RuleSet &rules) {
  return llvm::any_of(rules.lookup(name), std::mem_fn(&Rule::hasIntegerOverloads)) &&
         rules.findDifference(name);
}

Declarations matchDeclarations(ASTContext &context, const RuleSet &rules) {
  std::vector<Decl *> userCode;
  for (Decl *declaration : context.getTranslationUnitDecl()->noload_decls())
    if (isUserCode(*declaration))
      userCode.push_back(declaration);
  // clang-tidy's other checks share the context.
  std::vector<Decl *> scope = context.getTraversalScope();
  context.setTraversalScope(userCode);
  Collector collector;
  MatchFinder finder;
  collector.registerMatchers(finder, rules);
  if (!context.getLangOpts().HIP && !rules.differences().empty())
    collector.registerPortMatchers(finder, rules);
  finder.matchAST(context);
  context.setTraversalScope(scope);
  return std::move(collector.found);
}

} // namespace intrinsify
