#pragma once

#include "analysis/formula.h"
#include "checks/precision_editor.h"

namespace intrinsify {

/// A site, with the parts of it that compute in double by accident.
struct PromotedSite {
  enum class Role : uint8_t {
    Input, ///< Its value is taken as it is.
    Constant,
    Kept,    ///< It computes in float.
    Narrowed ///< It computes in double, and the fix makes that float.
  };

  const SiteContext &context;
  llvm::ArrayRef<Node> nodes;
  std::vector<Typed> typed;
  std::vector<Role> roles;

  llvm::SmallVector<uint32_t, 4> operandsOf(uint32_t index) const {
    return roles[index] >= Role::Kept ? passedOperands(nodes[index], typed[index])
                                      : llvm::SmallVector<uint32_t, 4>();
  }
  bool isNarrowed(uint32_t index) const { return roles[index] == Role::Narrowed; }
  /// The function that a call is afterwards.
  const Rule &floatRule(uint32_t call) const {
    return isNarrowed(call) ? *inOtherPrecision(*typed[call].rule, *context.policy.rules)
                            : *typed[call].rule;
  }
};

/// A place where a form of the tables fits.
struct FormMatch {
  const Form *form = nullptr;
  uint32_t call = 0;
  uint32_t variable = 0;
  NodeEdit edit;
};
/// By the root of the match.
using FormMatches = llvm::DenseMap<uint32_t, FormMatch>;

enum class FormKinds : uint8_t {
  All,
  Arithmetic ///< Those that only replace a call, so that their bound against the old result holds.
};

/// The outermost matches at and below `root`, and those in their variables.
FormMatches matchForms(const PromotedSite &site, uint32_t root, const PrecisionEditor &editor,
                       FormKinds kinds);

/// Where a form matched, the formula holds the form, so that only its own rounding counts as error.
numerics::Formula makeFormula(const PromotedSite &site, uint32_t root, const FormMatches &forms);

/// What computes in double, why, and at what cost. `narrowed` lists those nodes, operands first.
std::string describePromotion(const PromotedSite &site, llvm::ArrayRef<uint32_t> narrowed,
                              bool isExact);
/// "differs at x = 1e-8: 1e-8 becomes 0".
std::string describeWitness(const numerics::Witness &witness);

} // namespace intrinsify
