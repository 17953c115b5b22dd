#include "checks/divergent-intrinsic/check.h"
#include "checks/unsupported/check.h"
#include "lower/steps.h"

using namespace llvm;

namespace intrinsify {
namespace {

/// Calls `visit` for each name that its unit's target knows by another.
void forEachRenamed(
    PortedUnits units,
    function_ref<void(const NameSite &, const Difference &, const ConfiguredUnit &)> visit) {
  for (const ConfiguredUnit *each : units)
    for (const NameSite &site : each->unit.names)
      if (const Difference *renaming = each->policy->rules->findRenaming(site.name, each->family());
          renaming && renaming->holdsOn(each->policy->target))
        visit(site, *renaming, *each);
}

/// In HIP source, a name with no value is a macro that is not defined.
bool isType(const NameSite &site, const Unit &unit) {
  return site.value.empty() && unit.dialect == Dialect::Cuda;
}

} // namespace

void renameTypes(PortedUnits units, Draft &draft) {
  forEachRenamed(units, [&](const NameSite &site, const Difference &renaming,
                            const ConfiguredUnit &in) {
    Anchor anchor = {site.span, site.span};
    if (isType(site, in.unit) && draft.goal == Goal::Lower && draft.mayLower(anchor) &&
        draft.make(Edit::replace(site.span, renaming.replacement), {renaming.header}) ==
            Outcome::Overlaps)
      reportUnsupported(quoted(site.name), whyNot(Outcome::Overlaps), anchor, *in.policy, draft);
  });
}

void renameMacros(PortedUnits units, Draft &draft) {
  forEachRenamed(units, [&](const NameSite &site, const Difference &renaming,
                            const ConfiguredUnit &in) {
    Anchor anchor = {site.span, site.span};
    if (isType(site, in.unit) || !mendsDivergence(anchor, *in.policy, draft))
      return;
    if (site.value.empty())
      return draft.addNote(
          site.span, std::format("'{}': {}; {}", site.name, renaming.reason, conversionAdvice));
    const std::string &name = renaming.replacement;
    std::vector edits = {Edit::replace(site.span, name.ends_with('_') ? name + site.value : name)};
    StringRef unfixed = whyNot(draft.make(edits, {renaming.header}));
    if (!unfixed.empty())
      edits.clear();
    reportDivergence({quoted(site.name), renaming.reason, anchor, edits, unfixed}, *in.policy,
                     draft);
  });
}

} // namespace intrinsify
