#pragma once

#include "analysis/site_context.h"

namespace intrinsify {

/// Text that can replace a callee.
struct Spelling {
  std::string text; ///< Empty to keep the callee as it is.
  bool needsSupport = false;

  bool operator==(const Spelling &) const = default;
};

/// What one use of a call can become on the target.
struct CallLowering {
  const Node *call = nullptr;
  /// The most direct comes first. Uses that share their text settle on one that they all have.
  llvm::SmallVector<Spelling, 3> spellings;
  std::string obstacle;    ///< Why there is none, where that is worth saying.
  std::string unsupported; ///< Why the call cannot work on the target.
  /// The parts of the support library, for a spelling that needs it.
  llvm::SmallVector<llvm::StringRef, 1> headers = {mathHeader};
  /// How the call would go wrong in the target's own headers.
  const Difference *divergence = nullptr;
  /// The source's own headers would compute this float call in double.
  bool restoresFloat = false;
};

/// The helper of a built-in rule. A rule from `--rules` has none, and gives a lambda if one
/// lowering suits the whole target.
std::optional<Spelling> helperOrLambda(const Rule &rule, const RuleSet &rules,
                                       const Target &target);

/// One result for each call that has a rule. `uses` has an entry for each node.
std::vector<CallLowering> lowerSite(const SiteContext &context, llvm::ArrayRef<Use> uses,
                                    const llvm::DenseMap<const Node *, FixedCall> &fixed);

CallLowering lowerIntrinsic(const IntrinsicCall &intrinsic, Dialect dialect, const Policy &policy);

} // namespace intrinsify
