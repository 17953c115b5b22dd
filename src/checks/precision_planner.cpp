#include "checks/precision_planner.h"

#include "checks/double-promotion/check.h"
#include "checks/narrowing/check.h"
#include "checks/narrowing/constants.h"

#include "llvm/ADT/SmallVectorExtras.h"

using namespace llvm;

namespace intrinsify {
namespace {

class Planner {
public:
  Planner(ArrayRef<ConfiguredUnit> units, SharedText &shared, Draft &draft)
      : units_(units), shared_(shared), draft_(draft) {}

  PrecisionOutcome run() {
    collectSites();
    planFixes();
    return std::move(result_);
  }

private:
  /// A header's own configuration says what to fix in it. Target and rules go with the unit.
  const Policy &policyFor(const Policy *unit, uint32_t file) {
    const Policy *own = draft_.sources[file].policy;
    if (!own || own == unit)
      return *unit;
    return result_.mixedPolicies
        .try_emplace({unit, own},
                     Policy{unit->rules, unit->target, own->precision, own->maxUlp, own->disabled})
        .first->second;
  }

  void collectSites() {
    // A template that one unit leaves alone has nothing to say where another instantiates it.
    std::set<std::pair<Span, Span>> instantiated;
    std::set<std::pair<Span, Span>> listed;
    auto place = [](const Site &site) {
      return std::pair(site.firstAnchor().span, site.firstAnchor().seen);
    };
    for (const ConfiguredUnit &configured : units_)
      for (const Site &site : configured.unit.sites)
        if (!site.uninstantiated)
          instantiated.insert(place(site));

    for (const auto &[unit, policy] : units_) {
      for (Span name : unit.otherUses)
        shared_.addOtherUse(name);
      for (const Site &site : unit.sites) {
        if (site.uninstantiated && !site.mayLackInstantiations &&
            instantiated.contains(place(site)))
          continue;
        if (site.uninstantiated && listed.insert(place(site)).second)
          draft_.uninstantiated.push_back(site.firstAnchor().seen);
        SiteContext context{
            site, unit, draft_.sources, policyFor(policy, site.firstAnchor().span.file),
            draft_.goal == Goal::Lower && policy->target.family != Family::Portable};
        SitePrecision precision;
        findNarrowing(context, precision);
        findPromotions(context, precision);
        heedOtherBuilds(site, precision);
        result_.sites.push_back({context, std::move(precision)});
        for (const Node &node : site.nodes)
          if (node.anchor)
            shared_.addUse(node);
      }
    }
  }

  static void heedOtherBuilds(const Site &site, SitePrecision &precision) {
    if (site.otherBuilds.empty())
      return;
    precision.harmless.clear();
    for (PrecisionFix &fix : precision.fixes)
      if (fix.fixClass && obstacleOf(fix).empty())
        fix.obstacle = site.otherBuilds;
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

  static std::vector<Edit> editsOf(const PrecisionFix &fix) {
    std::vector<Edit> edits;
    for (const NodeEdit &part : fix.parts)
      edits.append_range(part.edits);
    return edits;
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
    FixUnits unitOf;
    for (const AnalysedSite &site : result_.sites) {
      for (const NodeEdit &edit : site.precision.harmless)
        harmless.push_back(&edit);
      for (const PrecisionFix &fix : site.precision.fixes) {
        // A builtin would hide the fault from the next run, so the call stays until it is fixed.
        result_.faulty.insert_range(fix.faultyNodes);
        for (const NodeEdit &edit : fix.parts)
          result_.faulty.insert(edit.node);
        unitOf[&fix] = &site.context.unit;
        loosest[&fix] = site.context.policy.precision;
        if (!site.context.policy.disabled.contains(fix.check) && !isSilenced(fix))
          reported.push_back(&fix);
      }
    }

    DenseSet<const PrecisionFix *> splitConstant;
    auto agreedAmong = [&](function_ref<bool(const PrecisionFix *)> predicate) {
      std::vector<const PrecisionFix *> chosen;
      copy_if(reported, std::back_inserter(chosen), predicate);
      for (;;) {
        DenseSet<const PrecisionFix *> agreed = agreedFixes(shared_, chosen, harmless);
        erase_if(chosen, [&](const PrecisionFix *fix) { return !agreed.contains(fix); });
        DenseSet<const PrecisionFix *> partial = partialWidenings(chosen, unitOf, draft_.sources);
        if (partial.empty())
          return agreed;
        splitConstant.insert_range(partial);
        erase_if(chosen, [&](const PrecisionFix *fix) { return partial.contains(fix); });
      }
    };
    auto safe = agreedAmong([](const PrecisionFix *fix) { return obstacleOf(*fix).empty(); });
    auto allowed = agreedAmong([&](const PrecisionFix *fix) {
      return safe.contains(fix) && fix->fixClass <= loosest[fix];
    });
    auto inPaths = agreedAmong([&](const PrecisionFix *fix) {
      return allowed.contains(fix) && all_of(fix->parts, [&](const NodeEdit &edit) {
               return draft_.mayEdit(edit.node->anchor->span.file);
             });
    });

    // A fix that conflicts must take those that share its text with it, so they are tried first.
    EditSet trial;
    auto applied = agreedAmong(
        [&](const PrecisionFix *fix) { return inPaths.contains(fix) && trial.add(editsOf(*fix)); });

    DenseSet<SharedText::Key> editedText;
    for (const PrecisionFix *fix : reported) {
      const Node &root = *fix->place;
      DraftFinding &finding = draft_.addFinding(fix->check, *root.anchor, fix->message);
      finding.fixClass = fix->fixClass;
      if (splitConstant.contains(fix)) {
        finding.unfixed = constantStandsElsewhere;
        continue;
      }
      if (!safe.contains(fix)) {
        finding.unfixed =
            obstacleOf(*fix).empty()
                ? shared_.disagreement(map_to_vector(fix->parts, std::mem_fn(&NodeEdit::node)))
                : obstacleOf(*fix);
        continue;
      }
      finding.edits = editsOf(*fix);
      if (!allowed.contains(fix))
        finding.unfixed = "it needs --precision=" +
                          className(std::max(*fix->fixClass, classAbove(loosest[fix]))).str();
      else if (!applied.contains(fix))
        finding.unfixed = whyNot(inPaths.contains(fix) ? Outcome::Overlaps : Outcome::OutsidePaths);
      else
        finding.unfixed = whyNot(draft_.make(finding.edits));
      if (finding.unfixed.empty())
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
      result_.fixed[edit.node] = edit.becomes;
      result_.faulty.erase(edit.node);
    }
  }

  ArrayRef<ConfiguredUnit> units_;
  SharedText &shared_;
  Draft &draft_;
  PrecisionOutcome result_;
};

} // namespace

PrecisionOutcome planPrecision(ArrayRef<ConfiguredUnit> units, SharedText &shared, Draft &draft) {
  return Planner(units, shared, draft).run();
}

DenseSet<const PrecisionFix *> agreedFixes(const SharedText &shared,
                                           ArrayRef<const PrecisionFix *> fixes,
                                           ArrayRef<const NodeEdit *> harmless) {
  using Key = SharedText::Key;
  DenseMap<const Node *, const NodeEdit *> wishes;
  DenseMap<Key, SmallVector<const PrecisionFix *, 1>> fixesOfText;
  DenseMap<Key, const Node *> nodeOfText;
  for (const NodeEdit *edit : harmless)
    wishes[edit->node] = edit;
  for (const PrecisionFix *fix : fixes)
    for (const NodeEdit &edit : fix->parts) {
      wishes[edit.node] = &edit;
      nodeOfText[SharedText::keyOf(*edit.node)] = edit.node;
      fixesOfText[SharedText::keyOf(*edit.node)].push_back(fix);
    }

  std::vector<Key> disputed;
  for (const auto &[key, node] : nodeOfText) {
    ArrayRef<const Node *> uses = shared.usesOf(*node);
    const NodeEdit *first = wishes.lookup(node);
    if (uses.empty() || !all_of(uses, [&](const Node *use) {
          const NodeEdit *wish = wishes.lookup(use);
          return wish && wish->obstacle.empty() && wish->edits == first->edits;
        }))
      disputed.push_back(key);
  }

  // A fix that falls takes back its other calls' consent too.
  DenseSet<const PrecisionFix *> agreed(fixes.begin(), fixes.end());
  DenseSet<Key> visited(disputed.begin(), disputed.end());
  while (!disputed.empty()) {
    Key key = disputed.back();
    disputed.pop_back();
    for (const PrecisionFix *fix : fixesOfText[key])
      if (agreed.erase(fix))
        for (const NodeEdit &edit : fix->parts)
          if (visited.insert(SharedText::keyOf(*edit.node)).second)
            disputed.push_back(SharedText::keyOf(*edit.node));
  }
  return agreed;
}

} // namespace intrinsify
