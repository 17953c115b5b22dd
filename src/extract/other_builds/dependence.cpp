#include "extract/other_builds/dependence.h"

#include "extract/user_code.h"

#include "clang/AST/DeclTemplate.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Lex/Lexer.h"

#include <format>

using namespace clang;

namespace intrinsify {

/// Looks at every name in a type or a constant.
class Dependence::Names : public ConstDynamicRecursiveASTVisitor {
public:
  explicit Names(Dependence &owner) : owner_(owner) {}

  Variation found;

private:
  void add(const NamedDecl *declaration) {
    if (declaration && declaration->getIdentifier())
      found |= owner_.builds_.variations().ofName(declaration->getName());
  }

  bool VisitTypeLoc(TypeLoc type) override {
    found |= owner_.ofMacros(type.getBeginLoc());
    const Type *own = type.getTypePtr();
    if (const auto *alias = dyn_cast<TypedefType>(own)) {
      add(alias->getDecl());
      if (const auto *deduced = alias->getAs<DecltypeType>())
        found |= owner_.ofType(*deduced->getUnderlyingExpr());
    } else if (const auto *used = dyn_cast<UsingType>(own)) {
      add(used->getDecl());
    } else if (const auto *tag = dyn_cast<TagType>(own)) {
      add(tag->getDecl());
    } else if (const auto *specialization = dyn_cast<TemplateSpecializationType>(own)) {
      add(specialization->getTemplateName().getAsTemplateDecl());
    } else if (const auto *deduced = dyn_cast<DecltypeType>(own)) {
      found |= owner_.ofType(*deduced->getUnderlyingExpr());
    } else if (const auto *builtin = dyn_cast<BuiltinType>(own)) {
      // As in `#define float double`.
      found |= owner_.builds_.variations().ofMacro(
          builtin->getName(owner_.context_.getPrintingPolicy()));
    }
    return true;
  }
  bool VisitStmt(const Stmt *statement) override {
    if (const auto *name = dyn_cast<DeclRefExpr>(statement))
      add(name->getDecl());
    if (statement->children().empty())
      found |= owner_.ofMacros(statement->getBeginLoc());
    return true;
  }

  Dependence &owner_;
};

SmallVector<StringRef, 2> macrosAround(SourceLocation token, const ASTContext &context) {
  const SourceManager &sources = context.getSourceManager();
  SmallVector<StringRef, 2> macros;
  while (token.isMacroID()) {
    if (sources.isMacroArgExpansion(token)) {
      token = sources.getImmediateSpellingLoc(token);
      continue;
    }
    macros.push_back(Lexer::getImmediateMacroName(token, sources, context.getLangOpts()));
    token = sources.getImmediateExpansionRange(token).getBegin();
  }
  return macros;
}

Variation Dependence::ofMacros(SourceLocation token) {
  const SourceManager &sources = context_.getSourceManager();
  Variation variation;
  // A macro that takes the token for an argument decides what becomes of it.
  for (;; token = sources.getImmediateSpellingLoc(token)) {
    bool isArgument = sources.isMacroArgExpansion(token);
    for (StringRef macro : macrosAround(
             isArgument ? sources.getImmediateExpansionRange(token).getBegin() : token, context_))
      if (macro != exempt_)
        variation |= builds_.variations().ofMacro(macro);
    if (!isArgument)
      return variation;
  }
}

Variation Dependence::ofType(TypeLoc type) {
  if (!type)
    return {};
  // The length of an array has no bearing on its elements.
  while (TypeLoc next = type.getNextTypeLoc())
    type = next;
  Names names(*this);
  names.TraverseTypeLoc(type);
  return names.found;
}

Variation Dependence::ofValue(const Expr &constant) {
  Names names(*this);
  names.TraverseStmt(&constant);
  return names.found;
}

Variation Dependence::ofResult(const FunctionDecl &function) {
  FunctionTypeLoc type = writtenForm(&function)->getFunctionTypeLoc();
  return type && isUserCode(function) ? ofType(type.getReturnLoc()) : Variation();
}

Variation Dependence::ofType(const ValueDecl &declaration) {
  // The placeholder ends the search in `auto x = f(x)`.
  if (auto [entry, isNew] = known_.try_emplace(&declaration); !isNew || !isUserCode(declaration))
    return entry->second;
  Variation variation = builds_.of(declaration);
  const auto *variable = dyn_cast<VarDecl>(&declaration);
  const auto *binding = dyn_cast<BindingDecl>(&declaration);
  const auto *declarator = dyn_cast<DeclaratorDecl>(&declaration);
  if (variable && variable->getInit() && variable->getType()->getContainedAutoType())
    variation |= ofType(*variable->getInit());
  else if (binding && binding->getBinding())
    variation |= ofType(*binding->getBinding());
  else if (declarator && declarator->getTypeSourceInfo())
    variation |= ofType(declarator->getTypeSourceInfo()->getTypeLoc());
  return known_[&declaration] = variation;
}

Variation Dependence::ofCallee(const CallExpr &call) {
  Variation variation = ofMacros(call.getCallee()->getExprLoc());
  const Expr *name = call.getCallee()->IgnoreParenImpCasts();
  if (const FunctionDecl *callee = call.getDirectCallee(); callee && callee->getIdentifier()) {
    variation |= builds_.of(*writtenForm(callee));
    if (!isa<CXXMethodDecl>(callee) &&
        builds_.variations().isDefinedOnlyElsewhere(callee->getName()))
      variation |= {Variation::Other, callee->getName()};
  }
  // No origin follows a choice of function.
  if (variation.kind == Variation::Precision)
    variation.kind = Variation::Other;
  if (const auto *member = dyn_cast<MemberExpr>(name))
    variation |= ofType(*member->getBase());
  else if (isa<CXXOperatorCallExpr>(call))
    variation |= ofType(*call.getArg(0));
  const auto *function = dyn_cast<DeclRefExpr>(name);
  for (const TemplateArgumentLoc &argument :
       function ? function->template_arguments() : ArrayRef<TemplateArgumentLoc>())
    if (argument.getArgument().getKind() == TemplateArgument::Type)
      variation |= ofType(argument.getTypeSourceInfo()->getTypeLoc());
  return variation;
}

Variation Dependence::ofCall(const CallExpr &call) {
  Variation variation = ofCallee(call);
  const FunctionDecl *callee = call.getDirectCallee();
  if (!callee)
    return variation |= ofType(*call.getCallee());
  return (variation |= ofResult(*callee)) |= ofDeducingArguments(call);
}

Variation Dependence::ofDeducingArguments(const CallExpr &call) {
  const FunctionDecl *callee = call.getDirectCallee();
  if (!callee)
    return {};
  const auto *name = dyn_cast<DeclRefExpr>(call.getCallee()->IgnoreParenImpCasts());
  bool isOverloaded = name && name->hadMultipleCandidates() && !callee->isOverloadedOperator();
  return isOverloaded || callee->getPrimaryTemplate() ? ofArguments(*callee, argumentsOf(call))
                                                      : Variation();
}

Variation Dependence::ofArguments(const FunctionDecl &callee, ArrayRef<const Expr *> arguments) {
  const FunctionTemplateDecl *generic = callee.getPrimaryTemplate();
  ArrayRef<ParmVarDecl *> parameters =
      generic ? generic->getTemplatedDecl()->parameters() : ArrayRef<ParmVarDecl *>();
  Variation variation;
  for (auto [index, argument] : llvm::enumerate(arguments))
    if (index >= parameters.size() || parameters[index]->getType()->isDependentType())
      variation |= ofType(*argument);
  return variation;
}

Variation Dependence::ofStructure(const Expr &expression) {
  if (const auto *name = dyn_cast<DeclRefExpr>(&expression))
    return ofType(*name->getDecl());
  if (const auto *member = dyn_cast<MemberExpr>(&expression))
    return ofType(*member->getMemberDecl()) |= ofType(*member->getBase());
  if (const auto *element = dyn_cast<ArraySubscriptExpr>(&expression))
    return ofType(*element->getBase());
  if (const auto *cast = dyn_cast<ExplicitCastExpr>(&expression))
    return ofType(cast->getTypeInfoAsWritten()->getTypeLoc());
  if (const auto *object = dyn_cast<CXXTemporaryObjectExpr>(&expression))
    return ofType(object->getTypeSourceInfo()->getTypeLoc());
  if (const auto *call = dyn_cast<CallExpr>(&expression))
    return ofCall(*call);
  Variation variation;
  for (const Stmt *child : expression.children())
    if (const auto *operand = dyn_cast_or_null<Expr>(child);
        operand && !(expression.getType()->isPointerType() && operand->getType()->isIntegerType()))
      variation |= ofType(*operand);
  return variation;
}

Variation Dependence::ofType(const Expr &written) {
  const Expr &expression = *written.IgnoreParenImpCasts();
  if (auto entry = known_.find(&expression); entry != known_.end())
    return entry->second;
  Variation variation = ofMacros(expression.getExprLoc());
  variation |= ofStructure(expression);
  return known_[&expression] = variation;
}

ArrayRef<const Expr *> argumentsOf(const CallExpr &call) {
  return ArrayRef(call.getArgs(), call.getNumArgs())
      .drop_front(isa<CXXOperatorCallExpr>(call) &&
                  isa_and_nonnull<CXXMethodDecl>(call.getDirectCallee()));
}

std::string describeDoubt(const Variation &variation) {
  if (!variation.isDoubt())
    return "";
  return variation.kind == Variation::Open
             ? std::format("it depends on '{}', which another build may define otherwise",
                           variation.name.str())
             : std::format("it depends on '{}', which a skipped '#if' region defines otherwise",
                           variation.name.str());
}

} // namespace intrinsify
