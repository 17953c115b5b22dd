#include "extract/launch_reader.h"

#include "extract/statement_walk.h"
#include "extract/user_code.h"
#include "ir/integer_operators.h"

#include "clang/AST/DynamicRecursiveASTVisitor.h"

using namespace clang;

namespace intrinsify {
namespace {

/// Works out the integers of one function that are fixed, though they are no constant expressions.
class FixedValues {
public:
  explicit FixedValues(const FunctionDecl &function) : context_(function.getASTContext()) {
    walkStatements(function.getBody(), [&](const Stmt &statement) {
      if (const auto *test = dyn_cast<BinaryOperator>(&statement); test && test->isRelationalOp())
        comparisons_.push_back(test);
      if (const auto *cast = dyn_cast<ImplicitCastExpr>(&statement);
          cast &&
          (cast->getCastKind() == CK_LValueToRValue || cast->getType().isConstQualified())) {
        const Expr *read = cast->getSubExpr()->IgnoreParens();
        const auto *member = dyn_cast<MemberExpr>(read);
        if (isa<DeclRefExpr>(member ? member->getBase() : read))
          return false;
      }
      if (const auto *name = dyn_cast<DeclRefExpr>(&statement);
          name && !name->getType().isConstQualified())
        mayChange_.insert(name->getDecl());
      return true;
    });
  }

  std::optional<int64_t> integer(const Expr &written) const {
    const Expr &expression = definitionOf(written);
    Expr::EvalResult result;
    if (expression.isValueDependent() || !expression.getType()->isIntegralOrEnumerationType())
      return std::nullopt;
    if (expression.EvaluateAsInt(result, context_))
      return result.Val.getInt().tryExtValue();
    const auto *binary = dyn_cast<BinaryOperator>(&expression);
    auto [known, isNew] = integers_.try_emplace(&expression);
    if (!binary || !isNew)
      return known->second;
    std::optional<int64_t> left = integer(*binary->getLHS());
    std::optional<int64_t> right = left ? integer(*binary->getRHS()) : std::nullopt;
    return known->second =
               right ? foldOperator(binary->getOpcodeStr(), *left, *right) : std::nullopt;
  }

  /// Whether the function tests `number` against something that is not fixed.
  bool isCompared(int64_t number) const {
    return llvm::any_of(comparisons_, [&](const BinaryOperator *test) {
      std::optional<int64_t> left = integer(*test->getLHS());
      std::optional<int64_t> right = integer(*test->getRHS());
      return number != 0 && (left ? !right && left == number : right == number);
    });
  }

  std::optional<BlockShape> shape(const Expr &written) const {
    const auto *construct = dyn_cast<CXXConstructExpr>(&definitionOf(written));
    if (construct && construct->getConstructor()->isCopyOrMoveConstructor())
      return shape(*construct->getArg(0));
    if (!construct || construct->getNumArgs() != 3)
      return std::nullopt;
    constexpr int64_t mostThreads = 1024;
    SmallVector<uint32_t, 3> sizes;
    for (const Expr *argument : construct->arguments())
      if (std::optional<int64_t> size = integer(*argument);
          size && *size > 0 && *size <= mostThreads)
        sizes.push_back(*size);
    if (sizes.size() != 3 || int64_t(sizes[0]) * sizes[1] * sizes[2] > mostThreads)
      return std::nullopt;
    return BlockShape{sizes[0], sizes[1], sizes[2]};
  }

  /// Looks through conversions, and through variables that keep their first value.
  const Expr &definitionOf(const Expr &written) const {
    const Expr *expression = &written;
    for (int step = 0; step < 64; ++step) {
      expression = expression->IgnoreImplicit()->IgnoreParenCasts();
      const auto *variable = dyn_cast_or_null<VarDecl>(variableIn(expression));
      if (const auto *absent = dyn_cast<CXXDefaultArgExpr>(expression))
        expression = absent->getExpr();
      else if (variable && variable->getInit() && !isa<ParmVarDecl>(variable) &&
               !mayChange_.contains(variable) &&
               (variable->hasLocalStorage() || variable->getType().isConstQualified()))
        expression = variable->getInit();
      else
        break;
    }
    return *expression;
  }

private:
  const ASTContext &context_;
  llvm::DenseSet<const ValueDecl *> mayChange_;
  std::vector<const BinaryOperator *> comparisons_;
  mutable std::map<const Expr *, std::optional<int64_t>> integers_;
};

class LaunchReader : public DynamicRecursiveASTVisitor {
public:
  LaunchReader(const ProgramIndex &index, const RuleSet &rules, Locator &locator)
      : index_(index), rules_(rules), locator_(locator) {
    ShouldVisitTemplateInstantiations = true;
  }

  std::vector<Launch> launches;
  std::vector<Launch> uncheckedRequests;

private:
  bool VisitFunctionDecl(FunctionDecl *function) override {
    if (function->doesThisDeclarationHaveABody() && !function->isDependentContext() &&
        sideOf(*function) != Side::Device)
      read(*function);
    return true;
  }
  bool VisitLambdaExpr(LambdaExpr *lambda) override {
    return VisitFunctionDecl(lambda->getCallOperator());
  }

  void read(const FunctionDecl &function) {
    std::optional<FixedValues> lazy;
    auto values = [&]() -> const FixedValues & { return lazy ? *lazy : lazy.emplace(function); };
    llvm::DenseSet<const Stmt *> discarded;
    auto add = [&](const Expr &kernel, const Expr &place, Launch launch) {
      const Expr *name = &values().definitionOf(kernel);
      if (const auto *address = dyn_cast<UnaryOperator>(name))
        name = address->getSubExpr();
      launch.kernel = index_.functionOf(dyn_cast_or_null<FunctionDecl>(variableIn(name)));
      if (std::optional<Span> seen = locator_.seen(place.getBeginLoc())) {
        launch.place = *seen;
        // A program that compares the size with the device's has a way out.
        if (launch.sharedBytes && values().isCompared(*launch.sharedBytes))
          launch.sharedBytes.reset();
        (launch.isRequest && discarded.contains(&place) ? uncheckedRequests : launches)
            .push_back(launch);
      }
    };
    forEachStatement(function.getBody(), [&](const Stmt &statement) {
      if (const auto *list = dyn_cast<CompoundStmt>(&statement))
        discarded.insert_range(list->body());
      const auto *call = dyn_cast<CallExpr>(&statement);
      if (const auto *launch = dyn_cast<CUDAKernelCallExpr>(&statement)) {
        if (const CallExpr *config = launch->getConfig(); config && config->getNumArgs() > 2)
          add(*launch->getCallee(), *launch,
              {.shape = values().shape(*config->getArg(1)),
               .sharedBytes = values().integer(*config->getArg(2))});
      } else if (call && call->getNumArgs() == 3 &&
                 rules_.plays(nameIn(*call->getCallee()->IgnoreParenImpCasts()),
                              Role::KernelAttribute) &&
                 rules_.plays(nameIn(*call->getArg(1)->IgnoreParenCasts()),
                              Role::SharedMemoryAttribute)) {
        add(*call->getArg(0), *call,
            {.isRequest = true, .sharedBytes = values().integer(*call->getArg(2))});
      }
    });
  }

  const ProgramIndex &index_;
  const RuleSet &rules_;
  Locator &locator_;
};

} // namespace

std::vector<Launch> readLaunches(ASTContext &context, const ProgramIndex &index,
                                 const RuleSet &rules, Locator &locator) {
  LaunchReader reader(index, rules, locator);
  for (Decl *declaration : context.getTranslationUnitDecl()->noload_decls())
    if (isUserCode(*declaration))
      reader.TraverseDecl(declaration);
  // Programs often ask for more than they use, and then ignore a refusal. The launches tell better.
  llvm::DenseMap<int64_t, bool> hasKnownSizes;
  for (const Launch &launch : reader.launches)
    hasKnownSizes.try_emplace(launch.kernel, true).first->second &= launch.sharedBytes.has_value();
  llvm::copy_if(reader.uncheckedRequests, std::back_inserter(reader.launches),
                [&](const Launch &request) { return !hasKnownSizes.lookup(request.kernel); });
  return std::move(reader.launches);
}

} // namespace intrinsify
