#include "extract/origin_finder.h"

#include "extract/other_builds/other_builds.h"
#include "extract/user_code.h"

#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace intrinsify {
namespace {

Origin unnamed(const Origin &origin) { return {origin.generic, ""}; }

Origin either(const Origin &left, const Origin &right) {
  if (!left.generic || !right.generic)
    return left.generic ? left : right;
  return left.name == right.name ? left : unnamed(left);
}

/// Looks through pointers, references and arrays, which keep their element's origin.
TypeLoc innermost(TypeLoc type) {
  while (TypeLoc next = type.getNextTypeLoc())
    type = next;
  return type;
}

/// A library may configure its `Real` just as the user does.
bool mayVary(const TypedefNameDecl &alias) {
  return isUserCode(alias) ||
         (alias.getDeclContext()->getRedeclContext()->isFileContext() &&
          alias.getUnderlyingType()->isRealFloatingType() && !alias.getName().starts_with("_"));
}

/// A template argument may be a reference, as in `f(T &&x)`, and no constant can be cast to that.
bool bindsReference(const FunctionDecl &function) {
  auto isReference = [](const TemplateArgument &each) {
    return each.getKind() == TemplateArgument::Type && each.getAsType()->isReferenceType();
  };
  for (const DeclContext *scope = &function; scope; scope = scope->getParent()) {
    const auto *inner = dyn_cast<FunctionDecl>(scope);
    const auto *record = dyn_cast<ClassTemplateSpecializationDecl>(scope);
    const TemplateArgumentList *arguments = inner    ? inner->getTemplateSpecializationArgs()
                                            : record ? &record->getTemplateArgs()
                                                     : nullptr;
    if (arguments && llvm::any_of(arguments->asArray(), isReference))
      return true;
  }
  return false;
}

/// Returns where it begins. Asking Clang, for each operator of a long sum, would be quadratic.
SourceLocation collectDependent(const Stmt *statement, DependentExpressions &found) {
  if (!statement)
    return {};
  // Children go first, so that a value wins over a pack or a list that has the same range.
  SourceLocation begin;
  for (const Stmt *child : statement->children())
    if (SourceLocation first = collectDependent(child, found); begin.isInvalid())
      begin = first;
  if (!isa<BinaryOperator>(statement))
    begin = statement->getBeginLoc();
  if (const auto *expression = dyn_cast<Expr>(statement);
      expression && expression->isTypeDependent())
    found.try_emplace({begin, expression->getEndLoc()}, expression);
  return begin;
}

} // namespace

void addDependentExpressions(const FunctionDecl &pattern, DependentExpressions &found) {
  collectDependent(pattern.getBody(), found);
  if (const auto *constructor = dyn_cast<CXXConstructorDecl>(&pattern))
    for (const CXXCtorInitializer *initializer : constructor->inits())
      collectDependent(initializer->getInit(), found);
}

OriginFinder::OriginFinder(const FunctionDecl &function, const DependentExpressions &dependent,
                           const TokenLog &tokens, const RuleSet &rules)
    : function_(function), sources_(function.getASTContext().getSourceManager()),
      dependent_(dependent), tokens_(tokens), rules_(rules) {}

bool OriginFinder::canSpell(const NamedDecl &type) const {
  auto [entry, isNew] = spellable_.try_emplace(&type);
  if (isNew)
    entry->second = isVisible(type) && !bindsReference(function_);
  return entry->second;
}

/// Clang keeps no table of a function's own names.
ArrayRef<const Decl *> OriginFinder::localsNamed(const DeclContext &scope,
                                                 DeclarationName name) const {
  auto [entry, isNew] = locals_.try_emplace(&scope);
  if (isNew)
    for (const Decl *local : scope.decls())
      if (const auto *named = dyn_cast<NamedDecl>(local))
        entry->second[named->getDeclName()].push_back(local);
  return entry->second[name];
}

/// Whether the macro is undefined or redefined between `use` and the end of the function.
bool OriginFinder::endsAfter(StringRef macro, SourceLocation use) const {
  auto ends = tokens_.undefinitions.find(macro);
  if (ends == tokens_.undefinitions.end())
    return false;
  auto next = llvm::partition_point(ends->second, [&](SourceLocation end) {
    return sources_.isBeforeInTranslationUnit(end, use);
  });
  return next != ends->second.end() &&
         sources_.isPointWithin(*next, use, sources_.getExpansionLoc(function_.getEndLoc()));
}

bool OriginFinder::isVisible(const NamedDecl &type) const {
  if (isa<TemplateTypeParmDecl>(type)) {
    // A member that is defined outside its class may rename the class's parameters.
    const FunctionDecl *whole = writtenForm(outermost(&function_));
    return !type.isImplicit() && !type.isParameterPack() && type.getIdentifier() &&
           (!whole->isOutOfLine() ||
            !sources_.isBeforeInTranslationUnit(type.getLocation(), whole->getOuterLocStart()));
  }
  auto isSame = [&](const Decl *other) {
    const auto *alias = dyn_cast<TypedefNameDecl>(other);
    return alias &&
           alias->getCanonicalDecl()->getLocation() == type.getCanonicalDecl()->getLocation();
  };
  for (const DeclContext *scope = &function_; scope; scope = scope->getParent()) {
    SmallVector<const Decl *> found;
    if (scope->isFunctionOrMethod())
      llvm::append_range(found, localsNamed(*scope, type.getDeclName()));
    else if (scope->isLookupContext())
      llvm::append_range(found, scope->lookup(type.getDeclName()));
    if (!found.empty())
      return llvm::all_of(found, isSame);
  }
  return false;
}

Origin OriginFinder::ofSugar(QualType type, bool countSubstitutions) const {
  for (const Type *current = type.getTypePtrOrNull(); current;) {
    const NamedDecl *alias = nullptr;
    if (const auto *named = dyn_cast<TypedefType>(current); named && mayVary(*named->getDecl()))
      alias = named->getDecl();
    else if (const auto *parameter = dyn_cast<TemplateTypeParmType>(current))
      alias = parameter->getDecl();
    if (alias) {
      bool isNumber = current->isArithmeticType() || current->isTemplateTypeParmType();
      return {true, isNumber && canSpell(*alias) ? alias->getName().str() : ""};
    }
    if (isa<DecltypeType, TypeOfExprType, DependentNameType>(current) ||
        (countSubstitutions && isa<SubstTemplateTypeParmType>(current)))
      return {true, ""};
    if (const auto *specialization = dyn_cast<TemplateSpecializationType>(current);
        specialization && !plainSpecializations_.contains(current)) {
      // An alias template of the user's can pick its type by a macro or by a flag.
      const TemplateDecl *pattern = specialization->getTemplateName().getAsTemplateDecl();
      if (specialization->isTypeAlias() && pattern && isUserCode(*pattern))
        return {true, ""};
      for (const TemplateArgument &argument : specialization->template_arguments())
        if (argument.getKind() == TemplateArgument::Type &&
            ofSugar(argument.getAsType(), true).generic)
          return {true, ""};
      plainSpecializations_.insert(current);
    }

    const Type *next = current->getLocallyUnqualifiedSingleStepDesugaredType().getTypePtr();
    if (next == current)
      next = current->isArrayType() ? current->getArrayElementTypeNoTypeQual()
                                    : current->getPointeeType().getTypePtrOrNull();
    current = next;
  }
  return {};
}

Origin OriginFinder::of(TypeLoc type) const {
  if (!type)
    return {};
  // A parameter that this function spells once, it can spell again.
  if (const auto *bound = dyn_cast<SubstTemplateTypeParmType>(type.getType().getTypePtr());
      bound && bound->isRealFloatingType() && canSpell(*bound->getReplacedParameter()) &&
      sources_.isPointWithin(sources_.getExpansionLoc(type.getBeginLoc()),
                             sources_.getExpansionLoc(function_.getBeginLoc()),
                             sources_.getExpansionLoc(function_.getEndLoc())))
    return {true, bound->getReplacedParameter()->getName().str()};
  if (Origin origin = ofSugar(type.getType(), true); origin.generic)
    return origin;
  type = innermost(type);
  if (auto specialization = type.getAs<TemplateSpecializationTypeLoc>())
    for (unsigned index = 0; index < specialization.getNumArgs(); ++index)
      if (TemplateArgumentLoc argument = specialization.getArgLoc(index);
          argument.getArgument().getKind() == TemplateArgument::Type &&
          of(argument.getTypeSourceInfo()->getTypeLoc()).generic)
        return {true, ""};

  // `#define REAL float` is a typedef in all but name. So is a type that a macro is given.
  Origin origin;
  const LangOptions &language = function_.getASTContext().getLangOpts();
  for (SourceLocation location = type.getBeginLoc();
       location.isMacroID() && isUserCode(sources_.getSpellingLoc(location), sources_);
       location = sources_.getImmediateExpansionRange(location).getBegin()) {
    if (sources_.isMacroArgExpansion(location))
      return {true, ""};
    if (sources_.getFileIDSize(sources_.getFileID(location)) !=
        Lexer::MeasureTokenLength(sources_.getSpellingLoc(location), sources_, language))
      break;
    StringRef macro = Lexer::getImmediateMacroName(location, sources_, language);
    bool hasEnded = endsAfter(macro, sources_.getExpansionLoc(location));
    origin = {true, type.getType()->isArithmeticType() && !hasEnded ? macro.str() : ""};
  }
  return origin;
}

Origin OriginFinder::ofResult(const FunctionDecl &function) const {
  OtherBuilds &builds = *tokens_.otherBuilds;
  if (function.getReturnType()->isRealFloatingType() &&
      (&function == &function_ ? builds.ofResult(function) : builds.of(function)).kind !=
          Variation::None)
    return {true, ""};
  FunctionTypeLoc type = function.getFunctionTypeLoc();
  return type ? of(type.getReturnLoc()) : ofSugar(function.getReturnType(), true);
}

/// Whether nvcc, Clang and HIP may pick overloads with different results somewhere in `statement`.
bool OriginFinder::compilersMayDisagree(const Stmt &statement) const {
  if (const auto *call = dyn_cast<CallExpr>(&statement)) {
    const FunctionDecl *callee = call->getDirectCallee();
    if (callee && callee->getIdentifier())
      for (const Rule *rule : rules_.lookup(callee->getName()))
        if (rule->name != callee->getName() && !(rule->overloadedInCuda && rule->overloadedInHip) &&
            call->getNumArgs() == rule->parameters.size() &&
            llvm::all_of(llvm::zip(call->arguments(), rule->parameters), [](auto pair) {
              QualType type = std::get<0>(pair)->IgnoreParenImpCasts()->getType();
              return type.getCanonicalType().getUnqualifiedType().getAsString() ==
                     std::get<1>(pair).type;
            }))
          return true;
  }
  return llvm::any_of(statement.children(),
                      [&](const Stmt *child) { return child && compilersMayDisagree(*child); });
}

Origin OriginFinder::of(const ValueDecl &declaration) {
  // The placeholder ends the search in `auto x = f(x)`.
  if (auto [entry, isNew] = known_.try_emplace(&declaration); !isNew)
    return entry->second;
  Origin origin;
  const auto *variable = dyn_cast<VarDecl>(&declaration);
  const auto *declarator = dyn_cast<DeclaratorDecl>(&declaration);
  if (variable && variable->getInit() && variable->getType()->getContainedAutoType()) {
    origin =
        compilersMayDisagree(*variable->getInit()) ? Origin{true, ""} : of(*variable->getInit());
  } else if (const auto *binding = dyn_cast<BindingDecl>(&declaration);
             binding && binding->getBinding()) {
    origin = of(*binding->getBinding());
  } else if (declarator && declarator->getTypeSourceInfo()) {
    origin = of(declarator->getTypeSourceInfo()->getTypeLoc());
  }
  if (!origin.generic && tokens_.otherBuilds->of(declaration).kind != Variation::None)
    origin = {true, ""};
  return known_[&declaration] = origin;
}

Origin OriginFinder::ofCall(const CallExpr &call) {
  const FunctionDecl *callee = call.getDirectCallee();
  const auto *name = dyn_cast<DeclRefExpr>(call.getCallee()->IgnoreParenImpCasts());
  const auto *member = dyn_cast<MemberExpr>(call.getCallee()->IgnoreParenImpCasts());
  if (!callee)
    return unnamed(of(*call.getCallee()));
  bool followsArguments =
      callee->isTemplateInstantiation() || callee->getReturnType()->getContainedAutoType() ||
      (name && name->hadMultipleCandidates()) || (member && member->hadMultipleCandidates());
  Origin origin = callee->isTemplateInstantiation() ? Origin() : ofResult(*callee);
  if (origin.generic || !followsArguments)
    return origin;

  // A deduced result may come from anything in the function's body.
  bool generic = (callee->getReturnType()->getContainedAutoType() && isUserCode(*callee)) ||
                 (member && of(*member->getBase()).generic);
  for (const Expr *argument : call.arguments())
    generic |=
        !argument->IgnoreParenImpCasts()->getType()->isIntegerType() && of(*argument).generic;
  for (const TemplateArgumentLoc &argument : name     ? name->template_arguments()
                                             : member ? member->template_arguments()
                                                      : ArrayRef<TemplateArgumentLoc>())
    generic |= argument.getArgument().getKind() == TemplateArgument::Type &&
               of(argument.getTypeSourceInfo()->getTypeLoc()).generic;
  return {generic, ""};
}

Origin OriginFinder::ofStructure(const Expr &expression) {
  // Integers do not choose between float and double, whatever they are called.
  auto ofOperand = [&](const Expr *operand) {
    return operand->IgnoreParenImpCasts()->getType()->isIntegerType() ? Origin() : of(*operand);
  };
  if (const auto *name = dyn_cast<DeclRefExpr>(&expression))
    return of(*name->getDecl());
  if (const auto *member = dyn_cast<MemberExpr>(&expression)) {
    const auto *owner = dyn_cast<CXXRecordDecl>(member->getMemberDecl()->getDeclContext());
    // `real4` and `Vector<real>` pass their origin on to their members.
    if (owner && (!isUserCode(*owner) || owner->getTemplateInstantiationPattern()))
      return unnamed(of(*member->getBase()));
    return of(*member->getMemberDecl());
  }
  if (const auto *cast = dyn_cast<ExplicitCastExpr>(&expression))
    return of(cast->getTypeInfoAsWritten()->getTypeLoc());
  if (const auto *call = dyn_cast<CallExpr>(&expression))
    return ofCall(*call);
  if (const auto *choice = dyn_cast<ConditionalOperator>(&expression))
    return either(ofOperand(choice->getTrueExpr()), ofOperand(choice->getFalseExpr()));
  if (const auto *binary = dyn_cast<BinaryOperator>(&expression);
      binary && binary->isAssignmentOp())
    return of(*binary->getLHS());
  if (const auto *block = dyn_cast<StmtExpr>(&expression)) {
    const auto *last = dyn_cast_or_null<Expr>(block->getSubStmt()->body_back());
    return last ? unnamed(of(*last)) : Origin();
  }
  Origin origin;
  for (const Stmt *child : expression.children())
    if (const auto *operand = dyn_cast_or_null<Expr>(child))
      origin = either(origin, ofOperand(operand));
  return origin;
}

Origin OriginFinder::of(const Expr &written) {
  const Expr &expression = *written.IgnoreParenImpCasts();
  if (auto entry = known_.find(&expression); entry != known_.end())
    return entry->second;
  const Expr *pattern = dependent_.lookup({expression.getBeginLoc(), expression.getEndLoc()});
  Origin origin = ofSugar((pattern ? *pattern : expression).getType(), false);
  if (pattern)
    origin.generic = true;
  else if (expression.getType()->isIntegerType())
    origin = {};
  else if (!origin.generic)
    origin = ofStructure(expression);
  return known_[&expression] = origin;
}

} // namespace intrinsify
