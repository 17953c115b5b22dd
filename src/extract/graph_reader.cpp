#include "extract/graph_reader.h"

#include "extract/fragments.h"
#include "extract/statement_walk.h"
#include "extract/user_code.h"
#include "ir/ptx.h"

#include "clang/AST/RecordLayout.h"
#include "clang/Analysis/Analyses/PostOrderCFGView.h"
#include "clang/Analysis/CFG.h"

using namespace clang;

namespace intrinsify {
namespace {

using enum Step::Kind;
using Operands = SmallVector<uint32_t, 2>;

/// `threadIdx.x` and its kin, which each vendor's headers declare in another way. Or empty.
std::string coordinateName(const Stmt &statement) {
  const Stmt *inner = &statement;
  if (const auto *property = dyn_cast<PseudoObjectExpr>(inner))
    inner = property->getSyntacticForm();
  else if (const auto *call = dyn_cast<CXXMemberCallExpr>(inner);
           call && isa_and_nonnull<CXXConversionDecl>(call->getMethodDecl()))
    inner = call->getImplicitObjectArgument()->IgnoreParenImpCasts();
  else
    return "";
  const auto *property = dyn_cast<MSPropertyRefExpr>(inner);
  const auto *member = dyn_cast<MemberExpr>(inner);
  const Expr *base = property ? property->getBaseExpr() : member ? member->getBase() : nullptr;
  if (const auto *opaque = dyn_cast_or_null<OpaqueValueExpr>(base))
    base = opaque->getSourceExpr();
  const ValueDecl *variable = variableIn(base);
  if (!variable || isUserCode(*variable))
    return "";
  return variable->getNameAsString() + "." +
         (property ? property->getPropertyDecl()->getName() : nameIn(*member)).str();
}

class GraphReader {
public:
  GraphReader(const FunctionDecl &function, ProgramIndex &index, const RuleSet &rules,
              Locator &locator)
      : function_(function), context_(function.getASTContext()), index_(index), rules_(rules),
        locator_(locator) {}

  Graph read() {
    graph_.isKernel = function_.hasAttr<CUDAGlobalAttr>();
    graph_.isExported = function_.isExternallyVisible() && !function_.isInlined() &&
                        !function_.isTemplateInstantiation();
    CFG::BuildOptions options;
    options.setAllAlwaysAdd().AddInitializers = true;
    std::unique_ptr<CFG> flow = CFG::buildCFG(&function_, function_.getBody(), &context_, options);
    graph_.blocks.resize(1);
    if (!flow)
      return std::move(graph_);
    hideCoordinates();
    receiveArguments();

    PostOrderCFGView order(flow.get());
    std::vector<uint32_t> numbers(flow->getNumBlockIDs(), none);
    uint32_t count = 0;
    for (const CFGBlock *block : order)
      numbers[block->getBlockID()] = count++;
    uint32_t &exit = numbers[flow->getExit().getBlockID()];
    graph_.exit = exit = exit == none ? count++ : exit;
    graph_.blocks.resize(count);
    for (const CFGBlock *block : order) {
      block_ = numbers[block->getBlockID()];
      for (const CFGElement &element : *block)
        if (auto statement = element.getAs<CFGStmt>();
            statement && !hidden_.contains(statement->getStmt()))
          values_.insert_or_assign(statement->getStmt(), translate(*statement->getStmt()));
        else if (auto initializer = element.getAs<CFGInitializer>())
          initialize(*initializer->getInitializer());
      connect(*block, numbers);
    }
    return std::move(graph_);
  }

private:
  void hideCoordinates() {
    walkStatements(function_.getBody(), [&](const Stmt &whole) {
      if (coordinateName(whole).empty())
        return true;
      for (const Stmt *child : whole.children())
        forEachStatement(child, [&](const Stmt &part) { hidden_.insert(&part); });
      return false;
    });
  }

  void receiveArguments() {
    int64_t position = 0;
    auto receive = [&](uint32_t variable, QualType type) {
      store(add({Step::Kind::Variable, {}, variable}), add({Parameter, {}, position}), type);
    };
    if (const auto *method = dyn_cast<CXXMethodDecl>(&function_);
        method && method->isImplicitObjectMemberFunction()) {
      if (!isLambdaCallOperator(method))
        receive(index_.thisOf(function_), context_.VoidPtrTy);
      ++position;
    }
    for (const ParmVarDecl *parameter : function_.parameters()) {
      receive(index_.variableOf(*parameter), parameter->getType());
      ++position;
    }
    if (!function_.getReturnType()->isVoidType())
      graph_.result = index_.addTemporary(function_, bytesOf(function_.getReturnType(), context_));
  }

  void connect(const CFGBlock &from, ArrayRef<uint32_t> numbers) {
    Block block;
    for (const CFGBlock *next : from.succs())
      if (next && !from.hasNoReturnElement())
        block.successors.push_back(numbers[next->getBlockID()]);
    if (block.successors.size() > 1) {
      const auto *choice = dyn_cast_or_null<SwitchStmt>(from.getTerminatorStmt());
      block.isSwitch = choice != nullptr;
      block.condition = valueOf(choice ? choice->getCond() : from.getLastCondition());
      if (const Stmt *branch = from.getTerminatorStmt())
        block.place = locator_.seen(branch->getBeginLoc());
    }
    graph_.blocks[block_] = std::move(block);
  }

  uint32_t add(Step step) {
    step.block = block_;
    graph_.steps.push_back(std::move(step));
    return graph_.steps.size() - 1;
  }
  uint32_t constant(int64_t number) { return add({Constant, {}, number}); }
  uint32_t moved(uint32_t address, uint32_t count, int64_t bytesEach) {
    return add({Offset, {address, add({Operator, {count, constant(bytesEach)}, 0, "*"})}});
  }
  uint32_t addressOf(const FieldDecl &field, uint32_t object) {
    bool isLaidOut = !field.isInvalidDecl() && !field.getParent()->isInvalidDecl();
    return add(
        {Offset, {object, constant(isLaidOut ? int64_t(context_.getFieldOffset(&field) / 8) : 0)}});
  }
  uint32_t temporary(QualType type) {
    return add({Step::Kind::Variable, {}, index_.addTemporary(function_, bytesOf(type, context_))});
  }
  uint32_t load(uint32_t address, QualType type) {
    return add({Load, {address}, bytesOf(type, context_)});
  }
  uint32_t store(uint32_t address, uint32_t value, QualType type) {
    return add({Store, {address, value}, bytesOf(type, context_)});
  }
  uint32_t self() {
    return load(add({Step::Kind::Variable, {}, index_.thisOf(function_)}), context_.VoidPtrTy);
  }

  /// Tells a load or a store what it reaches.
  uint32_t describe(uint32_t access, const Expr &place) {
    Step &step = graph_.steps[access];
    step.isVolatile = place.getType().isVolatileQualified();
    step.isFragmentElement = isFragmentElement(place, rules_);
    if (const auto *variable = dyn_cast_or_null<VarDecl>(variableIn(&place));
        variable && variable->hasLocalStorage() && !variable->getType()->isReferenceType())
      return access;
    std::optional<Locator::Text> text = locator_.textOf(place.getSourceRange());
    step.mayWrap =
        text && text->isPlain && (!function_.isConstexpr() || isLambdaCallOperator(&function_));
    step.place = step.mayWrap ? text->span : locator_.seen(place.getExprLoc());
    return access;
  }
  uint32_t loadFrom(const Expr &place) {
    return describe(load(valueOf(&place), place.getType()), place);
  }
  uint32_t storeTo(const Expr &place, uint32_t value) {
    describe(store(valueOf(&place), value, place.getType()), place);
    return valueOf(&place);
  }

  /// Of an lvalue, its address.
  uint32_t valueOf(const Expr *expression) {
    while (expression) {
      expression = expression->IgnoreParens();
      if (auto known = values_.find(expression); known != values_.end() && known->second != none)
        return known->second;
      if (const auto *full = dyn_cast<FullExpr>(expression))
        expression = full->getSubExpr();
      else if (const auto *opaque = dyn_cast<OpaqueValueExpr>(expression))
        expression = opaque->getSourceExpr();
      // The graph has `&&` and `||` only as branches, where they end a condition.
      else if (const auto *logical = dyn_cast<BinaryOperator>(expression);
               logical && logical->isLogicalOp())
        return values_.insert_or_assign(expression, translateBinary(*logical)).first->second;
      else if (std::optional<uint32_t> value = folded(*expression))
        return *value;
      else
        break;
    }
    return add({Opaque});
  }

  std::optional<uint32_t> folded(const Expr &expression) {
    Expr::EvalResult result;
    if (expression.isValueDependent() || !expression.getType()->isIntegralOrEnumerationType() ||
        !expression.EvaluateAsInt(result, context_))
      return std::nullopt;
    return constant(result.Val.getInt().extOrTrunc(64).getExtValue());
  }

  void initialize(const CXXCtorInitializer &initializer) {
    const FieldDecl *field = initializer.getAnyMember();
    store(field ? addressOf(*field, self()) : self(), valueOf(initializer.getInit()),
          field ? field->getType() : initializer.getInit()->getType());
  }

  uint32_t translate(const Stmt &statement) {
    if (const auto *expression = dyn_cast<Expr>(&statement))
      return translateExpression(*expression);
    if (const auto *declaration = dyn_cast<DeclStmt>(&statement)) {
      if (const auto *variable = dyn_cast<VarDecl>(*declaration->decl_begin());
          variable && variable->hasLocalStorage() && variable->getInit())
        store(add({Step::Kind::Variable, {}, index_.variableOf(*variable)}),
              valueOf(variable->getInit()), variable->getType());
    } else if (const auto *exit = dyn_cast<ReturnStmt>(&statement); exit && graph_.result != none) {
      store(add({Step::Kind::Variable, {}, graph_.result}), valueOf(exit->getRetValue()),
            function_.getReturnType());
    } else if (const auto *assembly = dyn_cast<GCCAsmStmt>(&statement)) {
      translateAssembly(*assembly);
    }
    return none;
  }

  uint32_t translateExpression(const Expr &expression) {
    if (std::string name = coordinateName(expression); !name.empty())
      return add({Library, {}, 0, name});
    if (const auto *name = dyn_cast<DeclRefExpr>(&expression))
      return translateName(*name->getDecl(), expression);
    if (const auto *member = dyn_cast<MemberExpr>(&expression)) {
      const auto *field = dyn_cast<FieldDecl>(member->getMemberDecl());
      if (!field)
        return translateName(*member->getMemberDecl(), expression);
      uint32_t address = addressOf(*field, valueOf(member->getBase()));
      return field->getType()->isReferenceType() ? load(address, field->getType()) : address;
    }
    if (const auto *element = dyn_cast<ArraySubscriptExpr>(&expression))
      return moved(valueOf(element->getBase()), valueOf(element->getIdx()),
                   bytesOf(element->getType(), context_));
    if (const auto *cast = dyn_cast<CastExpr>(&expression))
      return translateCast(*cast);
    if (const auto *unary = dyn_cast<UnaryOperator>(&expression))
      return translateUnary(*unary);
    if (const auto *binary = dyn_cast<BinaryOperator>(&expression))
      return translateBinary(*binary);
    if (const auto *choice = dyn_cast<AbstractConditionalOperator>(&expression))
      return add({Operator,
                  {valueOf(choice->getCond()), valueOf(choice->getTrueExpr()),
                   valueOf(choice->getFalseExpr())},
                  0,
                  "?:"});
    if (const auto *call = dyn_cast<CallExpr>(&expression))
      return translateCall(*call);
    if (const auto *construct = dyn_cast<CXXConstructExpr>(&expression))
      return translateConstruction(*construct);
    if (const auto *atomic = dyn_cast<AtomicExpr>(&expression))
      return add({.kind = Library,
                  .operands = {valueOf(atomic->getPtr())},
                  .name = atomic->getOpAsString().str()});
    if (isa<CXXThisExpr>(expression))
      return self();
    if (const auto *object = dyn_cast<MaterializeTemporaryExpr>(&expression)) {
      uint32_t address = temporary(object->getType());
      store(address, valueOf(object->getSubExpr()), object->getType());
      return address;
    }
    if (isa<FullExpr, OpaqueValueExpr, ParenExpr>(expression))
      return none;
    if (const auto *bound = dyn_cast<CXXBindTemporaryExpr>(&expression))
      return valueOf(bound->getSubExpr());
    if (std::optional<uint32_t> value = folded(expression))
      return *value;
    // A lambda's body uses the variables that it captures as they are.
    Operands parts;
    if (!isa<LambdaExpr>(expression))
      for (const Stmt *child : expression.children())
        if (const auto *part = dyn_cast_or_null<Expr>(child))
          parts.push_back(valueOf(part));
    return add({Opaque, parts});
  }

  uint32_t translateName(const ValueDecl &declaration, const Expr &use) {
    const auto *variable = dyn_cast<VarDecl>(&declaration);
    if (!variable)
      return folded(use).value_or(none);
    uint32_t address = add({Step::Kind::Variable, {}, index_.variableOf(*variable)});
    return variable->getType()->isReferenceType() ? load(address, variable->getType()) : address;
  }

  uint32_t translateCast(const CastExpr &cast) {
    const Expr &source = *cast.getSubExpr();
    if (cast.getCastKind() == CK_LValueToRValue) {
      std::optional<uint32_t> value =
          source.getType().isConstQualified() ? folded(cast) : std::nullopt;
      return value ? *value : loadFrom(source);
    }
    if (cast.getCastKind() == CK_IntegralToBoolean)
      return add({Operator, {valueOf(&source), constant(0)}, 0, "!="});
    bool changesValue =
        cast.getType()->isRealFloatingType() != source.getType()->isRealFloatingType();
    return changesValue ? add({Opaque, {valueOf(&source)}}) : valueOf(&source);
  }

  /// `type` is that of the left operand.
  uint32_t combine(StringRef symbol, uint32_t left, uint32_t right, QualType type) {
    if (type->isPointerType() && (symbol == "+" || symbol == "-"))
      return moved(left, right,
                   bytesOf(type->getPointeeType(), context_) * (symbol == "+" ? 1 : -1));
    return add({type->isRealFloatingType() ? Opaque : Operator, {left, right}, 0, symbol.str()});
  }

  uint32_t translateUnary(const UnaryOperator &unary) {
    const Expr &operand = *unary.getSubExpr();
    if (unary.isIncrementDecrementOp()) {
      uint32_t old = loadFrom(operand);
      uint32_t address = storeTo(
          operand, combine(unary.isIncrementOp() ? "+" : "-", old, constant(1), operand.getType()));
      return unary.isPostfix() ? old : address;
    }
    switch (unary.getOpcode()) {
    case UO_Minus:
      return combine("-", constant(0), valueOf(&operand), operand.getType());
    case UO_Not:
      return combine("-", constant(-1), valueOf(&operand), operand.getType());
    case UO_LNot:
      return combine("==", valueOf(&operand), constant(0), context_.BoolTy);
    default:
      return valueOf(&operand);
    }
  }

  uint32_t translateBinary(const BinaryOperator &binary) {
    const Expr *left = binary.getLHS();
    const Expr *right = binary.getRHS();
    if (binary.isCommaOp())
      return valueOf(right);
    if (binary.getOpcode() == BO_Assign)
      return storeTo(*left, valueOf(right));
    if (binary.isCompoundAssignmentOp())
      return storeTo(*left, combine(binary.getOpcodeStr().drop_back(), loadFrom(*left),
                                    valueOf(right), left->getType()));
    if (binary.isAdditiveOp() && right->getType()->isPointerType()) {
      if (left->getType()->isPointerType())
        return add({Opaque, {valueOf(left), valueOf(right)}});
      std::swap(left, right);
    }
    return combine(binary.getOpcodeStr(), valueOf(left), valueOf(right), left->getType());
  }

  uint32_t translateConstruction(const CXXConstructExpr &construct) {
    const CXXConstructorDecl *constructor = construct.getConstructor();
    if (constructor->isCopyOrMoveConstructor() && constructor->isTrivial())
      return loadFrom(*construct.getArg(0));
    Operands operands;
    uint32_t function = index_.functionOf(constructor);
    for (const Expr *argument : construct.arguments())
      operands.push_back(function == none && isOnlyRead(*argument) ? loadFrom(*argument)
                                                                   : valueOf(argument));
    if (function == none)
      return add({Opaque, operands});
    uint32_t object = *operands.insert(operands.begin(), temporary(construct.getType()));
    add({Call, operands, function});
    return load(object, construct.getType());
  }

  static bool isOnlyRead(const Expr &argument) {
    return argument.isGLValue() && argument.getType().isConstQualified();
  }

  uint32_t translateCall(const CallExpr &call) {
    const auto *method = dyn_cast_or_null<CXXMethodDecl>(call.getDirectCallee());
    const auto *member = dyn_cast<CXXMemberCallExpr>(&call);
    SmallVector<const Expr *> arguments(call.arguments());
    if (member && member->getImplicitObjectArgument())
      arguments.insert(arguments.begin(), member->getImplicitObjectArgument());
    if (method && method->isTrivial() && method->getOverloadedOperator() == OO_Equal)
      return storeTo(*arguments.front(), loadFrom(*arguments.back()));

    uint32_t function = index_.functionOf(call.getDirectCallee());
    Step step =
        function == none ? Step{Library, {}, 0, libraryName(call)} : Step{Call, {}, function};
    // Passing the value says that a library leaves the variable alone.
    bool needsAddresses = function != none || rules_.plays(step.name, Role::Poll) ||
                          rules_.plays(step.name, Role::Atomic) ||
                          rules_.plays(step.name, Role::Write);
    for (const Expr *argument : arguments)
      step.operands.push_back(!needsAddresses && isOnlyRead(*argument) ? loadFrom(*argument)
                                                                       : valueOf(argument));
    if (method && !arguments.empty() && rules_.plays(step.name, Role::AtomicReference))
      step.operands.front() = loadFrom(*arguments.front());
    step.place = locator_.seen(call.getExprLoc());
    uint32_t result = add(std::move(step));
    if (function != none || !call.isGLValue() || arguments.empty() ||
        !isOnlyRead(*arguments.front()))
      return result;
    // As with `std::min`, the result refers to an argument that is now a value.
    uint32_t address = temporary(call.getType());
    store(address, result, call.getType());
    return address;
  }

  /// Each instruction is a step, on the operands that it reads.
  void translateAssembly(const GCCAsmStmt &assembly) {
    std::vector<std::string> names;
    std::vector<uint32_t> arguments;
    for (unsigned index = 0; index < assembly.getNumOutputs(); ++index) {
      names.emplace_back(assembly.getOutputName(index));
      arguments.push_back(assembly.isOutputPlusConstraint(index)
                              ? loadFrom(*assembly.getOutputExpr(index))
                              : add({Opaque}));
    }
    for (unsigned index = 0; index < assembly.getNumInputs(); ++index) {
      names.emplace_back(assembly.getInputName(index));
      arguments.push_back(valueOf(assembly.getInputExpr(index)));
    }
    std::optional<Span> place = locator_.seen(assembly.getAsmLoc());
    auto statements = llvm::expectedToOptional(ptx::parse(assembly.getAsmString(), names));
    // Text that is no PTX, or a bare "memory" clobber, still keeps accesses in their order.
    if (!statements || statements->empty())
      std::ranges::fill(arguments, add({.kind = Library,
                                        .operands = Operands(arguments.begin(), arguments.end()),
                                        .name = "asm",
                                        .isVolatile = true}));

    llvm::StringMap<uint32_t> registers;
    auto read = [&](this auto &again, const ptx::Operand &operand) -> uint32_t {
      using Kind = ptx::Operand::Kind;
      if (operand.kind == Kind::Argument)
        return arguments[operand.number];
      if (operand.kind == Kind::Integer)
        return constant(int64_t(operand.number));
      if (operand.kind == Kind::Name)
        return registers.contains(operand.name) ? registers[operand.name]
                                                : add({Library, {}, 0, operand.name});
      Operands parts(
          llvm::map_range(operand.parts, [&](const ptx::Operand &part) { return again(part); }));
      return parts.size() == 1 ? parts.front()
                               : add({operand.kind == Kind::Address ? Offset : Opaque, parts});
    };
    for (const ptx::Statement &statement : statements.value_or(std::vector<ptx::Statement>())) {
      if (statement.kind != ptx::Statement::Kind::Instruction)
        continue;
      ArrayRef<ptx::Operand> operands = statement.operands;
      bool hasResult = operands.size() > 1 && operands.front().kind != ptx::Operand::Kind::Address;
      Step step = {.kind = Library,
                   .name = statement.opcode,
                   .isVolatile = assembly.getNumClobbers() != 0,
                   .place = place};
      for (const ptx::Operand &operand : operands.drop_front(hasResult))
        step.operands.push_back(read(operand));
      uint32_t result = add(std::move(step));
      if (hasResult)
        for (const ptx::Operand &to : operands.front().parts.empty()
                                          ? operands.take_front()
                                          : ArrayRef(operands.front().parts))
          (to.kind == ptx::Operand::Kind::Argument ? arguments[to.number] : registers[to.name]) =
              result;
    }
    for (unsigned index = 0; index < assembly.getNumOutputs(); ++index)
      storeTo(*assembly.getOutputExpr(index), arguments[index]);
  }

  const FunctionDecl &function_;
  ASTContext &context_;
  ProgramIndex &index_;
  const RuleSet &rules_;
  Locator &locator_;
  llvm::DenseSet<const Stmt *> hidden_;
  llvm::DenseMap<const Stmt *, uint32_t> values_;
  uint32_t block_ = 0;
  Graph graph_;
};

} // namespace

std::string libraryName(const CallExpr &call) {
  const FunctionDecl *callee = call.getDirectCallee();
  if (!callee)
    return "";
  const Expr *object = call.getNumArgs() != 0 ? call.getArg(0) : nullptr;
  if (const auto *member = dyn_cast<MemberExpr>(call.getCallee()->IgnoreParenImpCasts()))
    object = member->getBase();
  // The function may be a base class's, which only some SDKs have.
  const CXXRecordDecl *record = nullptr;
  if (QualType type = object ? object->IgnoreParenImpCasts()->getType() : QualType();
      !type.isNull())
    record = type->isPointerType() && isa<CXXMethodDecl>(callee) ? type->getPointeeCXXRecordDecl()
                                                                 : type->getAsCXXRecordDecl();
  bool isGlobalFunction =
      !isa<CXXMethodDecl>(callee) && (isGlobal(*callee) || callee->isInStdNamespace());
  if (!record || isGlobalFunction)
    return callee->getNameAsString();
  std::string name = record->getNameAsString();
  if (const auto *instance = dyn_cast<ClassTemplateSpecializationDecl>(record);
      instance && instance->getTemplateArgs()[0].getKind() == TemplateArgument::Integral)
    name += std::format("<{}>", instance->getTemplateArgs()[0].getAsIntegral().getExtValue());
  return name + "::" + callee->getNameAsString();
}

Graph readGraph(const FunctionDecl &function, ProgramIndex &index, const RuleSet &rules,
                Locator &locator) {
  return GraphReader(function, index, rules, locator).read();
}

} // namespace intrinsify
