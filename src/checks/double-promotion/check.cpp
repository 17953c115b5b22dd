#include "checks/double-promotion/check.h"

#include "checks/double-promotion/promoted.h"

using namespace llvm;

namespace intrinsify {
namespace {

using Grade = numerics::Bound::Grade;
using Kind = Node::Kind;
using Role = PromotedSite::Role;

/// What a fix promises, and how to say it.
struct Verdict {
  std::optional<FixClass> fixClass;
  std::string effect;
  std::string obstacle;
  bool isSame = false;
  bool hasBound = true;
};

class PromotionFinder {
public:
  /// With `genericIsFloat` it makes the edits that a float build would, and offers them as
  /// harmless.
  PromotionFinder(const SiteContext &context, const TypingOptions &typing, SitePrecision &result)
      : context_(context), nodes_(context.site.nodes), genericIsFloat_(typing.genericIsFloat),
        site_{context, nodes_, typeSite(context.site, *context.policy.rules, typing)},
        fixed_(site_.typed), editor_(context, fixed_), result_(result) {}

  void run() {
    site_.roles.resize(nodes_.size(), Role::Input);
    for (uint32_t index = 0; index < nodes_.size(); ++index)
      survey(index);
    Use use = context_.site.use;
    bool turnsFloat = genericIsFloat_ && use == Use::Double && context_.site.useOrigin.generic;
    visit(nodes_.size() - 1, turnsFloat ? Use::Float : use);
  }

private:
  ValueType computedIn(uint32_t index) const {
    return computedType(nodes_[index], site_.typed[index]);
  }
  SmallVector<uint32_t, 4> passed(uint32_t index) const {
    return passedOperands(nodes_[index], site_.typed[index]);
  }
  bool givesInteger(uint32_t index) const {
    return nodes_[index].kind == Kind::Call && site_.typed[index].type == ValueType::Integer;
  }

  void survey(uint32_t index) {
    const Node &node = nodes_[index];
    const Rule *rule = site_.typed[index].rule;
    auto anyOperand = [&](const std::vector<bool> &facts) {
      return any_of(node.operands, [&](uint32_t each) { return facts[each]; });
    };
    varies_.push_back(node.operands.empty() ? !node.value : anyOperand(varies_));
    bool hasNoFloatForm =
        node.kind == Kind::Input ||
        (node.kind == Kind::Call &&
         (!rule || !node.anchor || !inOtherPrecision(*rule, *context_.policy.rules)));
    bool isDouble =
        site_.typed[index].type == ValueType::Double || computedIn(index) == ValueType::Double;
    isMeant_.push_back(isDouble && (hasNoFloatForm || any_of(passed(index), [&](uint32_t each) {
                                      return isMeant_[each] && !givesInteger(each);
                                    })));

    // An integer does not choose between float and double, whatever it is called.
    Typed &typed = fixed_[index];
    if (!node.operands.empty() || typed.type == ValueType::Integer) {
      bool follows = typed.origin.generic && typed.type != ValueType::Integer;
      typed = {.type = typed.type};
      for (uint32_t operand : follows ? passed(index) : SmallVector<uint32_t, 4>())
        mergeOrigin(typed, fixed_[operand]);
    } else if (typed.origin.generic) {
      typed.binding = node.type;
    }
  }

  /// Finds the expressions that can change as one, given where the value of `index` goes.
  void visit(uint32_t index, Use use) {
    ValueType type = computedIn(index);
    if (givesInteger(index))
      use = Use::Exact;
    if (isMeant_[index] || (type == ValueType::Double && use == Use::Double))
      use = Use::Double;
    else if (type == ValueType::Float || type == ValueType::Double)
      return fixExpression(index, use);
    else
      use = context_.site.uninstantiated ? Use::Unknown : Use::Other;
    for (uint32_t operand : nodes_[index].operands)
      visit(operand, use);
  }

  /// Gives roles to an expression's nodes, and lists the narrowed ones, operands first.
  void assignRoles(uint32_t index, bool isBelowNarrowed, std::vector<uint32_t> &narrowed) {
    const Node &node = nodes_[index];
    bool isDouble = computedIn(index) == ValueType::Double;
    if (node.isConstant())
      site_.roles[index] = Role::Constant;
    // A double that the compiler folds on its way to float costs nothing.
    if (node.isConstant() || passed(index).empty() ||
        (isDouble && !varies_[index] && !isBelowNarrowed))
      return;
    site_.roles[index] = isDouble ? Role::Narrowed : Role::Kept;
    SmallVector<uint32_t, 4> reals = passed(index);
    for (uint32_t operand : node.operands)
      if (!is_contained(reals, operand) || givesInteger(operand) || isMeant_[operand] ||
          computedIn(operand) == ValueType::Other)
        visit(operand, Use::Exact);
      else
        assignRoles(operand, isDouble, narrowed);
    if (isDouble)
      narrowed.push_back(index);
  }

  void fixExpression(uint32_t root, Use use) {
    std::vector<uint32_t> narrowed;
    assignRoles(root, false, narrowed);
    if (narrowed.empty() || use == Use::Unknown)
      return;
    // Where the type stays float, no overload or `auto` can notice the fix.
    if (computedIn(root) == ValueType::Float &&
        (use == Use::Other || site_.typed[root].type == ValueType::Other))
      use = Use::Float;

    FormMatches forms;
    Verdict verdict =
        nodes_[root].kind == Kind::Comparison ? judgeComparison(root) : judge(root, use, forms);
    bool reachesDestination = root + 1 == nodes_.size() && use != Use::Exact && !verdict.isSame;
    PrecisionFix fix{.fixClass = verdict.fixClass, .obstacle = verdict.obstacle};
    if (verdict.fixClass)
      edit(root, reachesDestination ? context_.site.useOrigin : Origin(), forms, fix);
    if (genericIsFloat_)
      return;
    fix.message = describePromotion(site_, narrowed, verdict.fixClass == FixClass::Exact) + "; " +
                  verdict.effect;
    for (uint32_t index : narrowed)
      fix.faultyNodes.push_back(&nodes_[index]);
    fix.place = placeOf(narrowed);
    if (fix.place)
      result_.fixes.push_back(std::move(fix));
  }

  /// The outermost call, or else the first double constant.
  const Node *placeOf(ArrayRef<uint32_t> narrowed) const {
    for (uint32_t index : reverse(narrowed))
      if (nodes_[index].anchor)
        return &nodes_[index];
    uint32_t index = narrowed.front();
    while (!nodes_[index].operands.empty())
      index = *find_if(nodes_[index].operands,
                       [&](uint32_t each) { return site_.typed[each].type == ValueType::Double; });
    return nodes_[index].anchor ? &nodes_[index] : nullptr;
  }

  numerics::Bound boundOf(uint32_t root, const FormMatches &forms = FormMatches()) const {
    return boundError(makeFormula(site_, root, forms));
  }

  static Verdict exact(bool isSame) {
    return {FixClass::Exact, "float gives the same result", "", isSame};
  }
  static Verdict unbounded() {
    return {
        .fixClass = FixClass::Relaxed, .effect = "float has no proven bound", .hasBound = false};
  }
  static Verdict unfixable(StringRef destination) {
    return {std::nullopt, "float could change the outcome",
            ("its result goes to " + destination + ", and float is not exact here").str()};
  }

  Verdict judgeComparison(uint32_t root) const {
    const Node &comparison = nodes_[root];
    for (auto [side, other] : {std::pair(comparison.operands[0], comparison.operands[1]),
                               {comparison.operands[1], comparison.operands[0]}}) {
      if (boundOf(side).grade == Grade::Same)
        continue;
      // An order against a constant can be kept, and an integer is exact up to far beyond a small
      // one.
      std::optional<double> value = nodes_[side].value;
      std::optional<double> limit = nodes_[other].value;
      bool isOrder = comparison.name[0] == '<' || comparison.name[0] == '>';
      bool isNeighboured = nodes_[side].isConstant() && nodes_[side].type == ValueType::Double &&
                           isOrder && std::isnormal(float(*value)) && !nodes_[other].isConstant();
      bool isSafeInteger =
          site_.typed[side].type == ValueType::Integer && limit && std::abs(*limit) < 0x1p23;
      if (site_.isNarrowed(root) ? !isNeighboured && !isSafeInteger
                                 : !site_.operandsOf(side).empty())
        return unfixable("a comparison");
    }
    return exact(true);
  }

  Verdict judge(uint32_t root, Use use, FormMatches &forms) const {
    const Policy &policy = context_.policy;
    numerics::Bound bound = boundOf(root);
    if (use == Use::Other)
      return {std::nullopt, "its type may matter",
              "an overload, a template or 'auto' may depend on its type; cast it to float"};
    if (use == Use::Exact || use == Use::Double)
      return bound.grade == Grade::Same
                 ? exact(true)
                 : unfixable(use == Use::Exact ? "an integer or a condition" : "a double");
    bool isGeneric = context_.site.useOrigin.generic || any_of(nodes_, [](const Node &each) {
                       return each.origin.generic && each.type != ValueType::Integer;
                     });
    FormMatches products;
    if (!isGeneric) {
      forms = matchForms(site_, root, editor_, FormKinds::All);
      products = matchForms(site_, root, editor_, FormKinds::Arithmetic);
    }
    // The double call that a product replaces may be a step off next to a tie.
    if (!products.empty()) {
      bound = boundOf(root, products);
      bound = {std::max(bound.grade, Grade::Bounded), std::max(bound.ulp, 1.0)};
    }
    // Rounding to float first can move a 16-bit result to its neighbour.
    if (use == Use::Half && site_.isNarrowed(root) && bound.grade != Grade::Same)
      bound = {bound.grade != Grade::Unknown && bound.ulp < 1024 ? Grade::Bounded : Grade::Unknown,
               1};

    Verdict plain =
        bound.grade <= Grade::Rounded ? exact(bound.grade == Grade::Same) : bounded(bound);
    if (forms.size() == 1 && forms.contains(root) && forms[root].form->improves &&
        (policy.precision != FixClass::Exact || plain.fixClass != FixClass::Exact))
      if (numerics::Bound own = boundOf(root, forms);
          own.grade == Grade::Bounded && own.ulp <= policy.maxUlp)
        return {FixClass::Bounded, std::format("'{}' is within {:g} ulp of the true result",
                                               forms[root].form->toText, own.ulp)};
    bool hasOnlyProducts =
        forms.size() == products.size() &&
        all_of(forms.keys(), [&](uint32_t each) { return products.contains(each); });
    if (plain.fixClass != FixClass::Relaxed &&
        (hasOnlyProducts || policy.precision != FixClass::Relaxed)) {
      forms = std::move(products);
      return plain;
    }

    Verdict verdict = hasOnlyProducts ? plain : unbounded();
    if (verdict.hasBound || genericIsFloat_)
      return verdict;
    if (std::optional<numerics::Witness> witness =
            findWitness(makeFormula(site_, root, forms), policy.maxUlp)) {
      verdict.effect = "float " + describeWitness(*witness);
      if (witness->showsCancellation)
        verdict.obstacle = "in float it cancels on ordinary inputs";
    }
    return verdict;
  }

  Verdict bounded(numerics::Bound bound) const {
    constexpr double largestUseful = 1024;
    if (bound.grade == Grade::Unknown ||
        bound.ulp > std::max(largestUseful, context_.policy.maxUlp))
      return unbounded();
    return {bound.ulp <= context_.policy.maxUlp ? FixClass::Bounded : FixClass::Relaxed,
            std::format("float differs by at most {:g} ulp", bound.ulp)};
  }

  /// Whether fast math, which the flags often do not tell of, may make a float power NaN where the
  /// double one is not. The other targets get a builtin that no flag changes.
  bool mayBecomeNan(uint32_t call, const FormMatches &forms) const {
    const Policy &policy = context_.policy;
    if (policy.target.family != Family::Portable || nodes_[call].operands.size() != 2 ||
        !policy.rules->behaviourOf(site_.floatRule(call)).takesFastLogarithm)
      return false;
    std::optional<double> exponent = nodes_[nodes_[call].operands.back()].value;
    if (exponent && std::trunc(float(*exponent)) != float(*exponent))
      return false;
    numerics::Range base = rangeOf(makeFormula(site_, nodes_[call].operands.front(), forms));
    return base.lowest < 0 || (base.lowest == 0 && exponent.value_or(0) == 0);
  }

  /// Edits below `index`. Each run of narrowed nodes gets one type, which may be `destination`'s.
  void edit(uint32_t index, const Origin &destination, const FormMatches &forms,
            PrecisionFix &fix) {
    if (!site_.isNarrowed(index) && !forms.contains(index)) {
      for (uint32_t operand : site_.operandsOf(index))
        edit(operand, {}, forms, fix);
      return;
    }
    Typed type = fixed_[index];
    if (destination.generic &&
        (!type.origin.generic || (type.origin.name.empty() && !destination.name.empty()))) {
      if (!type.origin.generic && destination.name.empty())
        fix.obstacle = "its result may be double in another build or instantiation";
      type.origin = destination;
      type.binding = context_.site.use == Use::Double &&
                             (type.binding == ValueType::Other || type.binding == ValueType::Double)
                         ? ValueType::Double
                         : ValueType::Float;
    }
    if (!destination.name.empty() && destination.name != type.origin.name)
      fix.obstacle = "its operands and its result follow different types";
    size_t first = fix.parts.size();
    editNarrowed(index, type, forms, fix);
    if (genericIsFloat_ && type.origin.generic && type.binding == ValueType::Double && !bindsFloat_)
      for (NodeEdit &part : MutableArrayRef(fix.parts).drop_front(first))
        if (part.becomes.generic || part.node->kind != Kind::Call)
          result_.harmless.push_back(part);
  }

  void editNarrowed(uint32_t index, const Typed &type, const FormMatches &forms,
                    PrecisionFix &fix) {
    const Node &node = nodes_[index];
    if (auto match = forms.find(index); match != forms.end()) {
      edit(match->second.variable, {}, forms, fix);
      fix.parts.push_back(match->second.edit);
      fixed_[index] = {.type = ValueType::Float};
      return;
    }
    bool follows = false;
    for (uint32_t operand : site_.operandsOf(index)) {
      bool isDoubleConstant =
          nodes_[operand].isConstant() && nodes_[operand].type == ValueType::Double;
      if (site_.isNarrowed(operand))
        editNarrowed(operand, type, forms, fix);
      else if (!isDoubleConstant)
        edit(operand, {}, forms, fix);
      else if (node.kind == Kind::Comparison)
        editor_.narrowComparand(node, operand == node.operands.front(), type.origin, fix.parts);
      else if (node.kind != Kind::Call)
        editor_.narrowConstant(nodes_[operand], type.origin, fix.parts);
      if (double value = nodes_[operand].value.value_or(0);
          isDoubleConstant && float(value) != value && !std::isnormal(float(value)))
        fix.obstacle = "a constant is outside float's range";
      follows |= fixed_[operand].origin.generic || (isDoubleConstant && !type.origin.name.empty());
      bindsFloat_ |= fixed_[operand].origin.generic && fixed_[operand].binding != ValueType::Double;
    }

    if (node.kind == Kind::Call) {
      const Rule &narrow = site_.floatRule(index);
      const Rule &bound = genericIsFloat_ ? *site_.typed[index].rule : narrow;
      fix.parts.push_back(type.origin.generic ? editor_.toGeneric(node, type.origin, narrow, bound,
                                                                  /*restoresDigits=*/false)
                                              : editor_.toFloat(node, narrow));
      if (mayBecomeNan(index, forms))
        fix.obstacle = std::format(
            "under --use_fast_math, '{}' gives NaN for a base that is not positive", narrow.name);
      follows = true;
    } else if (type.origin.generic && !follows && !node.selects()) {
      fix.obstacle = "its type may be float or double, and has no name here";
    }
    fixed_[index] =
        follows && type.origin.generic
            ? Typed{.type = ValueType::Float, .origin = type.origin, .binding = type.binding}
            : Typed{.type = ValueType::Float};
  }

  const SiteContext &context_;
  ArrayRef<Node> nodes_;
  bool genericIsFloat_;
  PromotedSite site_;
  std::vector<Typed> fixed_; ///< The types once the edits made so far are applied.
  PrecisionEditor editor_;
  std::vector<bool> varies_;
  std::vector<bool> isMeant_; ///< A double that the user asked for, or that float cannot replace.
  bool bindsFloat_ = false;   ///< Some generic type in a narrowed part is no double in this build.
  SitePrecision &result_;
};

} // namespace

void findPromotions(const SiteContext &context, SitePrecision &result) {
  // A call that a narrowing fix makes double is meant to be so.
  DenseMap<const Node *, FixedCall> widened;
  for (const PrecisionFix &fix : result.fixes)
    for (const NodeEdit &part : fix.parts)
      widened[part.node] = part.becomes;
  PromotionFinder(context, {context.overloads(), &widened}, result).run();
  const Site &site = context.site;
  if ((site.use == Use::Double && site.useOrigin.generic) ||
      any_of(site.nodes, [](const Node &node) {
        return node.origin.generic && node.type == ValueType::Double;
      }))
    PromotionFinder(context, {.overloads = context.overloads(), .genericIsFloat = true}, result)
        .run();
}

} // namespace intrinsify
