#include "match/function_reader.h"

#include "match/user_code.h"

#include "clang/AST/DeclCXX.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/Support/SaveAndRestore.h"

#include <cmath>

using namespace clang;

namespace intrinsify {
namespace {

struct Destination {
  Use use = Use::Other;
  bool generic = false;
};

ValueType classify(QualType type) {
  type = type.getNonReferenceType();
  if (type->isSpecificBuiltinType(BuiltinType::Float))
    return ValueType::Float;
  if (type->isSpecificBuiltinType(BuiltinType::Double))
    return ValueType::Double;
  if (type->isIntegralOrUnscopedEnumerationType())
    return ValueType::Integer;
  return type->isTemplateTypeParmType() ? ValueType::Parameter : ValueType::Other;
}

Destination into(QualType type, bool generic) {
  if (type->isDependentType())
    return {Use::Unknown};
  if (type->getContainedAutoType())
    return {};
  switch (classify(type)) {
  case ValueType::Float:
    return {Use::Float, generic};
  case ValueType::Double:
    return {Use::Double, generic};
  case ValueType::Integer:
    return {Use::Exact, generic};
  default:
    return {};
  }
}

/// Stops at a user-defined conversion, so that a `__half` is not taken for the float it becomes.
const Expr &asWritten(const Expr &expression) {
  const Expr *inner = expression.IgnoreParenImpCasts();
  while (isa<MaterializeTemporaryExpr, FullExpr, CXXBindTemporaryExpr>(inner))
    inner = inner->IgnoreImplicit()->IgnoreParenImpCasts();
  return *inner;
}

bool isImplicitConversion(const Expr &expression) {
  const auto *call = dyn_cast<CXXMemberCallExpr>(&expression);
  return call && isa_and_nonnull<CXXConversionDecl>(call->getMethodDecl()) &&
         call->getSourceRange() == call->getImplicitObjectArgument()->getSourceRange();
}

bool isLiteral(const Expr &expression) {
  const auto *sign = dyn_cast<UnaryOperator>(&expression);
  return isa<FloatingLiteral, IntegerLiteral>(
      sign && sign->getOpcode() == UO_Minus ? sign->getSubExpr() : &expression);
}

class FunctionReader {
public:
  FunctionReader(const FunctionDecl &function, CallReader &calls, OriginFinder &origins,
                 Locator &locator)
      : function_(function), context_(function.getASTContext()), calls_(calls), origins_(origins),
        locator_(locator),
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
  /// The site being built. Its leaves are scanned for sites of their own.
  struct Tree {
    Site site;
    std::vector<SourceLocation> names;
  };

  Destination intoVariable(const ValueDecl &variable) {
    return into(variable.getType(), origins_.of(variable).generic);
  }

  void scan(const Stmt *statement, Destination destination) {
    if (!statement)
      return;
    const auto *expression = dyn_cast<Expr>(statement);
    if (!expression)
      return scanStatement(*statement);
    const Expr &written = asWritten(*expression);
    if (kindOf(written) == Node::Kind::Value)
      return scanInside(written, destination);

    Tree tree;
    addNode(tree, written);
    if (tree.names.empty())
      return;
    tree.site.use = destination.use;
    tree.site.useIsGeneric = destination.generic;
    tree.site.runsOnHost = sideOf(function_) == Side::Both;
    tree.site.uninstantiated = function_.isDependentContext();
    result_.sites.push_back(std::move(tree.site));
    result_.names.push_back(std::move(tree.names));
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
           isDeduced ? Destination()
                     : into(function_.getReturnType(), origins_.ofResult(function_).generic));
    } else {
      addGap(statement);
      for (const Stmt *child : statement.children())
        scan(child, {});
    }
  }

  bool isConstant(const VarDecl &variable) const {
    return variable.isConstexpr() || variable.hasGlobalStorage();
  }

  /// Scans the parts of an expression that is not itself arithmetic.
  void scanInside(const Expr &expression, Destination destination) {
    if (const auto *lambda = dyn_cast<LambdaExpr>(&expression)) {
      for (const Expr *capture : lambda->capture_inits())
        scan(capture, {});
    } else if (const auto *cast = dyn_cast<ExplicitCastExpr>(&expression)) {
      scan(cast->getSubExpr(), into(cast->getType(), origins_.of(expression).generic));
    } else if (const auto *binary = dyn_cast<BinaryOperator>(&expression)) {
      scan(binary->getLHS(), operandDestination(*binary, *binary->getRHS(), false));
      scan(binary->getRHS(), operandDestination(*binary, *binary->getLHS(), true));
    } else if (const auto *call = dyn_cast<CallExpr>(&expression)) {
      addGap(expression);
      if (SourceLocation name = calls_.tableName(*call); name.isValid())
        result_.foreignNames.push_back(name);
      scan(call->getCallee(), {});
      // A member operator's object is an argument, but no parameter.
      bool hasObject =
          isa<CXXOperatorCallExpr>(call) && isa_and_nonnull<CXXMethodDecl>(call->getDirectCallee());
      if (hasObject)
        scan(call->getArg(0), {});
      scanArguments(ArrayRef(call->getArgs(), call->getNumArgs()).drop_front(hasObject),
                    call->getDirectCallee(), isOverloaded(*call));
    } else if (const auto *construct = dyn_cast<CXXConstructExpr>(&expression)) {
      scanArguments({construct->getArgs(), construct->getNumArgs()}, construct->getConstructor(),
                    true);
    } else if (const auto *list = dyn_cast<InitListExpr>(&expression)) {
      scanList(*list, destination);
    } else if (!isa<UnaryExprOrTypeTraitExpr, CXXNoexceptExpr, CXXTypeidExpr, PseudoObjectExpr>(
                   expression)) {
      for (const Stmt *child : expression.children())
        scan(child, {expression.isTypeDependent() ? Use::Unknown : Use::Other});
    }
  }

  void scanList(const InitListExpr &list, Destination destination) {
    const RecordDecl *record = list.getType()->getAsRecordDecl();
    bool generic = destination.generic;
    if (record)
      for (const FieldDecl *field : record->fields())
        generic |= origins_.of(*field).generic;
    for (const Expr *element : list.inits()) {
      Destination each = list.getType()->isVoidType() || list.isTypeDependent()
                             ? Destination{Use::Unknown}
                         : element ? into(element->getType(), generic)
                                   : Destination();
      // Braces refuse a double that is not constant, so a float here was never one.
      each.generic = generic;
      scan(element, each);
    }
  }

  static bool isOverloaded(const CallExpr &call) {
    const Expr *callee = call.getCallee()->IgnoreParenImpCasts();
    if (const auto *member = dyn_cast<MemberExpr>(callee))
      return member->hadMultipleCandidates();
    const auto *name = dyn_cast<DeclRefExpr>(callee);
    return !name || name->hadMultipleCandidates();
  }

  void scanArguments(ArrayRef<const Expr *> arguments, const FunctionDecl *callee,
                     bool overloaded) {
    for (auto [index, argument] : llvm::enumerate(arguments)) {
      Destination destination = {callee || !function_.isDependentContext() ? Use::Other
                                                                           : Use::Unknown};
      if (callee && index < callee->getNumParams()) {
        const ParmVarDecl &parameter = *callee->getParamDecl(index);
        // An overload that won in spite of a conversion also wins without it. One that matched
        // may have been picked for the argument's type.
        if (classify(asWritten(*argument).getType()) != classify(parameter.getType()) ||
            !(overloaded || callee->getPrimaryTemplate()))
          destination = intoVariable(parameter);
        for (const Expr *other : arguments)
          destination.generic |= overloaded && other != argument && origins_.of(*other).generic &&
                                 !other->getType()->isIntegerType();
      }
      scan(argument, destination);
    }
  }

  Destination operandDestination(const BinaryOperator &binary, const Expr &other, bool isRight) {
    if (other.isTypeDependent())
      return {Use::Unknown};
    if (binary.isComparisonOp()) {
      // Beside a float, a wide integer would be rounded.
      Node node = leaf(asWritten(other));
      return {node.type == ValueType::Integer && !node.fitsFloat ? Use::Other : Use::Exact};
    }
    if (!isRight || !binary.isAssignmentOp())
      return {};
    Destination destination = into(other.getType(), origins_.of(other).generic);
    if (binary.isCompoundAssignmentOp() && destination.use != Use::Double)
      destination.use = destination.use == Use::Float ? Use::FloatOperand : Use::Other;
    return destination;
  }

  void addGap(const Stmt &statement) {
    if (std::optional<GapSite> gap = calls_.describeGap(statement))
      result_.gaps.push_back(std::move(*gap));
  }

  Node::Kind kindOf(const Expr &expression) const {
    if (const auto *call = dyn_cast<CallExpr>(&expression))
      return calls_.tableName(*call).isValid() && calls_.callsLibrary(*call) &&
                     isUserCode(call->getBeginLoc(), context_.getSourceManager())
                 ? Node::Kind::Call
                 : Node::Kind::Value;
    if (!expression.getType()->isRealType() && !expression.isTypeDependent())
      return Node::Kind::Value;
    if (const auto *binary = dyn_cast<BinaryOperator>(&expression))
      if (llvm::is_contained({BO_Add, BO_Sub, BO_Mul, BO_Div}, binary->getOpcode()))
        return Node::Kind::Arithmetic;
    if (const auto *unary = dyn_cast<UnaryOperator>(&expression))
      if (llvm::is_contained({UO_Plus, UO_Minus}, unary->getOpcode()))
        return Node::Kind::Selection;
    // With a user's operators in scope, Clang keeps a template's arithmetic as calls.
    return isa<ConditionalOperator>(expression) ? Node::Kind::Selection : Node::Kind::Value;
  }

  /// Describes an expression from outside.
  Node leaf(const Expr &expression) {
    Node node;
    QualType type = expression.getType();
    if (type->isArrayType())
      type = context_.getArrayDecayedType(type);
    node.type = isImplicitConversion(expression) ? ValueType::Other : classify(type);
    if (node.type != ValueType::Other || type->isPointerType())
      node.typeName = type.getCanonicalType().getUnqualifiedType().getAsString();
    node.fitsFloat = node.type == ValueType::Float ||
                     (node.type == ValueType::Integer && context_.getIntWidth(type) <= 24);

    const auto *cast = dyn_cast<ExplicitCastExpr>(&expression);
    node.isKnown = cast && isLiteral(asWritten(*cast->getSubExpr()));
    Expr::EvalResult folded;
    if (const auto *literal = dyn_cast<FloatingLiteral>(&expression))
      setConstant(node, literal->getValueAsApproximateDouble());
    else if (node.type == ValueType::Integer && !expression.isValueDependent() &&
             isa<IntegerLiteral, DeclRefExpr>(expression) &&
             expression.EvaluateAsInt(folded, context_))
      setConstant(node, folded.Val.getInt().roundToDouble(folded.Val.getInt().isSigned()));
    return node;
  }

  static void setConstant(Node &node, double value) {
    llvm::APFloat narrowed(value);
    bool losesInfo = false;
    narrowed.convert(llvm::APFloat::IEEEsingle(), llvm::APFloat::rmNearestTiesToEven, &losesInfo);
    node.kind = Node::Kind::Constant;
    node.isKnown = true;
    node.fitsFloat = !losesInfo;
    node.value = value;
  }

  /// Replaces arithmetic on constants by its value. Folding operand by operand keeps this linear.
  static void foldConstants(Tree &tree, Node &node, const Expr &expression) {
    std::vector<Node> &nodes = tree.site.nodes;
    if (isa<ConditionalOperator>(expression) || node.type == ValueType::Other ||
        !llvm::all_of(node.operands,
                      [&](uint32_t each) { return nodes[each].kind == Node::Kind::Constant; }))
      return;
    double left = nodes[node.operands.front()].value;
    double right = nodes[node.operands.back()].value;
    if (node.type == ValueType::Float) {
      left = float(left);
      right = float(right);
    }
    double value = left;
    if (const auto *binary = dyn_cast<BinaryOperator>(&expression)) {
      BinaryOperatorKind opcode = binary->getOpcode();
      value = opcode == BO_Add   ? left + right
              : opcode == BO_Sub ? left - right
              : opcode == BO_Mul ? left * right
                                 : left / right;
    } else if (cast<UnaryOperator>(expression).getOpcode() == UO_Minus) {
      value = -left;
    }
    if (node.type == ValueType::Integer) {
      // Outside this range an integer may wrap, or lose digits here.
      double lowest = expression.getType()->isUnsignedIntegerType() ? 0 : -0x1p31;
      if (std::isnan(value) || value < lowest || value >= 0x1p31 ||
          (lowest == 0 && std::min(left, right) < 0))
        return;
      value = double(int64_t(value));
    }
    nodes.resize(node.operands.front());
    node.operands.clear();
    setConstant(node, node.type == ValueType::Float ? float(value) : value);
  }

  uint32_t addNode(Tree &tree, const Expr &expression) {
    Node node = leaf(expression);
    Node::Kind kind = kindOf(expression);
    if (kind == Node::Kind::Value) {
      if (node.kind == Node::Kind::Value || node.type == ValueType::Integer)
        node.origin = origins_.of(expression);
      scanInside(expression, {});
    } else if (kind == Node::Kind::Call) {
      addCall(tree, node, cast<CallExpr>(expression));
    } else {
      node.kind = kind;
      const auto *choice = dyn_cast<ConditionalOperator>(&expression);
      if (choice)
        scan(choice->getCond(), {});
      for (const Stmt *operand : llvm::drop_begin(expression.children(), choice ? 1 : 0))
        node.operands.push_back(addNode(tree, asWritten(*cast<Expr>(operand))));
      foldConstants(tree, node, expression);
    }
    tree.site.nodes.push_back(std::move(node));
    return tree.site.nodes.size() - 1;
  }

  void addCall(Tree &tree, Node &node, const CallExpr &call) {
    std::optional<Callee> callee = calls_.describe(call);
    if (!callee)
      return scanInside(call, {});
    node.kind = Node::Kind::Call;
    node.callee = std::move(*callee);
    if (mayBeConstant_)
      node.callee.obstacle = "it may have to be a constant expression";
    tree.names.push_back(calls_.tableName(call));
    for (const Expr *argument : call.arguments()) {
      node.operands.push_back(addNode(tree, asWritten(*argument)));
      Node &operand = tree.site.nodes.back();
      if (operand.kind == Node::Kind::Constant || operand.type != ValueType::Other)
        operand.text = locator_.argumentText(argument->getSourceRange(), node.callee.span,
                                             call.getRParenLoc());
      operand.isLiteral =
          operand.text && isLiteral(*argument->IgnoreImpCasts()) &&
          locator_.spelled(argument->getEndLoc()).value_or(Span()).end == operand.text->end &&
          locator_.spelled(argument->getBeginLoc()).value_or(Span()).begin == operand.text->begin;
    }
  }

  const FunctionDecl &function_;
  ASTContext &context_;
  CallReader &calls_;
  OriginFinder &origins_;
  Locator &locator_;
  bool mayBeConstant_;
  FunctionSites result_;
};

} // namespace

FunctionSites readFunction(const FunctionDecl &function, CallReader &calls, OriginFinder &origins,
                           Locator &locator) {
  return FunctionReader(function, calls, origins, locator).read();
}

} // namespace intrinsify
