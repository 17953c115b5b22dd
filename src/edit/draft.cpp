#include "edit/draft.h"

using namespace llvm;

namespace intrinsify {

StringRef whyNot(Outcome outcome) {
  constexpr StringLiteral reasons[] = {"", "its file is outside the paths given",
                                       "another edit changes a part of its text"};
  return reasons[std::to_underlying(outcome)];
}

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

DraftFinding &Draft::addFinding(Check check, const Anchor &anchor, std::string message) {
  return findings_.emplace_back(Finding{
      check, anchor.seen, anchor.span == anchor.seen ? std::nullopt : std::optional(anchor.span),
      std::move(message)});
}

void Draft::addNote(Span place, const std::string &text) {
  Span &first = notes_.try_emplace({sources[place.file].path, text}, place).first->second;
  first = std::min(first, place);
}

Outcome Draft::make(ArrayRef<Edit> edits, ArrayRef<StringRef> headers) {
  return attempt(edits, headers, [&] { return edits_.add(edits); });
}

Outcome Draft::respell(const Edit &edit, ArrayRef<StringRef> headers) {
  return attempt(edit, headers, [&] { return edits_.supersede(edit); });
}

Outcome Draft::attempt(ArrayRef<Edit> edits, ArrayRef<StringRef> headers,
                       function_ref<bool()> add) {
  if (edits.empty())
    return Outcome::Made;
  Span place = edits.front().span;
  uint32_t host = sources[place.file].includeHost;
  if (count_if(edits, [&](const Edit &edit) { return !mayEdit(edit.span.file); }) != 0 ||
      (!headers.empty() && !mayEdit(host)))
    return Outcome::OutsidePaths;
  if (!add())
    return Outcome::Overlaps;
  for (StringRef header : headers) {
    uint32_t use = host == place.file ? place.begin : sources.text(host).size();
    uint32_t &first = supportUses_[host].try_emplace(header.str(), use).first->second;
    first = std::min(first, use);
  }
  return Outcome::Made;
}

void Draft::noteInclude(Span place, StringRef header) {
  SupportUses &uses = supportUses_[place.file];
  if (auto use = uses.find(header.str()); use != uses.end() && place.end <= use->second)
    uses.erase(use);
}

void Draft::includeSupportLibrary() {
  std::map<uint32_t, Edit> includes;
  for (const auto &[file, uses] : std::exchange(supportUses_, {}))
    if (std::optional<Edit> edit =
            uses.empty() ? std::nullopt : includeSupport(sources.text(file), file, uses)) {
      if (edits_.add(*edit))
        includes[file] = *edit;
      else
        addFinding(Check::Unsupported, {edit->span, edit->span},
                   "the support library cannot be included here: " +
                       whyNot(Outcome::Overlaps).str());
    }
  // A fix that is made alone needs its file's headers too.
  for (DraftFinding &finding : findings_)
    if (finding.check == Check::Divergent && !finding.edits.empty())
      if (auto include = includes.find(sources[finding.edits.front().span.file].includeHost);
          include != includes.end())
        finding.edits.push_back(include->second);
}

/// The fixes that are made must fit together, so they share the plan's replacements. Any other is
/// shown as it would be alone.
std::vector<Replacement> Draft::replacementsFor(ArrayRef<Edit> edits,
                                                const EditSet::Rendering &made) const {
  std::set<size_t> indices;
  for (const Edit &edit : edits) {
    auto carriers = made.carriers.find(edit);
    if (carriers == made.carriers.end()) {
      EditSet alone;
      return alone.add(edits) ? alone.render(sources).replacements : std::vector<Replacement>();
    }
    indices.insert_range(carriers->second);
  }
  return {std::from_range,
          map_range(indices, [&](size_t index) { return made.replacements[index]; })};
}

Plan Draft::finish() {
  // Each instantiation and each unit reports a fault again. The gravest report stands.
  auto place = [](const Finding &each) { return std::tie(each.span, each.inMacro, each.check); };
  sort(findings_, [&](const Finding &left, const Finding &right) {
    if (left.span != right.span)
      return sources.precedes(left.span, right.span);
    if (left.inMacro != right.inMacro)
      return sources.precedes(left.spelled(), right.spelled());
    return std::tie(left.check, right.fixClass, left.message, left.unfixed) <
           std::tie(right.check, left.fixClass, right.message, right.unfixed);
  });
  findings_.erase(
      unique(findings_, [&](auto &left, auto &right) { return place(left) == place(right); }),
      findings_.end());
  Plan plan = {.kept = std::move(kept),
               .uninstantiated = std::move(uninstantiated),
               .loweredCalls = loweredCalls};
  EditSet::Rendering made = edits_.render(sources);
  for (DraftFinding &finding : findings_) {
    finding.replacements = replacementsFor(finding.edits, made);
    plan.findings.push_back(std::move(finding));
  }
  plan.replacements = std::move(made.replacements);
  for (const auto &[key, span] : notes_)
    plan.notes.push_back({Message::Severity::Note, span, key.second});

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
  return plan;
}

} // namespace intrinsify
