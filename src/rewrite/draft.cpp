#include "rewrite/draft.h"

using namespace llvm;

namespace intrinsify {

bool Draft::isEnabled(Check check, const Anchor &anchor, const Policy &policy) const {
  const Policy *own = sources[anchor.span.file].policy;
  return !(own ? *own : policy).disabled.contains(check);
}

bool Draft::isSilenced(const Anchor &anchor, StringRef check) {
  return sources[anchor.span.file].isIgnored ||
         any_of(ArrayRef{anchor.span, anchor.seen}, [&](Span each) {
           auto entry =
               silenced_.try_emplace({each.file, check}, sources.text(each.file), check).first;
           return entry->second.contains(sources.position(each.file, each.begin).line);
         });
}

bool Draft::mayEdit(uint32_t file) {
  if (sources[file].isGiven)
    return true;
  neededFiles_.insert(file);
  return false;
}

Finding &Draft::addFinding(Check check, const Anchor &anchor, std::string message) {
  plan.findings.push_back({check, anchor.seen,
                           anchor.span == anchor.seen ? std::nullopt : std::optional(anchor.span),
                           std::move(message)});
  return plan.findings.back();
}

Plan Draft::finish() {
  for (auto &[span, text] : edits)
    plan.edits.push_back({span, std::move(text)});

  // Each instantiation and each unit reports a fault again. The gravest report stands.
  auto place = [](const Finding &each) { return std::tie(each.span, each.inMacro, each.check); };
  sort(plan.findings, [&](const Finding &left, const Finding &right) {
    if (left.span != right.span)
      return sources.precedes(left.span, right.span);
    if (left.inMacro != right.inMacro)
      return sources.precedes(left.spelled(), right.spelled());
    return std::tie(left.check, right.fixClass, left.message, left.unfixed) <
           std::tie(right.check, left.fixClass, right.message, right.unfixed);
  });
  plan.findings.erase(
      unique(plan.findings, [&](auto &left, auto &right) { return place(left) == place(right); }),
      plan.findings.end());
  for (Finding &finding : plan.findings) {
    sort(finding.edits);
    finding.edits.erase(unique(finding.edits), finding.edits.end());
  }

  sort(plan.kept, [&](const KeptCall &left, const KeptCall &right) {
    return left.span != right.span
               ? sources.precedes(left.span, right.span)
               : std::tie(left.name, left.reason) < std::tie(right.name, right.reason);
  });
  plan.kept.erase(unique(plan.kept,
                         [](auto &left, auto &right) {
                           return left.span == right.span && left.name == right.name;
                         }),
                  plan.kept.end());
  plan.neededFiles.assign(neededFiles_.begin(), neededFiles_.end());
  sort(plan.neededFiles,
       [&](uint32_t left, uint32_t right) { return sources.precedes({left}, {right}); });
  return std::move(plan);
}

} // namespace intrinsify
