#include "checks/llvm-extern/check.h"

#include "checks/unsupported/check.h"

using namespace llvm;

namespace intrinsify {
namespace {

/// One declaration, as one unit sees it.
struct Sighting {
  const LabelledFunction *function;
  const Policy *policy;
  Dialect dialect;

  Family target() const { return policy->target.family; }
  bool isForeign() const {
    return function->family != Family::Portable && target() != Family::Portable &&
           function->family != target();
  }
  /// A later run parses CUDA for NVPTX and HIP for AMD, and must not meet the other's builtins.
  bool needsGuard() const {
    return target() == Family::Portable ||
           function->family == (dialect == Dialect::Cuda ? Family::Amdgcn : Family::Nvptx);
  }
  std::vector<Edit> definition(bool isGuarded) const {
    std::vector<Edit> edits;
    edits.reserve(function->definition.size());
    for (const auto &[span, text, guardedText] : function->definition)
      edits.push_back(Edit::replace(span, isGuarded && !guardedText.empty() ? guardedText : text));
    return edits;
  }
};

std::string messageFor(const LabelledFunction &function) {
  std::string message =
      "'" + function.label + "' " +
      (function.fault.empty() ? "is reached through an assembler label, which no compiler supports"
                              : function.fault);
  if (function.becomesPtx)
    return message + "; use inline PTX";
  return function.builtin.empty() ? message : message + "; use '" + function.builtin + "'";
}

class LabelPlanner {
public:
  explicit LabelPlanner(Draft &draft) : draft_(draft) {}

  void plan(ArrayRef<Sighting> sightings) {
    // What is wrong in any unit is wrong with the text.
    const Sighting &gravest = *max_element(sightings, [](const Sighting &a, const Sighting &b) {
      auto rank = [](const Sighting &each) {
        return std::tuple(each.function->fault, each.isForeign(), each.function->anchor.obstacle);
      };
      return rank(a) < rank(b);
    });
    const LabelledFunction &function = *gravest.function;
    if (gravest.isForeign() && reports(Check::Unsupported, gravest))
      reportForeign(gravest);
    if (!reports(Check::LlvmExtern, gravest))
      return;

    DraftFinding &finding =
        draft_.addFinding(Check::LlvmExtern, function.anchor, messageFor(function));
    finding.worksForNow = function.fault.empty() && !gravest.isForeign();
    finding.unfixed =
        gravest.isForeign() ? "the target has no such builtin" : function.anchor.obstacle;
    if (finding.unfixed.empty())
      fix(sightings, finding);
  }

private:
  bool reports(Check check, const Sighting &sighting) {
    const LabelledFunction &function = *sighting.function;
    return draft_.reports(check, function.anchor, *sighting.policy) &&
           none_of(function.definition,
                   [&](const LabelEdit &edit) { return isSilenced(edit.span, check); });
  }

  bool isSilenced(Span span, Check check) {
    Span end = {span.file, span.end, span.end};
    return draft_.isSilenced({span, end}, checkName(check));
  }

  void reportForeign(const Sighting &sighting) {
    const LabelledFunction &function = *sighting.function;
    std::string reason = std::format("it belongs to the {} back end", familyName(function.family));
    if (function.becomesPtx)
      reason += "; rewrite for an sm_ target first, which turns it into inline PTX";
    reportUnsupported(quoted(function.label), reason, function.anchor, *sighting.policy, draft_);
  }

  void fix(ArrayRef<Sighting> sightings, DraftFinding &finding) {
    const Sighting &first = sightings.front();
    bool isGuarded = any_of(sightings, std::mem_fn(&Sighting::needsGuard));
    std::vector<Edit> definition = first.definition(isGuarded);
    std::map<Span, std::string> calls;
    bool agree = true;
    for (const Sighting &sighting : sightings) {
      agree &= sighting.definition(isGuarded) == definition;
      for (const LabelEdit &edit : sighting.function->calls)
        agree &= calls.try_emplace(edit.span, edit.text).first->second == edit.text;
    }
    if (!agree) {
      finding.unfixed = "no one edit is right for every use of its header";
    } else if (first.function->becomesTemplate && calls.empty()) {
      finding.unfixed = "its calls must change too, to pass constants, and the run sees none";
    } else if (any_of(make_first_range(calls),
                      [&](Span span) { return isSilenced(span, Check::LlvmExtern); })) {
      finding.unfixed = "its calls must change too, and NOLINT covers one";
    }
    if (!finding.unfixed.empty())
      return;

    finding.edits = std::move(definition);
    for (const auto &[span, text] : calls)
      finding.edits.push_back(Edit::replace(span, text));
    Outcome outcome = draft_.make(finding.edits);
    if (outcome == Outcome::OutsidePaths) {
      finding.unfixed = "it needs an edit outside the paths given";
    } else if (outcome == Outcome::Overlaps) {
      finding.unfixed = "a constant argument of it needs another edit";
      finding.edits.clear();
    }
  }

  Draft &draft_;
};

} // namespace

void planLabels(ArrayRef<ConfiguredUnit> units, Draft &draft) {
  std::map<std::pair<Span, Span>, std::vector<Sighting>> declarations;
  for (const auto &[unit, policy] : units)
    for (const LabelledFunction &function : unit.labelled)
      declarations[{function.anchor.span, function.anchor.seen}].push_back(
          {&function, policy, unit.dialect});
  LabelPlanner planner(draft);
  for (ArrayRef<Sighting> sightings : make_second_range(declarations))
    planner.plan(sightings);
}

} // namespace intrinsify
