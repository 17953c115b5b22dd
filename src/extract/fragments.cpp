#include "extract/fragments.h"

#include "extract/statement_walk.h"
#include "extract/user_code.h"

#include "llvm/ADT/DenseSet.h"

using namespace clang;

namespace intrinsify {
namespace {

/// The fragment whose elements `statement` names, as in `fragment.x`.
std::optional<Fragment> elementsIn(const Stmt &statement, const RuleSet &rules) {
  const auto *member = dyn_cast<MemberExpr>(&statement);
  return member && rules.plays(nameIn(statement), Role::FragmentElements)
             ? asFragment(member->getBase()->IgnoreParenImpCasts()->getType(), rules)
             : std::nullopt;
}

/// The `fragment.x` in a loop that treats all elements alike: it runs over them all, and its
/// counter does nothing but pick one from fragments of one layout.
SmallVector<const Stmt *> elementwiseUses(const ForStmt &loop, const ASTContext &context,
                                          const RuleSet &rules) {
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
        elementsIn(*subscript->getBase()->IgnoreParenImpCasts(), rules))
      uses.push_back(subscript->getBase()->IgnoreParenImpCasts());
  });
  if (uses.empty() || uses.size() != mentions || valueOf(counter->getInit()) != 0)
    return {};
  bool asksFragment = rules.plays(nameIn(*test->getRHS()->IgnoreParenCasts()), Role::FragmentSize);
  Fragment first = *elementsIn(*uses.front(), rules);
  bool isWhole = llvm::all_of(uses, [&](const Stmt *use) {
    Fragment fragment = *elementsIn(*use, rules);
    int64_t size = fragment.accumulatorSize;
    return size == 0 ? asksFragment && fragment == first
                     : size == valueOf(test->getRHS()) && size == first.accumulatorSize &&
                           fragment.rows == first.rows;
  });
  return isWhole ? uses : SmallVector<const Stmt *>();
}

/// Whether a call such as `memcpy` moves bytes between a fragment and something else.
bool mixesBytes(const CallExpr &call, const RuleSet &rules) {
  SmallVector<std::optional<Fragment>> sides;
  for (const Expr *argument : call.arguments())
    if (argument->getType()->isVoidPointerType())
      sides.push_back(asFragment(argument->IgnoreParenImpCasts()->getType(), rules));
  return !llvm::all_equal(sides);
}

bool overlaysFragment(const Stmt &statement, const RuleSet &rules) {
  const auto *member = dyn_cast<MemberExpr>(&statement);
  const auto *field = member ? dyn_cast<FieldDecl>(member->getMemberDecl()) : nullptr;
  auto isFragment = [&](const FieldDecl *each) {
    return asFragment(each->getType(), rules).has_value();
  };
  return field && field->getParent()->isUnion() && !isFragment(field) &&
         llvm::any_of(field->getParent()->fields(), isFragment);
}

} // namespace

const ClassTemplateSpecializationDecl *asInstanceOf(Role role, QualType type,
                                                    const RuleSet &rules) {
  const auto *record = dyn_cast_or_null<ClassTemplateSpecializationDecl>(
      type.isNull() ? nullptr : type->getAsRecordDecl());
  return record && rules.plays(namespaceOf(*record) + "::" + record->getName().str(), role)
             ? record
             : nullptr;
}

std::optional<Fragment> asFragment(QualType type, const RuleSet &rules) {
  enum Parameter : uint8_t { UseOf, Rows, Columns, Depth, Element };
  const auto *record =
      type.isNull()
          ? nullptr
          : asInstanceOf(Role::Fragment, {type->getPointeeOrArrayElementType(), 0}, rules);
  if (!record || record->isDependentContext())
    return std::nullopt;
  ArrayRef<TemplateArgument> arguments = record->getTemplateArgs().asArray();
  // A program may have a class of its own by this name.
  if (arguments.size() <= Element || arguments[UseOf].getKind() != TemplateArgument::Type ||
      arguments[Rows].getKind() != TemplateArgument::Integral ||
      arguments[Columns].getKind() != TemplateArgument::Integral ||
      arguments[Element].getKind() != TemplateArgument::Type)
    return std::nullopt;
  const TagDecl *use = arguments[UseOf].getAsType()->getAsTagDecl();
  int64_t rows = arguments[Rows].getAsIntegral().getExtValue();
  return Fragment{record, arguments[Element].getAsType(), rows,
                  use && rules.plays(use->getName(), Role::Accumulator)
                      ? rows * arguments[Columns].getAsIntegral().getExtValue() / lanesInWarp
                      : 0};
}

bool isFragmentElement(const Expr &access, const RuleSet &rules) {
  const auto *subscript = dyn_cast<ArraySubscriptExpr>(access.IgnoreParenImpCasts());
  return subscript && elementsIn(*subscript->getBase()->IgnoreParenImpCasts(), rules);
}

std::vector<SourceLocation> findFragmentPositions(const Stmt *body, const ASTContext &context,
                                                  const RuleSet &rules) {
  std::vector<SourceLocation> places;
  llvm::DenseSet<const Stmt *> elementwise;
  llvm::DenseSet<const Stmt *> arguments;
  auto reinterprets = [&](const CastExpr &cast) {
    // What a call does with an untyped address shows in its other arguments.
    if (isa<ImplicitCastExpr>(cast) &&
        (cast.getCastKind() != CK_BitCast || arguments.contains(&cast)))
      return false;
    std::optional<Fragment> source = asFragment(cast.getSubExpr()->getType(), rules);
    return source && !cast.getType()->isVoidType() && asFragment(cast.getType(), rules) != source;
  };
  forEachStatement(body, [&](const Stmt &statement) {
    const auto *cast = dyn_cast<CastExpr>(&statement);
    const auto *call = dyn_cast<CallExpr>(&statement);
    if (call)
      arguments.insert(call->arg_begin(), call->arg_end());
    if (const auto *loop = dyn_cast<ForStmt>(&statement))
      elementwise.insert_range(elementwiseUses(*loop, context, rules));
    else if ((call && mixesBytes(*call, rules)) || overlaysFragment(statement, rules) ||
             (cast ? reinterprets(*cast)
                   : elementsIn(statement, rules) && !elementwise.contains(&statement)))
      places.push_back(statement.getBeginLoc());
  });
  return places;
}

} // namespace intrinsify
