#include "rewrite/promoted.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/bit.h"

using namespace llvm;

namespace intrinsify {
namespace {

using numerics::Term;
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
    auto key = std::tuple(term.kind, term.operands, term.wasDouble, term.symbol,
                          bit_cast<uint64_t>(term.value), term.rule, identity);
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
      return intern({.kind = Term::Kind::Constant,
                     .value = node.isConstant() ? *node.value : float(*node.value)});
    if (site_.roles[index] == Role::Input)
      return intern({.integerBits = site_.typed[index].type == ValueType::Integer
                                        ? std::max<uint8_t>(node.integerBits, 1)
                                        : uint8_t(0),
                     .isSigned = node.traits.isSigned,
                     .name = nameOf(node)},
                    node.identity != 0 ? node.identity : unique);

    Term term{.wasDouble = site_.isNarrowed(index)};
    for (uint32_t operand : site_.operandsOf(index))
      term.operands.push_back(add(operand));
    if (node.kind == Node::Kind::Call) {
      term.kind = Term::Kind::Call;
      term.rule = &site_.floatRule(index);
      return intern(term, term.operands.size() == node.operands.size() ? 0 : unique);
    }
    if (node.kind == Node::Kind::Arithmetic) {
      term.kind = Term::Kind::Operator;
      term.symbol = node.name[0];
      return intern(term);
    }
    if (node.name == "+")
      return term.operands.front();
    term.kind = node.name == "-" ? Term::Kind::Negation : Term::Kind::Choice;
    term.name = "(" + nameOf(node) + ")";
    return intern(term, term.kind == Term::Kind::Choice ? unique : 0);
  }

  uint32_t add(const Expression &expression, uint32_t variable) {
    if (expression.kind == Expression::Kind::Variable)
      return variable;
    Term term{.kind = Term::Kind::Constant, .wasDouble = true, .value = expression.value};
    for (const Expression &operand : expression.operands)
      term.operands.push_back(add(operand, variable));
    if (expression.kind == Expression::Kind::Call) {
      term.kind = Term::Kind::Call;
      term.rule = site_.context.policy.rules->lookup(expression.name).front();
    } else if (expression.kind == Expression::Kind::Operator) {
      term.kind = term.operands.size() == 1 ? Term::Kind::Negation : Term::Kind::Operator;
      term.symbol = term.operands.size() == 1 ? '\0' : expression.name[0];
    }
    return intern(term);
  }

  const PromotedSite &site_;
  const FormMatches &forms_;
  std::vector<Term> terms_;
  std::map<std::tuple<Term::Kind, SmallVector<uint32_t, 2>, bool, char, uint64_t, const Rule *,
                      uint64_t>,
           uint32_t>
      indices_;
};

} // namespace

numerics::Formula makeFormula(const PromotedSite &site, uint32_t root, const FormMatches &forms) {
  return FormulaMaker(site, forms).make(root);
}

} // namespace intrinsify
