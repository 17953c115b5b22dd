#include "checks/divergent-intrinsic/check.h"
#include "checks/unsupported/check.h"
#include "lower/steps.h"
#include "rules/renaming.h"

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

/// In HIP source, every name is only cause for advice.
bool isDeclared(const NameSite &site, const Difference &renaming, const Unit &unit) {
  return unit.dialect == Dialect::Cuda &&
         (site.value.empty() || renaming.replacement.contains('@'));
}

} // namespace

void renameTypes(PortedUnits units, Draft &draft) {
  forEachRenamed(
      units, [&](const NameSite &site, const Difference &renaming, const ConfiguredUnit &in) {
        Anchor anchor = {site.span, site.span};
        if (!isDeclared(site, renaming, in.unit) || draft.goal != Goal::Lower ||
            !draft.mayLower(anchor) || !mendsDivergence(anchor, *in.policy, draft))
          return;
        Edit edit = Edit::replace(site.span, newName(renaming, site.name, site.value));
        if (Outcome outcome = draft.make(edit, headersOf(renaming)); outcome != Outcome::Made)
          reportUnsupported(quoted(site.name), whyNot(outcome), anchor, *in.policy, draft);
      });
}

void renameMacros(PortedUnits units, Draft &draft) {
  forEachRenamed(
      units, [&](const NameSite &site, const Difference &renaming, const ConfiguredUnit &in) {
        Anchor anchor = {site.span, site.span};
        if (isDeclared(site, renaming, in.unit) || !mendsDivergence(anchor, *in.policy, draft))
          return;
        if (site.value.empty())
          return draft.addNote(
              site.span, std::format("'{}': {}; {}", site.name, renaming.reason, conversionAdvice));
        std::vector edits = {Edit::replace(site.span, newName(renaming, site.name, site.value))};
        StringRef unfixed = whyNot(draft.make(edits, headersOf(renaming)));
        if (!unfixed.empty())
          edits.clear();
        reportDivergence({quoted(site.name), renaming.reason, anchor, edits, unfixed}, *in.policy,
                         draft);
      });
}

} // namespace intrinsify
