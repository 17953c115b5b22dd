#include "intrinsify/plan.h"

#include "rewrite/label_planner.h"
#include "rewrite/target_planner.h"

#include "llvm/ADT/SmallVectorExtras.h"

using namespace llvm;

namespace intrinsify {
namespace {

class Planner {
public:
  Planner(ArrayRef<Subject> subjects, const Sources &sources, Goal goal)
      : subjects_(subjects), sources_(sources), goal_(goal) {}

  Plan run() {
    collectSites();
    planFixes();
    TargetPlanner target(draft_, shared_, goal_);
    lowerSites(target);
    for (const Subject &subject : subjects_)
      target.add(subject);
    target.run();
    planLabels(subjects_, draft_);
    return draft_.finish();
  }

private:
  struct AnalysedSite {
    SiteContext context;
    SitePrecision precision;
  };

  static const Anchor &firstAnchor(const Site &site) {
    return *find_if(site.nodes, [](const Node &node) { return node.anchor.has_value(); })->anchor;
  }

  /// A header's own configuration says what to fix in it. Target and rules go with the unit.
  const Policy &policyFor(const Policy *unit, uint32_t file) {
    const Policy *own = sources_[file].policy;
    if (!own || own == unit)
      return *unit;
    return mixedPolicies_
        .try_emplace({unit, own},
                     Policy{unit->rules, unit->target, own->precision, own->maxUlp, own->disabled})
        .first->second;
  }

  void collectSites() {
    // A template that one unit leaves alone has nothing to say where another instantiates it.
    std::set<std::pair<Span, Span>> instantiated;
    std::set<std::pair<Span, Span>> listed;
    auto place = [](const Site &site) {
      return std::pair(firstAnchor(site).span, firstAnchor(site).seen);
    };
    for (const Subject &subject : subjects_)
      for (const Site &site : subject.unit.sites)
        if (!site.uninstantiated)
          instantiated.insert(place(site));

    for (const auto &[unit, policy] : subjects_) {
      for (Span name : unit.otherUses)
        shared_.addOtherUse(name);
      for (const Site &site : unit.sites) {
        if (site.uninstantiated && !site.mayLackInstantiations &&
            instantiated.contains(place(site)))
          continue;
        if (site.uninstantiated && listed.insert(place(site)).second)
          draft_.plan.uninstantiated.push_back(firstAnchor(site).seen);
        SiteContext context{site, unit, sources_, policyFor(policy, firstAnchor(site).span.file),
                            goal_ == Goal::Lower && policy->target.family != Family::Portable};
        SitePrecision precision;
        findNarrowing(context, precision);
        findPromotions(context, precision);
        sites_.push_back({context, std::move(precision)});
        for (const Node &node : site.nodes)
          if (node.anchor)
            shared_.addUse(node);
      }
    }
  }

  bool isSilenced(const PrecisionFix &fix) {
    return draft_.isSilenced(*fix.place->anchor, checkName(fix.check)) ||
           any_of(fix.parts, [&](const NodeEdit &edit) {
             return draft_.isSilenced(*edit.node->anchor, checkName(fix.check)) ||
                    any_of(edit.edits, [&](const Edit &each) {
                      return draft_.isSilenced({each.span, each.span}, checkName(fix.check));
                    });
           });
  }

  static StringRef obstacleOf(const PrecisionFix &fix) {
    for (const NodeEdit &edit : fix.parts)
      if (!edit.obstacle.empty())
        return edit.obstacle;
    return fix.obstacle;
  }

  void planFixes() {
    std::vector<const PrecisionFix *> reported;
    std::vector<const NodeEdit *> harmless;
    DenseMap<const PrecisionFix *, FixClass> loosest;
    for (const AnalysedSite &site : sites_) {
      for (const NodeEdit &edit : site.precision.harmless)
        harmless.push_back(&edit);
      for (const PrecisionFix &fix : site.precision.fixes) {
        // A builtin would hide the fault from the next run, so the call stays until it is fixed.
        faulty_.insert_range(fix.faultyNodes);
        for (const NodeEdit &edit : fix.parts)
          faulty_.insert(edit.node);
        loosest[&fix] = site.context.policy.precision;
        if (!site.context.policy.disabled.contains(fix.check) && !isSilenced(fix))
          reported.push_back(&fix);
      }
    }

    auto agreedAmong = [&](function_ref<bool(const PrecisionFix *)> predicate) {
      return shared_.agreedFixes(to_vector(make_filter_range(reported, predicate)), harmless);
    };
    auto safe = agreedAmong([](const PrecisionFix *fix) { return obstacleOf(*fix).empty(); });
    auto allowed = agreedAmong([&](const PrecisionFix *fix) {
      return safe.contains(fix) && fix->fixClass <= loosest[fix];
    });
    auto applied = agreedAmong([&](const PrecisionFix *fix) {
      return allowed.contains(fix) && all_of(fix->parts, [&](const NodeEdit &edit) {
               return draft_.mayEdit(edit.node->anchor->span.file);
             });
    });

    DenseSet<SharedText::Key> editedText;
    for (const PrecisionFix *fix : reported) {
      const Node &root = *fix->place;
      Finding &finding = draft_.addFinding(fix->check, *root.anchor, fix->message);
      finding.fixClass = fix->fixClass;
      if (!safe.contains(fix)) {
        finding.unfixed =
            obstacleOf(*fix).empty()
                ? shared_.disagreement(map_to_vector(fix->parts, std::mem_fn(&NodeEdit::node)))
                : obstacleOf(*fix);
        continue;
      }
      for (const NodeEdit &edit : fix->parts)
        append_range(finding.edits, edit.edits);
      if (!allowed.contains(fix))
        finding.unfixed = "it needs --precision=" +
                          className(std::max(*fix->fixClass, classAbove(loosest[fix]))).str();
      else if (!applied.contains(fix))
        finding.unfixed = outsidePaths;
      else
        for (const NodeEdit &edit : fix->parts) {
          editedText.insert(SharedText::keyOf(*edit.node));
          accept(edit);
        }
    }
    for (const NodeEdit *edit : harmless)
      if (editedText.contains(SharedText::keyOf(*edit->node)))
        accept(*edit);
  }

  /// A fix may need a class that is not its own, because it shares text with another.
  static FixClass classAbove(FixClass allowed) {
    return allowed == FixClass::Exact ? FixClass::Bounded : FixClass::Relaxed;
  }

  void accept(const NodeEdit &edit) {
    // A call that the fix replaces with arithmetic is not there to be lowered.
    if (edit.becomes.rule) {
      fixed_[edit.node] = edit.becomes;
      faulty_.erase(edit.node);
    }
    for (const Edit &each : edit.edits)
      draft_.edits[each.span] = each.text;
  }

  /// A call with an unfixed finding keeps its name.
  void lowerSites(TargetPlanner &target) {
    for (const AnalysedSite &site : sites_) {
      const Policy &policy = site.context.policy;
      if (policy.target.family == Family::Portable)
        continue;
      for (CallLowering &lowering : lowerSite(site.context, site.precision.uses, fixed_)) {
        bool isFaulty = faulty_.contains(lowering.call);
        if (isFaulty || (goal_ == Goal::Fix && fixed_.contains(lowering.call))) {
          lowering.spellings.clear();
          lowering.restoresFloat = false;
          lowering.obstacle = lowering.divergence ? "its precision finding comes first" : "";
        }
        target.add(std::move(lowering), policy);
      }
    }
  }

  ArrayRef<Subject> subjects_;
  const Sources &sources_;
  Goal goal_;
  Draft draft_{sources_};

  std::map<std::pair<const Policy *, const Policy *>, Policy> mixedPolicies_;
  std::vector<AnalysedSite> sites_;
  SharedText shared_;
  DenseMap<const Node *, FixedCall> fixed_;
  DenseSet<const Node *> faulty_;
};

} // namespace

Plan makePlan(ArrayRef<Subject> subjects, const Sources &sources, Goal goal) {
  return Planner(subjects, sources, goal).run();
}

} // namespace intrinsify
