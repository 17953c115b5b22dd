#include "lower/added_header.h"

#include "checks/divergent-intrinsic/check.h"
#include "rules/renaming.h"

namespace intrinsify {

void addHeaderFor(std::string what, const Anchor &call, const Difference &difference,
                  const Policy &policy, Draft &draft) {
  const auto &file = draft.sources[call.seen.file];
  if (draft.sources.text(file.includeHost).contains(supportPath(difference.header)) ||
      (what.empty() && (draft.goal == Goal::Fix || !file.isGiven)))
    return;
  // The draft includes what an edit needs, and this one changes nothing.
  std::vector edits = {Edit::replace(call.seen.front(), "")};
  llvm::StringRef unfixed = whyNot(draft.make(edits, headersOf(difference)));
  if (!unfixed.empty())
    edits.clear();
  if (!what.empty())
    reportDivergence({std::move(what), difference.reason, call, edits, unfixed}, policy, draft);
}

} // namespace intrinsify
