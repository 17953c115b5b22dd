#include "checks/divergent-intrinsic/check.h"
#include "checks/unsupported/check.h"
#include "lower/steps.h"

using namespace llvm;

namespace intrinsify {

void wrapOperands(PortedUnits units, Draft &draft) {
  struct Wish {
    const OperandSite *site;
    const Difference *difference;
    const Policy *policy;
  };
  std::map<std::pair<Span, StringRef>, Wish> wishes; // By place and helper.
  for (const auto &[unit, policy] : make_pointee_range(units))
    for (const OperandSite &site : unit.operands) {
      const Difference *difference =
          remediableDifference(site.operation, site.type, site.anchor, *policy, draft);
      if (!difference || difference->remedy != Difference::Remedy::WrapOperand ||
          !mendsDivergence(site.anchor, *policy, draft))
        continue;
      // A template itself may show that an operand's types are fixed, which no instantiation can.
      Wish &wish = wishes[{site.anchor.span, difference->replacement}];
      if (!wish.site || site.anchor.obstacle.empty())
        wish = {&site, difference, policy};
    }

  for (const auto &[site, difference, policy] : make_second_range(wishes)) {
    Divergence divergence = {
        site->isConstructed
            ? std::format("the conversion of '{}' to '{}'", site->type, site->operation)
            : std::format("'{}' on '{}'", site->operation, site->type),
        difference->reason,
        site->anchor,
        {},
        site->anchor.obstacle};
    Edit edit = Edit::wrap(site->anchor.span, difference->replacement + "(", ")");
    if (divergence.unfixed.empty())
      divergence.unfixed = whyNot(draft.make(edit, {difference->header}));
    if (divergence.unfixed.empty())
      divergence.edits = {edit};
    reportDivergence(std::move(divergence), *policy, draft);
  }
}

} // namespace intrinsify
