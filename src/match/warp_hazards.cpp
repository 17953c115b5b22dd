#include "match/warp_hazards.h"

#include "match/shared_variables.h"
#include "match/statement_walk.h"
#include "match/user_code.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/DenseSet.h"

using namespace clang;

namespace intrinsify {
namespace {

constexpr StringRef spinLoop = "a loop that waits for another thread";
constexpr StringRef fragmentPosition = "a position in a fragment";
constexpr StringRef deviceLaunch = "a launch from device code";
constexpr StringRef splitWait = "a wait apart from its arrival";
constexpr StringRef wideBarrier = "a barrier wider than a block";
constexpr StringRef partialPipeline = "a pipeline of a part of a block";

StringRef nameIn(const Stmt &statement) {
  const ValueDecl *named = nullptr;
  if (const auto *reference = dyn_cast<DeclRefExpr>(&statement))
    named = reference->getDecl();
  else if (const auto *member = dyn_cast<MemberExpr>(&statement))
    named = member->getMemberDecl();
  return named && named->getIdentifier() ? named->getName() : "";
}

const ValueDecl *variableIn(const Stmt *statement) {
  const auto *expression = dyn_cast_or_null<Expr>(statement);
  const auto *reference =
      expression ? dyn_cast<DeclRefExpr>(expression->IgnoreParenImpCasts()) : nullptr;
  return reference ? reference->getDecl() : nullptr;
}

/// A loop that does nothing but test a lock, or shared memory that another thread must write.
bool spins(const Stmt *condition, const Stmt *body) {
  bool polls = findStatement(condition, [](const Stmt &each) {
    const auto *expression = dyn_cast<Expr>(&each);
    return nameIn(each).starts_with("atomic") ||
           (expression && expression->getType().isVolatileQualified());
  });
  return polls &&
         findStatement(condition,
                       [](const Stmt &each) {
                         const ValueDecl *variable = variableIn(&each);
                         return (variable && isShared(*variable)) || nameIn(each) == "atomicCAS" ||
                                nameIn(each) == "atomicExch";
                       }) &&
         !findStatement(body, [](const Stmt &each) {
           const auto *binary = dyn_cast<BinaryOperator>(&each);
           const auto *unary = dyn_cast<UnaryOperator>(&each);
           return (binary && binary->isAssignmentOp()) ||
                  (unary && unary->isIncrementDecrementOp()) ||
                  nameIn(each).starts_with("__syncthreads");
         });
}

/// The fragment whose elements `statement` names, as in `fragment.x`.
const ClassTemplateSpecializationDecl *elementsIn(const Stmt &statement) {
  const auto *member = dyn_cast<MemberExpr>(&statement);
  return member && nameIn(statement) == "x"
             ? asFragment(member->getBase()->IgnoreParenImpCasts()->getType())
             : nullptr;
}

/// How many elements a lane holds of an accumulator, on every target. 0 for another fragment.
int64_t accumulatorSize(const ClassTemplateSpecializationDecl &fragment) {
  const TemplateArgumentList &arguments = fragment.getTemplateArgs();
  const TagDecl *use = arguments[0].getAsType()->getAsTagDecl();
  return use && use->getName() == "accumulator"
             ? arguments[1].getAsIntegral().getExtValue() *
                   arguments[2].getAsIntegral().getExtValue() / 32
             : 0;
}

/// The `fragment.x` in a loop that treats all elements alike: it runs over them all, and its
/// counter does nothing but pick one from fragments of one layout.
SmallVector<const Stmt *> elementwiseUses(const ForStmt &loop, const ASTContext &context) {
  const auto *test = dyn_cast_or_null<BinaryOperator>(loop.getCond());
  const auto *counter = dyn_cast_or_null<VarDecl>(test ? variableIn(test->getLHS()) : nullptr);
  const auto *step = dyn_cast_or_null<UnaryOperator>(loop.getInc());
  auto valueOf = [&](const Expr *expression) -> std::optional<int64_t> {
    // `all[i].num_elements` is no constant expression, but it folds.
    Expr::EvalResult value;
    if (!expression || expression->isValueDependent() ||
        !expression->EvaluateAsInt(value, context, Expr::SE_AllowSideEffects))
      return std::nullopt;
    return value.Val.getInt().tryExtValue();
  };
  if (!counter || !step || !step->isIncrementOp() ||
      !llvm::is_contained({BO_LT, BO_NE}, test->getOpcode()))
    return {};

  SmallVector<const Stmt *> uses;
  size_t mentions = 0;
  forEachStatement(loop.getBody(), [&](const Stmt &each) {
    mentions += isa<DeclRefExpr>(each) && variableIn(&each) == counter;
    if (const auto *subscript = dyn_cast<ArraySubscriptExpr>(&each);
        subscript && variableIn(subscript->getIdx()) == counter &&
        elementsIn(*subscript->getBase()->IgnoreParenImpCasts()))
      uses.push_back(subscript->getBase()->IgnoreParenImpCasts());
  });
  if (uses.empty() || uses.size() != mentions || valueOf(counter->getInit()) != 0)
    return {};
  bool asksFragment = llvm::is_contained({"num_elements", "num_storage_elements"},
                                         nameIn(*test->getRHS()->IgnoreParenCasts()));
  const ClassTemplateSpecializationDecl *first = elementsIn(*uses.front());
  bool isWhole = llvm::all_of(uses, [&](const Stmt *use) {
    const ClassTemplateSpecializationDecl *fragment = elementsIn(*use);
    int64_t size = accumulatorSize(*fragment);
    return size == 0
               ? asksFragment && fragment == first
               : size == valueOf(test->getRHS()) && size == accumulatorSize(*first) &&
                     fragment->getTemplateArgs()[1].structurallyEquals(first->getTemplateArgs()[1]);
  });
  return isWhole ? uses : SmallVector<const Stmt *>();
}

/// Null unless `type` is an instance of libcu++'s template `name`.
const ClassTemplateSpecializationDecl *asInstanceOf(StringRef name, QualType type) {
  const auto *record = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
      type.isNull() ? nullptr : type->getAsRecordDecl());
  return record && record->getName() == name && namespaceOf(*record) == "cuda" ? record : nullptr;
}

/// The uses of barriers and pipelines other than those in which a whole block meets.
StringRef unportableWait(const CallExpr &call) {
  constexpr int blockScope = 2;
  const FunctionDecl *callee = call.getDirectCallee();
  StringRef name = callee && callee->getIdentifier() ? callee->getName() : "";
  if (const auto *member = dyn_cast<CXXMemberCallExpr>(&call)) {
    const Expr *object = member->getImplicitObjectArgument();
    if (!object)
      return "";
    // The method may be a base class's.
    QualType type = object->IgnoreParenImpCasts()->getType();
    type = type->isPointerType() ? type->getPointeeType() : type;
    if (const auto *barrier = asInstanceOf("barrier", type))
      return name != "arrive_and_wait"                                    ? splitWait
             : barrier->getTemplateArgs()[0].getAsIntegral() < blockScope ? wideBarrier
                                                                          : "";
    return name == "quit" && asInstanceOf("pipeline", type) ? partialPipeline : "";
  }
  if (name != "make_pipeline" || call.getNumArgs() == 0 ||
      !asInstanceOf("pipeline", call.getType()))
    return "";
  const RecordDecl *group = call.getArg(0)->getType()->getAsRecordDecl();
  return call.getNumArgs() == 2 && group && group->getName() == "thread_block" ? ""
                                                                               : partialPipeline;
}

} // namespace

const ClassTemplateSpecializationDecl *asFragment(QualType type) {
  const auto *record = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
      type.isNull() ? nullptr : type->getPointeeOrArrayElementType()->getAsRecordDecl());
  const auto *space = record ? dyn_cast<NamespaceDecl>(record->getDeclContext()) : nullptr;
  return space && space->getName() == "wmma" && record->getName() == "fragment" &&
                 !record->isDependentContext() && record->getTemplateArgs().size() > 4
             ? record
             : nullptr;
}

std::vector<Hazard> findWarpHazards(const FunctionDecl &function) {
  std::vector<Hazard> hazards;
  llvm::DenseSet<const Stmt *> elementwise;
  // A template's loops show their bounds only in its instantiations.
  if (function.isDependentContext())
    return hazards;
  forEachStatement(function.getBody(), [&](const Stmt &statement) {
    const auto *cast = dyn_cast<ExplicitCastExpr>(&statement);
    const auto *loop = dyn_cast<WhileStmt>(&statement);
    const auto *lateLoop = dyn_cast<DoStmt>(&statement);
    const auto *call = dyn_cast<CallExpr>(&statement);
    if (StringRef wait = call ? unportableWait(*call) : ""; !wait.empty())
      hazards.push_back({wait, call->getExprLoc()});
    else if (isa<CUDAKernelCallExpr>(statement) && sideOf(function) == Side::Device)
      hazards.push_back({deviceLaunch, statement.getBeginLoc()});
    else if (const auto *counting = dyn_cast<ForStmt>(&statement))
      elementwise.insert_range(elementwiseUses(*counting, function.getASTContext()));
    else if ((loop && spins(loop->getCond(), loop->getBody())) ||
             (lateLoop && spins(lateLoop->getCond(), lateLoop->getBody())))
      hazards.push_back({spinLoop, statement.getBeginLoc()});
    else if ((elementsIn(statement) && !elementwise.contains(&statement)) ||
             (cast && !cast->getType()->isVoidType() && asFragment(cast->getSubExpr()->getType()) &&
              asFragment(cast->getType()) != asFragment(cast->getSubExpr()->getType())))
      hazards.push_back({fragmentPosition, statement.getBeginLoc()});
  });
  return hazards;
}

} // namespace intrinsify
