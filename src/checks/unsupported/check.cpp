#include "checks/unsupported/check.h"

using namespace llvm;

namespace intrinsify {

void reportUnsupported(StringRef what, StringRef reason, const Anchor &anchor, const Policy &policy,
                       Draft &draft) {
  if (draft.reports(Check::Unsupported, anchor, policy))
    draft.addFinding(Check::Unsupported, anchor,
                     std::format("{} cannot be carried to {}: {}", what,
                                 familyName(policy.target.family), reason));
}

const Difference *remediableDifference(StringRef name, StringRef firstType, const Anchor &anchor,
                                       const Policy &policy, Draft &draft) {
  // A class's name also stands for the conversions to it, and here only those are meant.
  const Difference *difference = policy.rules->findDifference(name, [&](const Difference &each) {
    return each.affects(policy.target.family, firstType) &&
           each.remedy != Difference::Remedy::Rename;
  });
  if (!difference || !difference->holdsOn(policy.target))
    return nullptr;
  if (difference->remedy != Difference::Remedy::None)
    return difference;
  reportUnsupported(quoted(name), difference->reason, anchor, policy, draft);
  return nullptr;
}

void reportHazards(const ConfiguredUnit &configured, Draft &draft) {
  const auto &[unit, policy] = configured;
  for (const auto &[hazard, anchor] : unit.hazards)
    if (const Difference *difference = policy->rules->findDifference(hazard, configured.family());
        difference && difference->holdsOn(policy->target))
      reportUnsupported(difference->names.front(), difference->reason, anchor, *policy, draft);
}

} // namespace intrinsify
