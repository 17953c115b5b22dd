#include "checks/double-promotion/promoted.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace intrinsify {
namespace {

using Kind = Node::Kind;

std::string causeOf(const PromotedSite &site, uint32_t index) {
  for (uint32_t operand : site.operandsOf(index))
    if (site.typed[operand].type == ValueType::Double)
      return site.nodes[operand].isConstant() ? "because of a double constant"
                                              : causeOf(site, operand);
  if (any_of(site.operandsOf(index),
             [&](uint32_t operand) { return site.typed[operand].type == ValueType::Integer; }))
    return "because an argument is an integer";
  return site.context.unit.dialect == Dialect::Hip ? "because HIP has no float overload"
                                                   : "because CUDA has no float overload";
}

Cost costOf(const PromotedSite &site, uint32_t index) {
  const Node &node = site.nodes[index];
  if (node.kind == Kind::Call)
    return site.floatRule(index).cost;
  if (node.selects())
    return Cost::Conversion;
  return node.name[0] == '/' ? Cost::Division : Cost::Arithmetic;
}

} // namespace

std::string describePromotion(const PromotedSite &site, ArrayRef<uint32_t> narrowed, bool isExact) {
  uint32_t worst = narrowed.front();
  for (uint32_t index : narrowed)
    if (std::pair(costOf(site, index), site.nodes[index].kind == Kind::Call) >=
        std::pair(costOf(site, worst), site.nodes[worst].kind == Kind::Call))
      worst = index;
  // Compilers narrow one operator that stands between floats.
  const Node &node = site.nodes[worst];
  bool isFree =
      isExact && narrowed.size() == 1 &&
      (node.kind == Kind::Arithmetic || node.kind == Kind::Comparison) &&
      all_of(node.operands, [&](uint32_t operand) {
        std::optional<double> value = site.nodes[operand].value;
        return value ? float(*value) == *value : site.typed[operand].type == ValueType::Float;
      });
  constexpr StringLiteral costs[] = {"conversions", "double arithmetic",
                                     "a double division or root", "a double transcendental"};
  StringRef cost =
      isFree ? "only a conversion that the compiler removes" : costs[size_t(costOf(site, worst))];
  return std::format("'{}' computes in double {}, which costs {}", node.name, causeOf(site, worst),
                     cost);
}

std::string describeWitness(const numerics::Witness &witness) {
  constexpr size_t mostInputs = 8;
  std::vector<std::string> inputs;
  for (const auto &[name, value] : ArrayRef(witness.inputs).take_front(mostInputs))
    inputs.push_back(name + " = " + shortestDigits(float(value)));
  if (witness.inputs.size() > mostInputs)
    inputs.emplace_back("...");
  return std::format("differs at {}: {} becomes {}", join(inputs, ", "),
                     shortestDigits(witness.before), shortestDigits(witness.after));
}

} // namespace intrinsify
