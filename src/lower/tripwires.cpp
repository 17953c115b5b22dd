#include "checks/unsupported/check.h"
#include "ir/tripwire.h"
#include "lower/configurations.h"

using namespace llvm;

namespace intrinsify {

void placeTripwires(PortedUnits units, Draft &draft) {
  if (draft.goal != Goal::Lower)
    return;
  std::set<Span> settled;
  for (const ConfiguredUnit *each : units)
    settled.insert_range(each->unit.configuration.readArms);
  // A header that only a skipped `#include` names may be rewritten through another file.
  StringSet<> rewritten;
  for (uint32_t file = 0; file < draft.sources.size(); ++file)
    if (draft.sources[file].wasParsed && draft.sources[file].isGiven)
      rewritten.insert(draft.sources[file].path);

  for (const ConfiguredUnit *each : units) {
    const Unit &unit = each->unit;
    auto make = [&](Span span, std::string text) {
      if (draft.make(Edit::replace(span, std::move(text))) == Outcome::Overlaps)
        reportUnsupported("this '#if' branch", whyNot(Outcome::Overlaps), {span, span},
                          *each->policy, draft);
    };
    bool isWhole = none_of(unit.messages, [](const Message &message) {
      return message.severity == Message::Severity::Error;
    });
    for (Span tripwire : unit.configuration.staleTripwires)
      if (isWhole && !draft.sources[tripwire.file].isIgnored)
        make(tripwire, "");

    bool hasWarps = usesWarps(*each);
    for (const auto &[start, culprits] : unit.configuration.unreadArms) {
      auto culprit = find_if(culprits, [&](const Culprit &one) {
        Anchor anchor = {one.span, one.span};
        return !rewritten.contains(one.header) && (one.what != wholeWave || hasWarps) &&
               !draft.isSilenced(anchor, checkName(Check::Divergent)) &&
               !draft.isSilenced(anchor, checkName(Check::Unsupported));
      });
      if (culprit != culprits.end() && settled.insert(start).second)
        make(start, tripwireText(culprit->what, each->family(),
                                 lineEndOf(draft.sources.text(start.file))));
    }
  }
}

} // namespace intrinsify
