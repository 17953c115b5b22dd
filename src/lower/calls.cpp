#include "checks/divergent-intrinsic/check.h"
#include "checks/unsupported/check.h"
#include "lower/spellings.h"
#include "lower/steps.h"

using namespace llvm;

namespace intrinsify {
namespace {

class CallPlanner {
public:
  CallPlanner(const SharedText &shared, Draft &draft) : shared_(shared), draft_(draft) {}

  void addSite(const AnalysedSite &site, const PrecisionOutcome &precision) {
    for (CallLowering &lowering : lowerSite(site.context, site.precision.uses, precision.fixed)) {
      // A builtin would hide a fault from the next run, so a call keeps its name until it is fixed.
      if (precision.faulty.contains(lowering.call) ||
          (draft_.goal == Goal::Fix && precision.fixed.contains(lowering.call))) {
        lowering.spellings.clear();
        lowering.restoresFloat = false;
        lowering.obstacle = lowering.divergence ? "its precision finding comes first" : "";
      }
      add(std::move(lowering), site.context.policy);
    }
  }

  void add(CallLowering lowering, const Policy &policy) {
    const Anchor &anchor = *lowering.call->anchor;
    lowering.restoresFloat &= draft_.goal == Goal::Lower;
    if (!lowering.unsupported.empty())
      return reportUnsupported(quoted(lowering.call->name), lowering.unsupported, anchor, policy,
                               draft_);
    if (!draft_.mayLower(anchor) ||
        (lowering.divergence && draft_.isSilenced(anchor, checkName(Check::Divergent))) ||
        (lowering.restoresFloat && !draft_.reports(Check::DoublePromotion, anchor, policy)))
      return;
    if (!draft_.isEnabled(Check::Divergent, anchor, policy))
      lowering.divergence = nullptr;
    if (lowering.divergence)
      divergent_.insert(SharedText::keyOf(*lowering.call));
    indices_[lowering.call] = calls_.size();
    calls_.emplace_back(std::move(lowering), &policy);
  }

  void run() {
    for (const auto &[lowering, policy] : calls_)
      if (draft_.goal == Goal::Lower || divergent_.contains(SharedText::keyOf(*lowering.call)))
        lower(lowering, *policy);
    draft_.loweredCalls = lowered_.size();
  }

private:
  /// The first spelling that every use of the call's text accepts, or null.
  const Spelling *agreedSpelling(const Node &call) {
    auto [known, isNew] = agreed_.try_emplace(SharedText::keyOf(call));
    ArrayRef<const Node *> uses = isNew ? shared_.usesOf(call) : ArrayRef<const Node *>();
    auto choicesOf = [&](const Node *use) -> ArrayRef<Spelling> {
      auto index = indices_.find(use);
      if (index == indices_.end() || use->anchor->span != call.anchor->span)
        return {};
      return calls_[index->second].first.spellings;
    };
    if (!uses.empty())
      for (const Spelling &spelling : choicesOf(uses.front()))
        if (all_of(uses, [&](const Node *use) { return is_contained(choicesOf(use), spelling); }))
          return known->second = &spelling;
    return known->second;
  }

  void lower(const CallLowering &lowering, const Policy &policy) {
    const Node &call = *lowering.call;
    const Anchor &callee = *call.anchor;
    const Spelling *spelling = agreedSpelling(call);
    StringRef reason = lowering.obstacle;
    bool wantsEdit = !lowering.spellings.empty() && !lowering.spellings.front().text.empty();
    if (reason.empty() && wantsEdit && !spelling)
      reason = shared_.disagreement(&call);

    std::vector<Edit> edits;
    Outcome outcome = Outcome::OutsidePaths;
    if (spelling && !spelling->text.empty()) {
      Edit edit = Edit::replace(callee.span, spelling->text);
      outcome = draft_.respell(edit, spelling->needsSupport ? ArrayRef(lowering.headers)
                                                            : ArrayRef<StringRef>());
      if (outcome == Outcome::Made) {
        lowered_.insert(callee.span);
        edits.push_back(std::move(edit));
      }
    }

    StringRef unfixed = reason.empty() ? whyNot(outcome) : reason;
    if (lowering.restoresFloat)
      draft_
          .addFinding(Check::DoublePromotion, callee,
                      quoted(call.name) + " computes in double because HIP has no float overload; "
                                          "float is what CUDA documents")
          .unfixed = unfixed;
    else if (lowering.divergence)
      reportDivergence({quoted(call.name), lowering.divergence->reason, callee, edits, unfixed},
                       policy, draft_);
    else if ((!reason.empty() || outcome == Outcome::Overlaps) &&
             draft_.sources[callee.seen.file].isGiven)
      draft_.kept.push_back({callee.seen, call.name, unfixed.str()});
  }

  const SharedText &shared_;
  Draft &draft_;
  std::vector<std::pair<CallLowering, const Policy *>> calls_;
  DenseMap<const Node *, size_t> indices_;
  DenseSet<SharedText::Key> divergent_;
  DenseMap<SharedText::Key, const Spelling *> agreed_;
  std::set<Span> lowered_;
};

} // namespace

void lowerCalls(PortedUnits units, const PrecisionOutcome &precision, const SharedText &shared,
                Draft &draft) {
  CallPlanner planner(shared, draft);
  for (const AnalysedSite &site : precision.sites)
    if (site.context.policy.target.family != Family::Portable)
      planner.addSite(site, precision);
  for (const auto &[unit, policy] : make_pointee_range(units))
    for (const IntrinsicCall &intrinsic : unit.intrinsics)
      planner.add(lowerIntrinsic(intrinsic, unit.dialect, *policy), *policy);
  planner.run();
}

} // namespace intrinsify
