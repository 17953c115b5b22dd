#include "checks/narrowing/check.h"

using namespace llvm;

namespace intrinsify {
namespace {

using Kind = Node::Kind;

class NarrowingFinder {
public:
  NarrowingFinder(const SiteContext &context, SitePrecision &result)
      : context_(context), rules_(*context.policy.rules), nodes_(context.site.nodes),
        typed_(typeSite(context.site, rules_, {context.overloads()})), fixed_(typed_),
        editor_(context, fixed_), isFixed_(nodes_.size()), result_(result) {}

  void run() {
    for (uint32_t index = 0; index < nodes_.size(); ++index)
      hasDouble_.push_back(hasDouble(index));
    result_.uses.resize(nodes_.size(), Use::Other);
    result_.uses.back() = context_.site.use;
    for (uint32_t index = nodes_.size(); index-- > 0;) {
      if (!isFixed_[index] && isNarrowed(index) && result_.uses[index] == Use::Double) {
        widen(index);
        report(nodes_[index], std::format("'{0}' computes in float between a double argument and a "
                                          "double result; '{1}' is more accurate",
                                          nodes_[index].name, doubleForm(index)->name));
      }
      if (nodes_[index].traits.narrowsToHalf && result_.uses[index] == Use::Double)
        result_.fixes.push_back(
            {.check = Check::Narrowing,
             .message = "'" + nodes_[index].name +
                        "' computes in 16 bits between a double argument and a double result",
             .place = &nodes_[index],
             .obstacle = "no rule names its double form"});
      for (uint32_t operand : passed(index))
        result_.uses[operand] = useOfOperands(index);
    }
    retypeOperands(nodes_.size() - 1);
    Typed destination = {.type = context_.site.use == Use::Double ? ValueType::Double
                                                                  : ValueType::Float,
                         .origin = context_.site.useOrigin};
    findShortLiterals(nodes_.size() - 1, destination);
    addHarmlessEdits();
    if (context_.site.servesFloatKernel)
      fix_.obstacle = "it would bring FP64 into a kernel whose data and results are float";
    if (fix_.place)
      result_.fixes.push_back(std::move(fix_));
  }

private:
  SmallVector<uint32_t, 4> passed(uint32_t index) const {
    return passedOperands(nodes_[index], typed_[index]);
  }

  const Rule *doubleForm(uint32_t index) const {
    return typed_[index].rule && nodes_[index].anchor
               ? inOtherPrecision(*typed_[index].rule, rules_)
               : nullptr;
  }

  /// Whether the name alone picks the function, as `expf` and `__expf` do.
  bool hasSuffix(uint32_t index) const { return rules_.lookup(nodes_[index].name).size() == 1; }

  /// Whether it holds a double that the user asked for, with no cast to float on the way.
  bool hasDouble(uint32_t index) const {
    const Node &node = nodes_[index];
    ValueType type = typed_[index].type;
    if (node.operands.empty())
      return !node.value && type == ValueType::Double;
    if (node.kind == Kind::Call && type != ValueType::Double &&
        (!doubleForm(index) || !hasSuffix(index) || type != ValueType::Float))
      return false;
    return any_of(passed(index), [&](uint32_t operand) { return hasDouble_[operand]; });
  }

  bool isNarrowed(uint32_t index) const {
    return nodes_[index].kind == Kind::Call && typed_[index].type == ValueType::Float &&
           hasDouble_[index];
  }

  Use useOfOperands(uint32_t index) const {
    Use use = result_.uses[index];
    if (nodes_[index].kind == Kind::Call && fixed_[index].type != ValueType::Double)
      return Use::Other;
    return use == Use::Double || use == Use::Unknown || use == Use::Exact ? use : Use::Other;
  }

  void report(const Node &place, std::string message) {
    if (!fix_.place) {
      fix_.place = &place;
      fix_.message = std::move(message);
    }
  }

  /// Gives the operators at and below a node the types that their fixed operands lead to.
  void retypeOperands(uint32_t index) {
    if (isFixed_[index] || nodes_[index].operands.empty())
      return;
    Typed updated{.type = typed_[index].type};
    for (uint32_t operand : passed(index)) {
      retypeOperands(operand);
      mergeOrigin(updated, fixed_[operand]);
      updated.holdsDouble |= fixed_[operand].holdsDouble;
      if (updated.type == ValueType::Float && fixed_[operand].type == ValueType::Double)
        updated.type = ValueType::Double;
    }
    if (nodes_[index].kind != Kind::Call)
      fixed_[index] = updated;
  }

  /// Edits one call, once the calls below it have been edited. It may stay a float call.
  NodeEdit editCall(uint32_t index, ValueType type) {
    Typed result{.type = type};
    for (uint32_t operand : passed(index)) {
      retypeOperands(operand);
      mergeOrigin(result, fixed_[operand]);
    }
    // In `fmaxf(d, t)`, the fixed double decides the type, and `t` is cast to it.
    if (result.binding != type &&
        any_of(passed(index), [&](uint32_t operand) { return fixed_[operand].holdsDouble; }))
      result = {.type = type};
    result.holdsDouble = type == ValueType::Double && !result.origin.generic;
    fixed_[index] = result;
    isFixed_[index] = true;

    const Rule &narrow = *typed_[index].rule;
    const Rule &becomes = type == ValueType::Double ? *doubleForm(index) : narrow;
    return result.origin.generic ? editor_.toGeneric(nodes_[index], result.origin, narrow, becomes,
                                                     /*restoresDigits=*/true)
                                 : editor_.toDouble(nodes_[index], becomes);
  }

  bool isRoundedElsewhere(uint32_t index) const {
    const Node &node = nodes_[index];
    if (node.kind == Kind::Sign)
      return isRoundedElsewhere(node.operands.front());
    return node.isConstant() && float(*node.value) != *node.value && node.floatCopies != 0;
  }

  void widen(uint32_t index) {
    if (nodes_[index].kind == Kind::Call && !isNarrowed(index))
      return;
    for (uint32_t operand : passed(index)) {
      widen(operand);
      // The call has been rounding this double, and would no longer.
      if (nodes_[index].kind == Kind::Call && isRoundedElsewhere(operand))
        fix_.obstacle = constantStandsElsewhere;
    }
    if (nodes_[index].kind == Kind::Call)
      fix_.parts.push_back(editCall(index, ValueType::Double));
  }

  /// `consumer` is the nearest node above that is no constant.
  void findShortLiterals(uint32_t index, const Typed &consumer) {
    const Node &node = nodes_[index];
    // The edit of a call has dealt with its own literals.
    for (uint32_t operand : passed(index))
      if (!isFixed_[index] || !nodes_[operand].isConstant())
        findShortLiterals(operand, node.isConstant() ? consumer : fixed_[index]);
    if (!node.traits.dropsDigits || !node.anchor)
      return;
    if (consumer.type == ValueType::Double && result_.uses[index] == Use::Double) {
      fix_.parts.push_back(
          editor_.widenLiteral(node, consumer.holdsDouble ? Origin() : consumer.origin));
      report(node, "the suffix of '" + context_.sources.text(node.anchor->span).str() +
                       "' throws digits away, though the result is a double");
    } else if (consumer.type == ValueType::Float && consumer.origin.generic) {
      result_.harmless.push_back(editor_.widenLiteral(node, consumer.origin));
    }
  }

  /// A float call on a generic type that is float here may be spelled generically.
  void addHarmlessEdits() {
    for (uint32_t index = 0; index < nodes_.size(); ++index) {
      if (isFixed_[index] || typed_[index].type != ValueType::Float || !doubleForm(index))
        continue;
      Typed arguments;
      for (uint32_t operand : passed(index)) {
        retypeOperands(operand);
        mergeOrigin(arguments, fixed_[operand]);
      }
      if (arguments.origin.generic && arguments.binding == ValueType::Float)
        result_.harmless.push_back(editCall(index, ValueType::Float));
    }
  }

  const SiteContext &context_;
  const RuleSet &rules_;
  const std::vector<Node> &nodes_;
  const std::vector<Typed> typed_;
  std::vector<Typed> fixed_; ///< The types once the edits made so far are applied.
  PrecisionEditor editor_;
  std::vector<bool> isFixed_;
  std::vector<bool> hasDouble_;
  PrecisionFix fix_{.check = Check::Narrowing, .fixClass = FixClass::Bounded};
  SitePrecision &result_;
};

} // namespace

void findNarrowing(const SiteContext &context, SitePrecision &result) {
  NarrowingFinder(context, result).run();
}

} // namespace intrinsify
