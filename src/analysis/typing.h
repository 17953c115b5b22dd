#pragma once

#include "ir/unit.h"
#include "rules/rules.h"

#include "llvm/ADT/DenseMap.h"

namespace intrinsify {

/// Whose float overloads a call can reach.
struct Overloads {
  bool cuda = false;
  bool hip = false;

  bool has(const Rule &rule) const {
    return rule.name == rule.overload || (cuda && rule.overloadedInCuda) ||
           (hip && rule.overloadedInHip);
  }
};

/// What a node means to the vendor's compiler, whichever overloads Clang picked.
struct Typed {
  ValueType type = ValueType::Other;
  const Rule *rule = nullptr; ///< Of a call, unless no rule fits its arguments.
  Origin origin;
  ValueType binding = ValueType::Other; ///< What a generic type is in this build.
  bool holdsDouble = false;             ///< It would be double even if its generic type were float.
};

/// A call that a fix has given other arguments or another name.
struct FixedCall {
  const Rule *rule = nullptr;
  bool generic = false;
  bool isReshaped = false; ///< The node's operands are no longer its arguments.
};

struct TypingOptions {
  Overloads overloads;
  const llvm::DenseMap<const Node *, FixedCall> *fixed = nullptr;
  bool genericIsFloat = false;
};

/// One result for each node of the site.
std::vector<Typed> typeSite(const Site &site, const RuleSet &rules, const TypingOptions &options);

/// Whether the function takes this parameter as a float or a double, by value.
inline bool isReal(const Parameter &parameter) {
  return parameter.type == "float" || parameter.type == "double";
}

/// The operands of `call` that go to real parameters.
llvm::SmallVector<uint32_t, 4> realOperands(const Node &call, const Rule &rule);

/// The operands whose precision reaches the node's result.
llvm::SmallVector<uint32_t, 4> passedOperands(const Node &node, const Typed &typed);

/// The type that a node computes in. That of `lround` is not its result's.
ValueType computedType(const Node &node, const Typed &typed);

/// The same function in the other precision, if the one can stand in for the other.
const Rule *inOtherPrecision(const Rule &rule, const RuleSet &rules);

/// Adds an operand's origin to that of the expression around it.
void mergeOrigin(Typed &into, const Typed &operand);

} // namespace intrinsify
