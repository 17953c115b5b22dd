#include "checks/divergent-intrinsic/check.h"

using namespace llvm;

namespace intrinsify {

bool mendsDivergence(const Anchor &anchor, const Policy &policy, Draft &draft) {
  return (draft.goal == Goal::Lower || draft.isEnabled(Check::Divergent, anchor, policy)) &&
         !draft.isSilenced(anchor, checkName(Check::Divergent));
}

void reportDivergence(Divergence divergence, const Policy &policy, Draft &draft) {
  if (!draft.isEnabled(Check::Divergent, divergence.anchor, policy))
    return;
  DraftFinding &finding =
      draft.addFinding(Check::Divergent, divergence.anchor,
                       std::format("{} does not port to {} as it is: {}", divergence.what,
                                   familyName(policy.target.family), divergence.reason));
  finding.edits = std::move(divergence.edits);
  finding.unfixed = divergence.unfixed;
}

} // namespace intrinsify
