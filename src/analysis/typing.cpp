#include "analysis/typing.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace intrinsify {
namespace {

bool pointsToReal(const Parameter &parameter) {
  StringRef type = parameter.type;
  return type.ends_with("float *") || type.ends_with("double *");
}

ValueType valueType(StringRef type) {
  if (type == "float")
    return ValueType::Float;
  if (type == "double")
    return ValueType::Double;
  return is_contained({"bool", "int", "long", "long long"}, type) ? ValueType::Integer
                                                                  : ValueType::Other;
}

bool takes(const Rule &rule, StringRef real) {
  return any_of(rule.parameters,
                [&](const Parameter &each) { return StringRef(each.type).contains(real); });
}

bool haveSameShape(const Rule &left, const Rule &right) {
  return std::ranges::equal(left.parameters, right.parameters, {}, isReal, isReal);
}

class Typer {
public:
  Typer(const Site &site, const RuleSet &rules, const TypingOptions &options)
      : site_(site), rules_(rules), options_(options) {}

  std::vector<Typed> run() {
    typed_.reserve(site_.nodes.size());
    for (const Node &node : site_.nodes)
      typed_.push_back(node.kind == Node::Kind::Call ? typeCall(node)
                       : node.operands.empty()       ? typeLeaf(node)
                                                     : typeOperator(node));
    return std::move(typed_);
  }

private:
  Typed typeLeaf(const Node &node) const {
    Typed result{.type = node.type, .origin = node.origin};
    if (options_.genericIsFloat && node.origin.generic && node.type == ValueType::Double)
      result.type = ValueType::Float;
    result.binding = result.type;
    result.holdsDouble = !node.origin.generic && node.type == ValueType::Double;
    // A constant cast to an integer type would lose its fraction.
    if (node.type == ValueType::Integer)
      result.origin.name.clear();
    return result;
  }

  Typed typeOperator(const Node &node) const {
    Typed result;
    for (uint32_t operand : node.operands) {
      mergeOrigin(result, typed_[operand]);
      result.holdsDouble |= typed_[operand].holdsDouble;
    }
    for (ValueType type : {ValueType::Other, ValueType::Double, ValueType::Parameter,
                           ValueType::Float, ValueType::Integer})
      if (any_of(node.operands, [&](uint32_t operand) { return typed_[operand].type == type; })) {
        result.type =
            type == ValueType::Other && node.kind != Node::Kind::Comparison ? node.type : type;
        break;
      }
    return result;
  }

  Typed typeCall(const Node &node) const {
    ArrayRef<const Rule *> candidates = rules_.lookup(node.name);
    Typed result{.type = node.type};
    bool followsArguments = candidates.size() > 1;
    if (FixedCall fix = options_.fixed ? options_.fixed->lookup(&node) : FixedCall(); fix.rule) {
      result.rule = fix.rule;
      followsArguments = result.origin.generic = fix.generic;
    } else {
      result.rule = resolve(node, candidates);
    }
    if (result.rule)
      result.type = valueType(result.rule->result);

    if (followsArguments)
      for (auto [index, operand] : enumerate(node.operands)) {
        const Parameter *parameter = result.rule && index < result.rule->parameters.size()
                                         ? &result.rule->parameters[index]
                                         : nullptr;
        if (!parameter || isReal(*parameter) || pointsToReal(*parameter))
          mergeOrigin(result, typed_[operand]);
      }
    result.holdsDouble = !result.origin.generic && result.type == ValueType::Double;
    return result;
  }

  const Rule *resolve(const Node &call, ArrayRef<const Rule *> all) const {
    SmallVector<const Rule *> candidates;
    for (const Rule *rule : all)
      if (rule->parameters.size() == call.operands.size() &&
          (rule->name == call.name || options_.overloads.has(*rule)) &&
          (rule->inStd || !call.traits.isStd))
        candidates.push_back(rule);
    if (all.size() == 1)
      return candidates.empty() ? nullptr : candidates.front();

    auto wide = find_if(candidates, [](const Rule *rule) { return takes(*rule, "double"); });
    for (const Rule *rule : candidates)
      if (fits(call, *rule,
               /*anyInteger=*/wide != candidates.end() && haveSameShape(*rule, **wide)))
        return rule;
    return wide != candidates.end() && promotes(call, **wide) ? *wide : nullptr;
  }

  /// Whether this overload needs no conversion between float and double, or a pointer picks it.
  bool fits(const Node &call, const Rule &rule, bool anyInteger) const {
    bool pointerDecides = any_of(rule.parameters, pointsToReal);
    return all_of(zip(rule.parameters, call.operands), [&](auto pair) {
      auto [parameter, operand] = pair;
      ValueType type = typed_[operand].type;
      StringRef typeName = site_.nodes[operand].typeName;
      if (pointsToReal(parameter))
        return StringRef(parameter.type).ends_with(typeName) && !typeName.empty();
      if (isReal(parameter))
        return pointerDecides ? type != ValueType::Other
                              : valueType(parameter.type) ==
                                    (type == ValueType::Parameter ? ValueType::Float : type);
      return anyInteger || typeName == parameter.type;
    });
  }

  /// Whether the arguments reach the double function, as integers and mixed types do.
  bool promotes(const Node &call, const Rule &wide) const {
    auto operands = realOperands(call, wide);
    auto count = [&](ValueType type) -> size_t {
      return count_if(operands, [&](uint32_t operand) { return typed_[operand].type == type; });
    };
    size_t integers = count(ValueType::Integer);
    // HIP also takes two integers of different types to double, but that is no float code.
    return none_of(wide.parameters, pointsToReal) && count(ValueType::Other) == 0 &&
           (integers == 0 || !wide.hasIntegerOverloads ||
            (call.type == ValueType::Double && integers < range_size(operands)));
  }

  const Site &site_;
  const RuleSet &rules_;
  const TypingOptions &options_;
  std::vector<Typed> typed_;
};

} // namespace

std::vector<Typed> typeSite(const Site &site, const RuleSet &rules, const TypingOptions &options) {
  return Typer(site, rules, options).run();
}

SmallVector<uint32_t, 4> realOperands(const Node &call, const Rule &rule) {
  SmallVector<uint32_t, 4> operands;
  for (auto [parameter, operand] : zip(rule.parameters, call.operands))
    if (isReal(parameter))
      operands.push_back(operand);
  return operands;
}

SmallVector<uint32_t, 4> passedOperands(const Node &node, const Typed &typed) {
  if (node.kind != Node::Kind::Call)
    return {node.operands.begin(), node.operands.end()};
  return typed.rule ? realOperands(node, *typed.rule) : SmallVector<uint32_t, 4>();
}

ValueType computedType(const Node &node, const Typed &typed) {
  if (node.kind != Node::Kind::Call)
    return typed.type;
  return !typed.rule                    ? ValueType::Other
         : takes(*typed.rule, "double") ? ValueType::Double
                                        : ValueType::Float;
}

const Rule *inOtherPrecision(const Rule &rule, const RuleSet &rules) {
  if (rule.versusDouble == FloatVersusDouble::Differs || any_of(rule.parameters, pointsToReal))
    return nullptr;
  StringRef other = takes(rule, "double") ? "float" : "double";
  for (const Rule *candidate : rules.lookup(rule.overload))
    if (candidate->overload == rule.overload &&
        candidate->versusDouble != FloatVersusDouble::Differs && takes(*candidate, other) &&
        haveSameShape(rule, *candidate))
      return candidate;
  return nullptr;
}

void mergeOrigin(Typed &into, const Typed &operand) {
  if (!operand.origin.generic)
    return;
  if (!into.origin.generic) {
    into.origin = operand.origin;
    into.binding = operand.binding;
  } else if (into.origin.name != operand.origin.name || into.binding != operand.binding) {
    into.origin.name.clear();
  }
}

} // namespace intrinsify
