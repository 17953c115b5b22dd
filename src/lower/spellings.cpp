#include "lower/spellings.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace intrinsify {
namespace {

class Lowerer {
public:
  Lowerer(const SiteContext &context, ArrayRef<Use> uses,
          const DenseMap<const Node *, FixedCall> &fixed)
      : context_(context), site_(context.site), uses_(uses), fixed_(fixed),
        typed_(typeSite(site_, *context.policy.rules, {context.overloads(), &fixed})),
        inFloat_(typeSite(site_, *context.policy.rules, {context.overloads(), &fixed, true})) {}

  std::vector<CallLowering> run() const {
    std::vector<CallLowering> calls;
    for (uint32_t index = 0; index < site_.nodes.size(); ++index)
      if (typed_[index].rule && site_.nodes[index].anchor)
        calls.push_back(lower(index));
    return calls;
  }

private:
  CallLowering lower(uint32_t index) const {
    const Node &call = site_.nodes[index];
    const Rule &rule = *typed_[index].rule;
    const Target &target = context_.policy.target;
    CallLowering result{&call};
    result.unsupported = rule.unsupportedReason(target);
    if (!result.unsupported.empty() || !rule.lowerings.contains(target.family))
      return result;

    // A rule from `--rules` knows better than our list of differences.
    if (rule.builtIn)
      result.divergence = context_.policy.rules->divergenceOf(rule, target.family);
    FixedCall fix = fixed_.lookup(&call);
    bool isOverloaded = fix.rule ? fix.generic : call.name == rule.overload;
    bool lacksOverload =
        isOverloaded && rule.name != rule.overload && !rule.overloadedIn(context_.unit.dialect);
    result.restoresFloat =
        lacksOverload && uses_[index] != Use::Double && uses_[index] != Use::Exact;
    result.obstacle = call.anchor->obstacle;
    if (lacksOverload && !result.restoresFloat)
      result.obstacle =
          "HIP computes it in double, and its result goes to a double, a comparison or an integer";
    else if (uses_[index] == Use::Unknown && isOverloaded && isMixed(index))
      result.obstacle = "its template is never instantiated, so it may be meant to be float";
    if (!result.obstacle.empty())
      return result;

    if (!typed_[index].origin.generic)
      addTypedSpellings(index, result.spellings);
    if (isOverloaded && suitsOverloadedHelper(index))
      result.spellings.push_back({rule.overloadedHelper(), true});
    if (result.spellings.empty())
      result.obstacle = typed_[index].origin.generic
                            ? "its type is generic, and no builtin serves every binding"
                        : site_.runsOnHost ? "it also runs on the host, which has no such builtin"
                                           : "the architectures need different builtins";
    return result;
  }

  void addTypedSpellings(uint32_t index, SmallVectorImpl<Spelling> &spellings) const {
    const Rule &rule = *typed_[index].rule;
    const Lowering *lowering = rule.uniformLowering(context_.policy.target);
    if (lowering && lowering->kind == Lowering::Kind::Builtin &&
        (!site_.runsOnHost || lowering->text == rule.host) &&
        (!lowering->declaredBySupport || hasExactArguments(index)))
      spellings.push_back({lowering->text, lowering->declaredBySupport});

    // A function that the host never had can only stand in code for the device.
    bool suitsSide = !site_.runsOnHost || rule.deviceOnly;
    std::optional<Spelling> indirect =
        helperOrLambda(rule, *context_.policy.rules, context_.policy.target);
    if (indirect && (suitsSide || (rule.builtIn && !rule.host.empty())))
      spellings.push_back(*indirect);
    // The suffixed name is in every vendor's headers, where the overload may not be.
    else if (site_.nodes[index].name != rule.name && !rule.inStd &&
             !is_contained(context_.unit.userNames, rule.name) &&
             !is_contained(context_.unit.userOverloads, rule.name))
      spellings.push_back({rule.name});
  }

  bool suitsOverloadedHelper(uint32_t index) const {
    const Rule &rule = *typed_[index].rule;
    ArrayRef<const Rule *> overloads = context_.policy.rules->lookup(rule.overload);
    if (overloads.size() < 2 || rule.hasIntegerOverloads ||
        (site_.runsOnHost && rule.host.empty()) ||
        !all_of(overloads, [](const Rule *each) { return each->builtIn; }))
      return false;
    // The helper resolves as nvcc does, so it lacks the overloads that only HIP has.
    return all_of(ArrayRef{&rule, inFloat_[index].rule}, [](const Rule *each) {
      return !each || each->name == each->overload || each->overloadedInCuda;
    });
  }

  bool hasExactArguments(uint32_t index) const {
    if (fixed_.lookup(&site_.nodes[index]).isReshaped)
      return false;
    return all_of(zip(typed_[index].rule->parameters, site_.nodes[index].operands), [&](auto pair) {
      auto [parameter, operand] = pair;
      const Typed &argument = typed_[operand];
      if (argument.origin.generic)
        return false;
      if (!isReal(parameter))
        return site_.nodes[operand].typeName == parameter.type;
      return argument.type == (parameter.type == "float" ? ValueType::Float : ValueType::Double);
    });
  }

  /// Whether the call is in double though an argument is, or may be, a float.
  bool isMixed(uint32_t index) const {
    return typed_[index].type == ValueType::Double &&
           any_of(site_.nodes[index].operands, [&](uint32_t operand) {
             return is_contained({ValueType::Float, ValueType::Parameter}, typed_[operand].type);
           });
  }

  const SiteContext &context_;
  const Site &site_;
  ArrayRef<Use> uses_;
  const DenseMap<const Node *, FixedCall> &fixed_;
  std::vector<Typed> typed_;
  std::vector<Typed> inFloat_; ///< As it would be if every generic type were float.
};

} // namespace

std::optional<Spelling> helperOrLambda(const Rule &rule, const RuleSet &rules,
                                       const Target &target) {
  if (rule.builtIn)
    return Spelling{rule.helper(), true};
  const Lowering *lowering = rule.uniformLowering(target);
  if (!lowering)
    return std::nullopt;
  return Spelling{rules.withTypesOf(target.family, rule.lambda(*lowering)),
                  rule.isIntrinsic() || lowering->declaredBySupport};
}

std::vector<CallLowering> lowerSite(const SiteContext &context, ArrayRef<Use> uses,
                                    const DenseMap<const Node *, FixedCall> &fixed) {
  return Lowerer(context, uses, fixed).run();
}

CallLowering lowerIntrinsic(const IntrinsicCall &intrinsic, Dialect dialect, const Policy &policy) {
  const Target &target = policy.target;
  CallLowering result{.call = &intrinsic.call, .headers = {}};
  auto overloads =
      map_to_vector(intrinsic.rules, [&](uint32_t index) { return &policy.rules->rules()[index]; });
  const Rule &first = *overloads.front();
  if (first.cudaOnly && dialect == Dialect::Hip)
    return result;

  // A template is at fault only if it has no right choice, but is lowered if it has a wrong one.
  size_t divergent = 0;
  bool mayStay = false;
  for (const Rule *rule : overloads) {
    result.headers.push_back(rule->header);
    if (rule->isNativeOn(target.family)) {
      mayStay = true;
      continue;
    }
    if (StringRef reason = rule->unsupportedReason(target); !reason.empty())
      result.unsupported = reason;
    if (const Difference *difference = policy.rules->divergenceOf(*rule, target.family);
        difference && ++divergent == overloads.size())
      result.divergence = difference;
  }
  if (mayStay && divergent == 0)
    result.spellings.emplace_back();
  else
    result.obstacle = intrinsic.call.anchor->obstacle;
  if (!intrinsic.call.anchor->obstacle.empty())
    return result;

  if (first.isVariable) {
    result.spellings.push_back({first.software->text});
    return result;
  }
  const Lowering *lowering = overloads.size() == 1 ? first.uniformLowering(target) : nullptr;
  bool suitsSide =
      lowering && (!intrinsic.runsOnHost || first.deviceOnly || *lowering == *first.software);
  if (suitsSide && lowering->kind == Lowering::Kind::Builtin)
    result.spellings.push_back({lowering->text, lowering->declaredBySupport});
  if (all_of(overloads, std::mem_fn(&Rule::builtIn)) || (suitsSide && !first.takesAnyType()))
    result.spellings.push_back(*helperOrLambda(first, *policy.rules, target));
  if (result.spellings.empty())
    result.obstacle = "its rule from --rules does not serve every architecture, side and type";
  return result;
}

} // namespace intrinsify
