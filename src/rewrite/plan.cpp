#include "intrinsify/plan.h"

#include "rewrite/nolint.h"
#include "rewrite/shared_text.h"
#include "rewrite/support_include.h"

#include "llvm/ADT/SmallVectorExtras.h"

using namespace llvm;

namespace intrinsify {
namespace {

/// Lowering is no check, but `NOLINT` and `NOLINT(intrinsify-*)` stop it under this name.
constexpr StringLiteral loweringName = "intrinsify-lowering";

class Planner {
public:
  Planner(ArrayRef<Subject> subjects, const Sources &sources, Goal goal)
      : subjects_(subjects), sources_(sources), goal_(goal) {}

  Plan run() {
    collectSites();
    planFixes();
    planLowerings();
    reportGaps();
    return finish();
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
          plan_.uninstantiated.push_back(firstAnchor(site).seen);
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

  bool isSilenced(Span span, Span seen, StringRef check) {
    return sources_[span.file].isIgnored || any_of(ArrayRef{span, seen}, [&](Span each) {
             auto entry =
                 silenced_.try_emplace({each.file, check}, sources_.text(each.file), check).first;
             return entry->second.contains(sources_.position(each.file, each.begin).line);
           });
  }

  bool isSilenced(const Node &call, StringRef check) {
    return isSilenced(call.anchor->span, call.anchor->seen, check);
  }

  bool isSilenced(const PrecisionFix &fix) {
    return isSilenced(*fix.place, checkName(fix.check)) ||
           any_of(fix.parts, [&](const NodeEdit &edit) {
             return isSilenced(*edit.node, checkName(fix.check)) ||
                    any_of(edit.edits, [&](const Edit &each) {
                      return isSilenced(each.span, each.span, checkName(fix.check));
                    });
           });
  }

  /// Notes the file if it may not be edited.
  bool mayEdit(uint32_t file) {
    if (sources_[file].isGiven)
      return true;
    neededFiles_.insert(file);
    return false;
  }

  Finding &addFinding(Check check, Span span, Span seen, std::string message) {
    plan_.findings.push_back(
        {check, seen, span == seen ? std::nullopt : std::optional(span), std::move(message)});
    return plan_.findings.back();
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
               return mayEdit(edit.node->anchor->span.file);
             });
    });

    DenseSet<SharedText::Key> editedText;
    for (const PrecisionFix *fix : reported) {
      const Node &root = *fix->place;
      Finding &finding = addFinding(fix->check, root.anchor->span, root.anchor->seen, fix->message);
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
        finding.unfixed = "its file is outside the paths given";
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
      edits_[each.span] = each.text;
  }

  void planLowerings() {
    std::vector<CallLowering> lowerings;
    for (const AnalysedSite &site : sites_) {
      const Policy &policy = site.context.policy;
      if (policy.target.family == Family::Portable)
        continue;
      for (CallLowering &lowering : lowerSite(site.context, site.precision.uses, fixed_)) {
        const Node &call = *lowering.call;
        if (!lowering.unsupported.empty())
          reportUnsupported(policy, "'" + call.name + "'", lowering.unsupported, call.anchor->span,
                            call.anchor->seen);
        else if (site.context.lowers && !faulty_.contains(&call) &&
                 !isSilenced(call, loweringName) &&
                 !(lowering.restoresFloat && (policy.disabled.contains(Check::DoublePromotion) ||
                                              isSilenced(call, checkName(Check::DoublePromotion)))))
          lowerings.push_back(std::move(lowering));
      }
    }

    DenseMap<SharedText::Key, Spelling> agreed = shared_.agreedSpellings(lowerings);
    std::set<Span> lowered;
    for (const CallLowering &lowering : lowerings) {
      const Anchor &callee = *lowering.call->anchor;
      const std::string &name = lowering.call->name;
      auto spelling = agreed.find(SharedText::keyOf(*lowering.call));
      std::string reason = lowering.obstacle;
      if (reason.empty() && !lowering.spellings.empty() && spelling == agreed.end())
        reason = shared_.disagreement(lowering.call);
      bool isLowered = spelling != agreed.end() && lower(callee.span, spelling->second);
      if (isLowered)
        lowered.insert(callee.span);

      if (lowering.restoresFloat) {
        Finding &finding = addFinding(Check::DoublePromotion, callee.span, callee.seen,
                                      "'" + name +
                                          "' computes in double because HIP has no "
                                          "float overload; float is what CUDA documents");

        finding.unfixed =
            !isLowered && reason.empty() ? "its file is outside the paths given" : reason;

      } else if (!reason.empty() && sources_[callee.seen.file].isGiven) {
        plan_.kept.push_back({callee.seen, name, reason});
      }
    }
    plan_.loweredCalls = lowered.size();
  }

  /// Replaces a callee, and any fix's new name for it. Returns false if it may not.
  bool lower(Span callee, const Spelling &spelling) {
    uint32_t host = sources_[callee.file].includeHost;
    if (!mayEdit(callee.file) || (spelling.needsSupport && !mayEdit(host)))
      return false;
    // A cast that opens at the name is empty, and so sorts before this range.
    edits_.erase(edits_.lower_bound({callee.file, callee.begin, callee.begin + 1}),
                 edits_.lower_bound({callee.file, callee.end, callee.end}));
    edits_[callee] = spelling.text;
    if (spelling.needsSupport) {
      uint32_t use = host == callee.file ? callee.begin : sources_.text(host).size();
      auto first = firstSupportUse_.try_emplace(host, use).first;
      first->second = std::min(first->second, use);
    }
    return true;
  }

  void reportUnsupported(const Policy &policy, const std::string &subject, StringRef reason,
                         Span span, Span seen) {
    if (!policy.disabled.contains(Check::Unsupported) &&
        !isSilenced(span, seen, checkName(Check::Unsupported)))
      addFinding(
          Check::Unsupported, span, seen,
          (subject + " cannot be carried to " + familyName(policy.target.family) + ": " + reason)
              .str());
  }

  void reportGaps() {
    for (const auto &[unit, policy] : subjects_)
      for (const GapSite &site : unit.gaps) {
        Family family = policy->target.family;
        if (site.name.empty() && family != Family::Nvptx && family != Family::Portable)
          reportUnsupported(*policy, "inline PTX", "no rule translates it", site.span, site.seen);
        else if (const Gap *gap = policy->rules->findGap(site.name);
                 gap && is_contained(gap->families, family))
          reportUnsupported(*policy, "'" + site.name + "'", gap->reason, site.span, site.seen);
      }
  }

  Plan finish() {
    for (auto [file, firstUse] : firstSupportUse_)
      if (std::optional<Edit> edit = includeSupport(sources_.text(file), file, firstUse))
        edits_[edit->span] = edit->text;
    for (auto &[span, text] : edits_)
      plan_.edits.push_back({span, std::move(text)});

    // Each instantiation and each unit reports a fault again. The gravest report stands.
    auto place = [](const Finding &each) { return std::tie(each.span, each.inMacro, each.check); };
    sort(plan_.findings, [&](const Finding &left, const Finding &right) {
      if (left.span != right.span)
        return sources_.precedes(left.span, right.span);
      if (left.inMacro != right.inMacro)
        return sources_.precedes(left.spelled(), right.spelled());
      return std::tie(left.check, right.fixClass, left.message, left.unfixed) <
             std::tie(right.check, left.fixClass, right.message, right.unfixed);
    });
    plan_.findings.erase(
        unique(plan_.findings,
               [&](auto &left, auto &right) { return place(left) == place(right); }),
        plan_.findings.end());
    for (Finding &finding : plan_.findings) {
      sort(finding.edits);
      finding.edits.erase(unique(finding.edits), finding.edits.end());
    }

    sort(plan_.kept, [&](const KeptCall &left, const KeptCall &right) {
      return left.span != right.span
                 ? sources_.precedes(left.span, right.span)
                 : std::tie(left.name, left.reason) < std::tie(right.name, right.reason);
    });
    plan_.kept.erase(unique(plan_.kept,
                            [](auto &left, auto &right) {
                              return left.span == right.span && left.name == right.name;
                            }),
                     plan_.kept.end());
    plan_.neededFiles.assign(neededFiles_.begin(), neededFiles_.end());
    sort(plan_.neededFiles,
         [&](uint32_t left, uint32_t right) { return sources_.precedes({left}, {right}); });
    return std::move(plan_);
  }

  ArrayRef<Subject> subjects_;
  const Sources &sources_;
  Goal goal_;

  std::map<std::pair<const Policy *, const Policy *>, Policy> mixedPolicies_;
  std::vector<AnalysedSite> sites_;
  SharedText shared_;
  std::map<std::pair<uint32_t, StringRef>, SilencedLines> silenced_;
  DenseMap<const Node *, FixedCall> fixed_;
  DenseSet<const Node *> faulty_;
  std::map<Span, std::string> edits_;
  std::map<uint32_t, uint32_t> firstSupportUse_;
  std::set<uint32_t> neededFiles_;
  Plan plan_;
};

} // namespace

StringRef checkName(Check check) {
  constexpr StringLiteral names[] = {"intrinsify-double-promotion", "intrinsify-narrowing",
                                     "intrinsify-unsupported"};
  return names[size_t(check)];
}

StringRef checkSummary(Check check) {
  constexpr StringLiteral summaries[] = {"Float code that computes in double",
                                         "Double code that computes in float",
                                         "Code that no rule can carry to the target"};
  return summaries[size_t(check)];
}

StringRef className(FixClass fixClass) {
  constexpr StringLiteral names[] = {"exact", "bounded", "relaxed"};
  return names[size_t(fixClass)];
}

Plan makePlan(ArrayRef<Subject> subjects, const Sources &sources, Goal goal) {
  return Planner(subjects, sources, goal).run();
}

} // namespace intrinsify
