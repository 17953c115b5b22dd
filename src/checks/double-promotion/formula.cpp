#include "checks/double-promotion/promoted.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/bit.h"

using namespace llvm;

namespace intrinsify {
namespace {

using numerics::Term;
using Kind = Operation::Kind;
using Role = PromotedSite::Role;

class FormulaMaker {
public:
  FormulaMaker(const PromotedSite &site, const FormMatches &forms) : site_(site), forms_(forms) {}

  numerics::Formula make(uint32_t root) {
    add(root);
    const Policy &policy = site_.context.policy;
    return {std::move(terms_), policy.rules, policy.target.family, site_.context.unit.fastMath};
  }

private:
  /// `identity` tells apart terms that look alike.
  uint32_t intern(Term term, uint64_t identity = 0) {
    auto key = std::tuple(term.kind, term.operands, term.wasDouble, term.symbol(),
                          bit_cast<uint64_t>(term.value.value_or(0)), term.rule, identity);
    auto [entry, isNew] = indices_.try_emplace(key, terms_.size());
    if (isNew)
      terms_.push_back(std::move(term));
    return entry->second;
  }

  std::string nameOf(const Node &node) const {
    constexpr size_t longest = 32;
    StringRef text = node.text ? site_.context.sources.text(*node.text) : "a value";
    StringRef shown = text.take_front(longest).take_while(isPrint);
    return shown.str() + (shown == text ? "" : "...");
  }

  uint32_t add(uint32_t index) {
    const Node &node = site_.nodes[index];
    if (auto match = forms_.find(index); match != forms_.end())
      return add(match->second.form->to, add(match->second.variable));
    uint64_t unique = (uint64_t(index) + 1) << 32;
    // A cast of a literal may be to a generic type, which is float here.
    if (node.value)
      return intern({{.kind = Kind::Constant,
                      .value = node.isConstant() ? *node.value : float(*node.value)}});
    if (site_.roles[index] == Role::Input) {
      Term input = {{.name = nameOf(node)}};
      if (site_.typed[index].type == ValueType::Integer)
        input.integerBits = std::max<uint8_t>(node.integerBits, 1);
      input.isSigned = node.traits.isSigned;
      return intern(input, node.identity != 0 ? node.identity : unique);
    }

    Term term = {{.kind = node.kind, .name = node.name}, site_.isNarrowed(index)};
    for (uint32_t operand : site_.operandsOf(index))
      term.operands.push_back(add(operand));
    if (node.kind == Kind::Sign && node.name == "+")
      return term.operands.front();
    if (node.kind == Kind::Call)
      term.rule = &site_.floatRule(index);
    if (node.kind == Kind::Choice)
      term.name = "(" + nameOf(node) + ")";
    bool hasHiddenOperand =
        node.kind == Kind::Choice || term.operands.size() < node.operands.size();
    return intern(term, hasHiddenOperand ? unique : 0);
  }

  uint32_t add(const Expression &form, uint32_t variable) {
    SmallVector<uint32_t> indices;
    for (const Operation &part : form) {
      Term term = {part, /*wasDouble=*/true};
      for (uint32_t &operand : term.operands)
        operand = indices[operand];
      if (part.kind == Kind::Call)
        term.rule = site_.context.policy.rules->lookup(part.name).front();
      indices.push_back(part.kind == Kind::Input ? variable : intern(term));
    }
    return indices.back();
  }

  const PromotedSite &site_;
  const FormMatches &forms_;
  std::vector<Term> terms_;
  std::map<std::tuple<Kind, SmallVector<uint32_t, 2>, bool, char, uint64_t, const Rule *, uint64_t>,
           uint32_t>
      indices_;
};

} // namespace

numerics::Formula makeFormula(const PromotedSite &site, uint32_t root, const FormMatches &forms) {
  return FormulaMaker(site, forms).make(root);
}

} // namespace intrinsify
