#include "checks/divergent-intrinsic/check.h"
#include "checks/unsupported/check.h"
#include "ir/operand_types.h"
#include "lower/added_header.h"
#include "lower/steps.h"
#include "rules/renaming.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace intrinsify {
namespace {

/// A row's `wrap` names a helper, or is new text with `*` for the old and `@` for the site's own.
Edit editFor(const OperandSite &site, StringRef wrap) {
  Span span = site.anchor.span;
  if (wrap.find_first_of("*@") == StringRef::npos)
    return Edit::wrap(span, wrap.str() + "(", ")");
  std::string text = join(split(wrap, '@'), site.type);
  auto [before, after] = StringRef(text).split('*');
  if (!text.contains('*') || span.begin == span.end)
    return Edit::replace(span, (before + after).str());
  return Edit::wrap(span, before.str(), after.str());
}

std::string describe(const OperandSite &site, StringRef wrap) {
  if (site.isConstructed)
    return std::format("the conversion of '{}' to '{}'", site.type, site.operation);
  if (wrap.contains('@'))
    return site.operation;
  return wrap.contains('*') ? quoted(site.operation)
                            : std::format("'{}' on '{}'", site.operation, site.type);
}

} // namespace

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
      if (!difference || !mendsDivergence(site.anchor, *policy, draft))
        continue;
      if (difference->remedy == Difference::Remedy::ReplaceInclude) {
        addHeaderFor(site.type == unknownTypes ? "" : quoted(site.operation) + " on " + site.type,
                     site.anchor, *difference, *policy, draft);
        continue;
      }
      // A template itself may show that an operand's types are fixed, which no instantiation can.
      Wish &wish = wishes[{site.anchor.span, difference->replacement}];
      if (!wish.site || site.anchor.obstacle.empty())
        wish = {&site, difference, policy};
    }

  for (const auto &[site, difference, policy] : make_second_range(wishes)) {
    Divergence divergence = {describe(*site, difference->replacement),
                             difference->reason,
                             site->anchor,
                             {},
                             site->anchor.obstacle};
    Edit edit = editFor(*site, difference->replacement);
    if (divergence.unfixed.empty())
      divergence.unfixed = whyNot(draft.make(edit, headersOf(*difference)));
    if (divergence.unfixed.empty())
      divergence.edits = {edit};
    reportDivergence(std::move(divergence), *policy, draft);
  }
}

} // namespace intrinsify
