#include "rewrite/precision.h"

#include "rewrite/accuracy.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"

#include <cmath>

using namespace llvm;

namespace intrinsify {
namespace {

using Grade = Accuracy::Grade;
using Kind = Node::Kind;

/// What a node's value is made of, whatever type it is computed in.
struct Data {
  bool fitsFloatCode = false; ///< Only floats, integers and a call's own constants.
  bool hasFloat = false;
  bool hasDouble = false; ///< A double that the user asked for, with no cast to float on the way.
  bool varies = false;
  const Rule *twin = nullptr;
};

class FaultFinder {
public:
  explicit FaultFinder(const SiteContext &context)
      : context_(context), nodes_(context.site.nodes),
        typed_(typeSite(context.site, *context.policy.rules, {context.overloads()})),
        fixed_(typed_), editor_(context, fixed_), isFixed_(nodes_.size()) {}

  SitePrecision run() {
    for (uint32_t index = 0; index < nodes_.size(); ++index)
      data_.push_back(dataOf(index));
    result_.uses.resize(nodes_.size(), Use::Other);
    result_.uses.back() = context_.site.use;
    for (uint32_t index = nodes_.size(); index-- > 0;) {
      if (!isFixed_[index] && isPromoted(index))
        fixPromotion(index);
      else if (!isFixed_[index] && isNarrowed(index) && result_.uses[index] == Use::Double)
        fixNarrowing(index);
      for (uint32_t operand : passedOperands(index))
        result_.uses[operand] = useOfOperands(index);
    }
    addHarmlessEdits();
    return std::move(result_);
  }

private:
  /// The operands whose precision reaches the node's result.
  SmallVector<uint32_t, 4> passedOperands(uint32_t index) const {
    const Node &node = nodes_[index];
    if (node.kind != Kind::Call)
      return {node.operands.begin(), node.operands.end()};
    return typed_[index].rule ? realOperands(node, *typed_[index].rule)
                              : SmallVector<uint32_t, 4>();
  }

  /// Whether the name alone picks the function, as `expf` and `__expf` do.
  bool hasSuffix(uint32_t index) const {
    return context_.policy.rules->lookup(nodes_[index].callee.name).size() == 1;
  }

  Data dataOf(uint32_t index) const {
    const Node &node = nodes_[index];
    const Typed &typed = typed_[index];
    bool isNarrow = typed.type == ValueType::Float || typed.type == ValueType::Integer;
    Data data{.fitsFloatCode = isNarrow || node.kind == Kind::Constant,
              .hasFloat = typed.type == ValueType::Float};
    if (node.operands.empty()) {
      data.varies = !node.isKnown;
      data.hasDouble = data.varies && typed.type == ValueType::Double;
      return data;
    }

    data.twin = typed.rule ? twinOf(*typed.rule, *context_.policy.rules) : nullptr;
    bool operandsFit = node.kind != Kind::Call || data.twin;
    for (uint32_t operand : passedOperands(index)) {
      // A double constant in arithmetic is a fault of the expression, not of a call.
      operandsFit &= data_[operand].fitsFloatCode &&
                     (node.kind == Kind::Call || nodes_[operand].kind != Kind::Constant ||
                      typed_[operand].type != ValueType::Double);
      data.hasFloat |= data_[operand].hasFloat;
      data.hasDouble |= data_[operand].hasDouble;
    }
    data.varies = any_of(node.operands, [&](uint32_t operand) { return data_[operand].varies; });
    data.fitsFloatCode |=
        typed.type == ValueType::Double && operandsFit && data.hasFloat && data.varies;
    if (node.kind == Kind::Call && typed.type != ValueType::Double)
      data.hasDouble &= data.twin && hasSuffix(index) && typed.type == ValueType::Float;
    return data;
  }

  bool isPromoted(uint32_t index) const {
    return nodes_[index].kind == Kind::Call && typed_[index].type == ValueType::Double &&
           data_[index].fitsFloatCode;
  }

  bool isNarrowed(uint32_t index) const {
    return nodes_[index].kind == Kind::Call && typed_[index].type == ValueType::Float &&
           data_[index].hasDouble;
  }

  Use useOfOperands(uint32_t index) const {
    Use use = result_.uses[index];
    Kind kind = nodes_[index].kind;
    if (kind == Kind::Call) {
      if (fixed_[index].type == ValueType::Double)
        return use == Use::Double || use == Use::Unknown ? use : Use::Other;
      return hasSuffix(index) && !isFixed_[index] && typed_[index].type == ValueType::Float &&
                     !data_[index].hasDouble
                 ? Use::Float
                 : Use::Other;
    }
    if (use == Use::Double || use == Use::Unknown || (use == Use::Float && kind == Kind::Selection))
      return use;
    bool endsInFloat = use == Use::Float || use == Use::FloatOperand;
    return endsInFloat && !data_[index].hasDouble ? Use::FloatOperand : Use::Other;
  }

  /// How the node would fare in float. Its promoted calls are added to `calls`, innermost first.
  Accuracy narrow(uint32_t index, std::vector<uint32_t> &calls, std::string &obstacle) const {
    const Node &node = nodes_[index];
    if (typed_[index].type == ValueType::Float)
      return {};
    if (node.operands.empty() || typed_[index].type == ValueType::Integer) {
      if (!node.fitsFloat && node.kind == Kind::Constant && !std::isnormal(float(node.value)))
        obstacle = "a constant is outside float's range";
      return accuracyOfConversion(node);
    }
    Accuracy worst;
    for (uint32_t operand : passedOperands(index))
      worst = std::max(worst, narrow(operand, calls, obstacle));
    if (node.kind != Kind::Call)
      return node.kind == Kind::Selection ? worst : Accuracy{Grade::Unknown};
    calls.push_back(index);
    return accuracyOfCall(*data_[index].twin, worst, context_.policy.target.family,
                          context_.unit.fastMath);
  }

  /// Gives the operators below a fixed call the types that their fixed operands lead to.
  void retypeOperands(uint32_t index) {
    for (uint32_t operand : passedOperands(index)) {
      if (nodes_[operand].kind == Kind::Call || nodes_[operand].operands.empty())
        continue;
      retypeOperands(operand);
      Typed updated{.type = typed_[operand].type};
      bool hasDouble = false;
      for (uint32_t inner : nodes_[operand].operands) {
        mergeOrigin(updated, fixed_[inner]);
        updated.holdsDouble |= fixed_[inner].holdsDouble;
        hasDouble |= fixed_[inner].type == ValueType::Double;
      }
      if (updated.type == ValueType::Float || updated.type == ValueType::Double)
        updated.type = hasDouble ? ValueType::Double : ValueType::Float;
      fixed_[operand] = updated;
    }
  }

  /// Edits one call, once the calls below it have been edited.
  CallEdit editCall(uint32_t index, ValueType type) {
    retypeOperands(index);
    Typed result{.type = type};
    for (uint32_t operand : passedOperands(index))
      mergeOrigin(result, fixed_[operand]);
    result.holdsDouble = type == ValueType::Double && !result.origin.generic;
    bool changesType = type != typed_[index].type;
    const Rule &becomes = changesType ? *data_[index].twin : *typed_[index].rule;
    const Rule &other = changesType ? *typed_[index].rule : *data_[index].twin;
    fixed_[index] = result;
    isFixed_[index] = true;

    const Node &call = nodes_[index];
    // In `fmaxf(d, t)`, the fixed double decides the type, and `t` is cast to it.
    if (type == ValueType::Double && changesType && result.origin.generic &&
        result.binding != type && any_of(passedOperands(index), [&](uint32_t operand) {
          return fixed_[operand].holdsDouble;
        })) {
      fixed_[index] = {.type = type, .holdsDouble = true};
      return editor_.toDouble(call, becomes);
    }
    if (result.origin.generic)
      return editor_.toGeneric(call, result.origin, type == ValueType::Float ? becomes : other,
                               becomes);
    return type == ValueType::Float ? editor_.toFloat(call, becomes)
                                    : editor_.toDouble(call, becomes);
  }

  void fixPromotion(uint32_t root) {
    PrecisionFix fix{.check = Check::DoublePromotion};
    std::vector<uint32_t> calls;
    Accuracy accuracy = narrow(root, calls, fix.obstacle);
    Use use = result_.uses[root];
    std::optional<FixClass> fixClass = classify(accuracy, use, context_.policy.maxUlp);
    if (!fixClass)
      return;
    fix.fixClass = *fixClass;

    bool mayBeDouble = typed_[root].origin.generic ||
                       (context_.site.useIsGeneric && accuracy.grade != Grade::Same) ||
                       (use == Use::FloatOperand && typed_.back().origin.generic);
    for (uint32_t call : calls) {
      fix.calls.push_back(editCall(call, ValueType::Float));
      if (mayBeDouble && !fix.calls.back().becomes.generic)
        fix.obstacle = "its result may be double in another build or instantiation";
    }

    std::string effect =
        *fixClass == FixClass::Exact ? "gives the same result"
        : use == Use::Float && accuracy.grade == Grade::Bounded
            ? formatv("differs by at most {0} ulp", format("%g", accuracy.ulp)).str()
            : "has no proven bound";
    fix.message = formatv("'{0}' computes in double {1}; float {2}", nodes_[root].callee.name,
                          cause(root), effect);
    result_.fixes.push_back(std::move(fix));
  }

  std::string cause(uint32_t call) const {
    for (uint32_t operand : passedOperands(call)) {
      if (typed_[operand].type == ValueType::Integer)
        return "because an argument is an integer";
      if (typed_[operand].type == ValueType::Double)
        return nodes_[operand].kind == Kind::Constant ? "because of a double constant"
                                                      : "because an argument does";
    }
    return context_.unit.dialect == Dialect::Hip ? "because HIP has no float overload"
                                                 : "because CUDA has no float overload";
  }

  void widen(uint32_t index, PrecisionFix &fix) {
    if (nodes_[index].kind == Kind::Call && !isNarrowed(index))
      return;
    for (uint32_t operand : passedOperands(index))
      widen(operand, fix);
    if (nodes_[index].kind == Kind::Call)
      fix.calls.push_back(editCall(index, ValueType::Double));
  }

  void fixNarrowing(uint32_t root) {
    PrecisionFix fix{.check = Check::Narrowing, .fixClass = FixClass::Bounded};
    widen(root, fix);
    fix.message = formatv("'{0}' computes in float between a double argument and a double result; "
                          "'{1}' is more accurate",
                          nodes_[root].callee.name, data_[root].twin->name);
    result_.fixes.push_back(std::move(fix));
  }

  /// A generic call that already computes in its type's precision may be spelled generically.
  void addHarmlessEdits() {
    for (uint32_t index = 0; index < nodes_.size(); ++index) {
      if (!data_[index].twin || isFixed_[index])
        continue;
      retypeOperands(index);
      Typed arguments;
      for (uint32_t operand : passedOperands(index))
        mergeOrigin(arguments, fixed_[operand]);
      if (arguments.origin.generic && arguments.binding == typed_[index].type &&
          (arguments.binding == ValueType::Float || arguments.binding == ValueType::Double))
        result_.harmless.push_back(editCall(index, arguments.binding));
    }
  }

  const SiteContext &context_;
  const std::vector<Node> &nodes_;
  const std::vector<Typed> typed_;
  std::vector<Typed> fixed_; ///< The types once the edits made so far are applied.
  CallEditor editor_;
  std::vector<bool> isFixed_;
  std::vector<Data> data_;
  SitePrecision result_;
};

} // namespace

SitePrecision findPrecisionFaults(const SiteContext &context) { return FaultFinder(context).run(); }

} // namespace intrinsify
