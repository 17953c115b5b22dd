#include "checks/divergent-intrinsic/check.h"
#include "checks/unsupported/check.h"
#include "lower/added_header.h"
#include "lower/steps.h"

#include "llvm/ADT/SmallVectorExtras.h"

using namespace llvm;

namespace intrinsify {
namespace {

/// A call that works only once its header is replaced.
struct Need {
  const LibraryCall *call;
  const Difference *difference;
  const Policy *policy;
};

/// Whether one part of the support library is another, or includes it as its CUDA header does.
bool bringsIn(StringRef part, StringRef needed) {
  return part == needed || (needed == "groups" && (part == "groups_reduce" || part == "pipeline"));
}

std::vector<Need> findNeeds(PortedUnits units, Draft &draft) {
  std::vector<Need> needs;
  for (const auto &[unit, policy] : make_pointee_range(units))
    for (const LibraryCall &call : unit.libraryCalls) {
      const Difference *difference =
          remediableDifference(call.name, call.elementType, call.anchor, *policy, draft);
      if (!difference || !mendsDivergence(call.anchor, *policy, draft))
        continue;
      // A part of the support library that replaces none of CUDA's headers is added.
      if (none_of(policy->rules->definitions().headers,
                  [&](const auto &each) { return each.second == difference->header; })) {
        addHeaderFor(quoted(call.name), call.anchor, *difference, *policy, draft);
        continue;
      }
      noteSoftware(difference->accelerated,
                   std::format("'{}' on '{}'", call.name, call.elementType), call.anchor,
                   policy->target, draft);
      if (none_of(unit.includes, [&](const VendorInclude &each) {
            return each.isReplaced && bringsIn(each.header, difference->header);
          }))
        needs.push_back({&call, difference, policy});
    }
  return needs;
}

} // namespace

void replaceHeaders(PortedUnits units, Draft &draft) {
  std::vector<Need> needs = findNeeds(units, draft);
  std::set<StringRef> needed;
  for (const Need &need : needs)
    needed.insert(need.difference->header);

  StringMap<std::set<Edit>> made;
  for (const ConfiguredUnit *each : units)
    for (const auto &[span, header, isReplaced] : each->unit.includes) {
      Edit edit = Edit::replace(span, "<" + supportPath(header) + ">");
      auto served =
          filter_to_vector(needed, [&](StringRef part) { return bringsIn(header, part); });
      if (each->family() == Family::Nvptx || isReplaced ||
          (draft.goal == Goal::Fix && served.empty()) || !draft.mayLower({span, span}) ||
          draft.make(edit) != Outcome::Made)
        continue;
      draft.noteInclude(span, header);
      for (StringRef part : served)
        made[part].insert(edit);
    }

  for (const auto &[call, difference, policy] : needs) {
    Divergence divergence = {quoted(call->name), difference->reason, call->anchor};
    if (auto edits = made.find(difference->header); edits == made.end())
      divergence.unfixed = "the #include of its header is outside the paths given";
    else
      copy_if(edits->second, std::back_inserter(divergence.edits),
              [&](const Edit &edit) { return edit.span.file == call->anchor.seen.file; });
    reportDivergence(std::move(divergence), *policy, draft);
  }
}

} // namespace intrinsify
