#include "extract/function_reader.h"

#include "extract/other_builds/dependence.h"
#include "extract/tree_reader.h"
#include "extract/user_code.h"

#include "clang/AST/DeclCXX.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace intrinsify {
namespace {

struct Destination {
  Use use = Use::Other;
  Origin origin;
  SmallVector<Consumer, 2> consumers;

  Destination with(ArrayRef<Consumer> more) && {
    consumers.append(more.begin(), more.end());
    return std::move(*this);
  }
};

Destination into(QualType type, const Origin &origin) {
  if (type->isDependentType())
    return {Use::Unknown};
  if (type->getContainedAutoType())
    return {};
  switch (classify(type)) {
  case ValueType::Float:
    return {Use::Float, origin};
  case ValueType::Double:
    return {Use::Double, origin};
  case ValueType::Integer:
    return {Use::Exact, origin};
  default:
    return {};
  }
}

/// False for what can need no edit, and share no text with code that does.
bool isWorthKeeping(const Site &site, bool inTemplate) {
  auto any = [&](auto predicate) { return llvm::any_of(site.nodes, predicate); };
  bool mayBeDouble =
      inTemplate || site.use == Use::Double || site.useOrigin.generic || any([](const Node &node) {
        return node.type == ValueType::Double || node.origin.generic ||
               (node.anchor && !node.traits.isPlain);
      });
  return any([&](const Node &node) {
    return node.anchor &&
           (node.kind != Node::Kind::Constant ||
            (mayBeDouble && (!site.nodes.back().isConstant() || node.traits.dropsDigits)));
  });
}

bool isDoubleOrGeneric(const Node &node) {
  return node.kind == Node::Kind::Input && (node.type == ValueType::Double || node.origin.generic);
}

/// Whether it has anything but floats to compute with or to give. nvcc takes some calls of floats
/// to double too.
bool mayNeedFix(const Site &site) {
  return site.use == Use::Double || site.useOrigin.generic ||
         llvm::any_of(site.nodes, [](const Node &node) {
           return node.type == ValueType::Double || node.origin.generic ||
                  node.kind == Node::Kind::Call;
         });
}

/// What is all float here may not be in another build, so lowering must not choose for it.
void leaveOverloadsOpen(Site &site) {
  if (llvm::none_of(site.nodes, [](const Node &node) { return node.type == ValueType::Double; }))
    for (Node &node : site.nodes)
      node.origin.generic |= node.operands.empty() && node.type == ValueType::Float;
}

class FunctionReader {
public:
  FunctionReader(const FunctionDecl &function, Readers readers)
      : function_(function), context_(function.getASTContext()), readers_(readers),
        calls_(readers.calls), origins_(readers.origins),
        mayBeConstant_(function.isConstexpr() && !isLambdaCallOperator(&function)) {}

  FunctionSites read() {
    if (const auto *constructor = dyn_cast<CXXConstructorDecl>(&function_))
      for (const CXXCtorInitializer *initializer : constructor->inits())
        if (initializer->isWritten())
          scan(initializer->getInit(),
               initializer->getMember() ? intoVariable(*initializer->getMember()) : Destination());
    scan(function_.getBody(), {});
    return std::move(result_);
  }

private:
  Destination intoVariable(const ValueDecl &variable) {
    return into(variable.getType(), origins_.of(variable)).with({&variable});
  }

  void scan(const Stmt *statement, Destination destination) {
    if (!statement)
      return;
    const auto *expression = dyn_cast<Expr>(statement);
    if (!expression)
      return scanStatement(*statement);
    const Expr &written = asWritten(*expression);
    bool isConverted = isa<CXXMemberCallExpr>(written) && destination.use == Use::Double;
    if (kindOf(written, calls_, context_.getSourceManager()) == Node::Kind::Input &&
        !isa<FloatingLiteral>(written) && !isConverted)
      return scanInside(written, destination);
    if (const auto *compound = dyn_cast<CompoundAssignOperator>(&written))
      destination = into(compound->getLHS()->getType(), origins_.of(*compound->getLHS()));
    else if (const auto *binary = dyn_cast<BinaryOperator>(&written);
             binary && binary->isComparisonOp())
      destination = {Use::Exact};

    auto scanLeaf = [&](const Expr &leaf) {
      if (&leaf != &written && isa<BinaryOperator>(leaf))
        scan(&leaf, {});
      else
        scanInside(leaf, {});
    };
    auto scanCondition = [&](const Expr &condition) { scan(&condition, {Use::Exact}); };
    TreeReader tree(context_, readers_, mayBeConstant_, scanLeaf, scanCondition);
    tree.add(*expression);
    Site site{.nodes = std::move(tree.nodes),
              .use = destination.use,
              .useOrigin = destination.origin,
              .runsOnHost = sideOf(function_) == Side::Both,
              .uninstantiated = function_.isDependentContext()};
    if (!isWorthKeeping(site, site.uninstantiated || function_.getTemplateInstantiationPattern())) {
      // Another instantiation may have a site here.
      if (function_.getTemplateInstantiationPattern())
        llvm::append_range(result_.foreignTokens, llvm::make_first_range(tree.tokens));
      return;
    }
    if (mayNeedFix(site))
      site.otherBuilds =
          findDoubt(tree.syntax, destination.consumers, readers_.otherBuilds, context_);
    if (site.use == Use::Double || site.useOrigin.generic ||
        llvm::any_of(site.nodes, isDoubleOrGeneric))
      addFactsForNarrowing(site);
    if (!site.otherBuilds.empty())
      leaveOverloadsOpen(site);
    result_.sites.push_back(std::move(site));
    llvm::append_range(result_.tokens, tree.tokens);
  }

  void addFactsForNarrowing(Site &site) {
    site.servesFloatKernel = readers_.floatKernels.reach(function_);
    for (Node &node : site.nodes)
      if (node.isConstant() && node.anchor)
        node.floatCopies = readers_.otherBuilds.countFloatLiterals(float(*node.value));
  }

  void scanStatement(const Stmt &statement) {
    if (const auto *declarations = dyn_cast<DeclStmt>(&statement)) {
      for (const Decl *declaration : declarations->decls())
        if (const auto *variable = dyn_cast<VarDecl>(declaration);
            variable && variable->getInit()) {
          llvm::SaveAndRestore constant(mayBeConstant_, mayBeConstant_ || isConstant(*variable));
          scan(variable->getInit(), intoVariable(*variable));
        }
    } else if (const auto *exit = dyn_cast<ReturnStmt>(&statement)) {
      bool isDeduced = function_.getDeclaredReturnType()->getContainedAutoType();
      scan(exit->getRetValue(),
           isDeduced
               ? Destination()
               : into(function_.getReturnType(), origins_.ofResult(function_)).with({&function_}));
    } else {

      for (const Stmt *child : statement.children())
        scan(child, {});
    }
  }

  bool isConstant(const VarDecl &variable) const {
    return variable.isConstexpr() || variable.hasGlobalStorage();
  }

  /// Scans the parts of an expression that is not itself arithmetic.
  void scanInside(const Expr &expression, const Destination &destination) {
    if (const auto *lambda = dyn_cast<LambdaExpr>(&expression)) {
      for (const Expr *capture : lambda->capture_inits())
        scan(capture, {});
    } else if (const auto *cast = dyn_cast<ExplicitCastExpr>(&expression)) {
      scan(cast->getSubExpr(),
           into(cast->getType(), origins_.of(cast->getTypeInfoAsWritten()->getTypeLoc()))
               .with({cast}));
    } else if (const auto *binary = dyn_cast<BinaryOperator>(&expression)) {
      scan(binary->getLHS(), {});
      scan(binary->getRHS(),
           binary->getOpcode() == BO_Assign
               ? into(binary->getLHS()->getType(), origins_.of(*binary->getLHS())).with({binary})
               : Destination());
    } else if (const auto *call = dyn_cast<CallExpr>(&expression)) {

      if (SourceLocation name = calls_.tableName(*call); name.isValid()) {
        result_.foreignTokens.push_back(name);
        result_.hasForeignNames = true;
      }
      scan(call->getCallee(), {});
      // A first run has weighed these as part of a whole expression.
      if (calls_.isLowered(*call)) {
        for (const Expr *argument : call->arguments())
          scan(argument, {call->getType()->isDoubleType() ? Use::Double : Use::Other});
        return;
      }
      ArrayRef<const Expr *> arguments = argumentsOf(*call);
      if (arguments.size() < call->getNumArgs())
        scan(call->getArg(0), {});
      scanArguments(arguments, call->getDirectCallee(), isOverloaded(*call), {call});
    } else if (const auto *construct = dyn_cast<CXXConstructExpr>(&expression)) {
      scanArguments({construct->getArgs(), construct->getNumArgs()}, construct->getConstructor(),
                    true, Destination(destination).with({construct}).consumers);
    } else if (const auto *list = dyn_cast<InitListExpr>(&expression)) {
      scanList(*list, destination);
    } else if (!isa<UnaryExprOrTypeTraitExpr, CXXNoexceptExpr, CXXTypeidExpr, PseudoObjectExpr>(
                   expression)) {
      for (const Stmt *child : expression.children())
        scan(child, {expression.isTypeDependent() ? Use::Unknown : Use::Other});
    }
  }

  void scanList(const InitListExpr &list, const Destination &destination) {
    const RecordDecl *record = list.getType()->getAsRecordDecl();
    Destination each = {Use::Unknown, {destination.origin.generic}, destination.consumers};
    if (record)
      for (const FieldDecl *field : record->fields()) {
        each.origin.generic |= origins_.of(*field).generic;
        each.consumers.emplace_back(field);
      }
    bool isDependent = list.getType()->isVoidType() || list.isTypeDependent();
    for (const Expr *element : list.inits())
      if (element) {
        each.use = isDependent ? Use::Unknown : into(element->getType(), each.origin).use;
        scan(element, each);
      }
  }

  /// Whether another type of argument may pick another function.
  bool isOverloaded(const CallExpr &call) const {
    const FunctionDecl *function = call.getDirectCallee();
    // An intrinsic may be declared twice, or as a template, depending on the SDK.
    if (function && function->getIdentifier() && function->getName().starts_with("__") &&
        !isUserCode(*function) && isGlobal(*function))
      return llvm::any_of(
          function->getDeclContext()->getRedeclContext()->lookup(function->getDeclName()),
          [&](const NamedDecl *other) {
            const FunctionDecl *overload = other->getUnderlyingDecl()->getAsFunction();
            return overload && !context_.hasSameFunctionTypeIgnoringExceptionSpec(
                                   overload->getType(), function->getType());
          });
    if (function && function->getPrimaryTemplate())
      return true;
    const Expr *callee = call.getCallee()->IgnoreParenImpCasts();
    if (const auto *member = dyn_cast<MemberExpr>(callee))
      return member->hadMultipleCandidates();
    const auto *name = dyn_cast<DeclRefExpr>(callee);
    return !name || name->hadMultipleCandidates();
  }

  void scanArguments(ArrayRef<const Expr *> arguments, const FunctionDecl *callee, bool overloaded,
                     ArrayRef<Consumer> consumers) {
    for (auto [index, argument] : llvm::enumerate(arguments)) {
      Destination destination = {callee || !function_.isDependentContext() ? Use::Other
                                                                           : Use::Unknown};
      if (callee && index >= callee->getNumParams()) {
        // `...` takes every float as a double.
        destination = {Use::Double};
      } else if (callee) {
        const ParmVarDecl &parameter = *callee->getParamDecl(index);
        bool makesHalf = classify(parameter.getType()) == ValueType::Double &&
                         isHalf(isa<CXXConstructorDecl>(callee)
                                    ? cast<CXXMethodDecl>(callee)->getFunctionObjectParameterType()
                                    : callee->getReturnType().getNonReferenceType());
        // An overload that won in spite of a conversion also wins without it. One that matched
        // may have been picked for the argument's type.
        if (makesHalf)
          destination = {isa<CXXMethodDecl>(callee) ? Use::Half : Use::Other};
        else if (classify(asWritten(*argument).getType()) != classify(parameter.getType()) ||
                 !overloaded)
          destination = intoVariable(parameter);
        for (const Expr *other : arguments)
          destination.origin.generic |= overloaded && other != argument &&
                                        origins_.of(*other).generic &&
                                        !other->getType()->isIntegerType();
      }
      scan(argument, std::move(destination).with(consumers));
    }
  }

  const FunctionDecl &function_;
  ASTContext &context_;
  Readers readers_;
  CallReader &calls_;
  OriginFinder &origins_;

  bool mayBeConstant_;
  FunctionSites result_;
};

} // namespace

FunctionSites readFunction(const FunctionDecl &function, Readers readers) {
  return FunctionReader(function, readers).read();
}

} // namespace intrinsify
