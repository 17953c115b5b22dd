#include "rewrite/target_planner.h"

#include "rewrite/asm_editor.h"
#include "rewrite/ptx_translation.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace intrinsify {
namespace {

/// Lowering is no check, but `NOLINT` and `NOLINT(intrinsify-*)` stop it under this name.
constexpr StringLiteral loweringName = "intrinsify-lowering";
/// The part of the support library that reads and writes registers.
constexpr StringLiteral ptxHeader = "ptx";
constexpr StringLiteral conversionAdvice = "if hipify converted this file, add '-- -x cuda'";

std::string quoted(StringRef name) { return ("'" + name + "'").str(); }

} // namespace

void TargetPlanner::add(CallLowering lowering, const Policy &policy) {
  const Anchor &anchor = *lowering.call->anchor;
  lowering.restoresFloat &= goal_ == Goal::Lower;
  if (!lowering.unsupported.empty())
    return reportUnsupported(quoted(lowering.call->name), lowering.unsupported, anchor, policy);
  if (draft_.isSilenced(anchor, loweringName) ||
      (lowering.divergence && draft_.isSilenced(anchor, checkName(Check::Divergent))) ||
      (lowering.restoresFloat && !draft_.reports(Check::DoublePromotion, anchor, policy)))
    return;
  if (!draft_.isEnabled(Check::Divergent, anchor, policy))
    lowering.divergence = nullptr;
  lowerings_.push_back(std::move(lowering));
  policies_.push_back(&policy);
}

void TargetPlanner::add(const Subject &subject) {
  const auto &[unit, policy] = subject;
  Family family = policy->target.family;
  for (const IntrinsicCall &intrinsic : unit.intrinsics) {
    shared_.addUse(intrinsic.call);
    if (family != Family::Portable)
      add(lowerIntrinsic(intrinsic, unit.dialect, *policy), *policy);
  }
  if (family == Family::Portable)
    return;
  for (const GapSite &site : unit.gaps)
    addGap(site, subject);
  if (family == Family::Nvptx)
    return;
  hasConvertedUnit_ |= unit.signOfCuda.has_value();
  for (const IntrinsicCall &intrinsic : unit.intrinsics)
    if (unit.dialect == Dialect::Hip && policy->rules->rules()[intrinsic.rules.front()].cudaOnly)
      wholeWaves_.push_back(intrinsic.call.anchor->seen);
  for (const AssemblySite &site : unit.assembly)
    assembly_[site.keyword.span].emplace_back(&site, policy);
  append_range(vendorIncludes_, make_pointer_range(unit.includes));
}

void TargetPlanner::addGap(const GapSite &site, const Subject &parsed) {
  const Policy &policy = *parsed.policy;
  // A class's name also stands for the conversions to it.
  const Gap *gap = policy.rules->findGap(site.name, [&](const Gap &each) {
    return each.affects(policy.target.family, site.firstType) &&
           each.rename.empty() != (site.kind == GapSite::Kind::Name);
  });
  if (!gap || (gap->when && !gap->when->holdsForAny(policy.target)))
    return;
  std::string subject = site.kind == GapSite::Kind::Pattern ? site.name : quoted(site.name);
  if (gap->header.empty())
    return reportUnsupported(subject, gap->reason, site.anchor, policy);
  bool lacksValue = site.kind == GapSite::Kind::Name && site.firstType.empty();
  if (lacksValue && parsed.unit.dialect == Dialect::Cuda)
    return renameType(site.anchor, *gap);
  if (!mends(site.anchor, policy))
    return;
  if (lacksValue) {
    addNote(site.anchor.seen, subject + ": " + gap->reason + "; " + conversionAdvice.str());
  } else if (gap->wrap.empty()) {
    noteSoftware(gap->accelerated, subject + " on " + quoted(site.firstType), site.anchor, policy);
    if (!gap->rename.empty() || none_of(parsed.unit.includes, [&](const VendorInclude &each) {
          return each.isReplaced && each.header == gap->header;
        }))
      replaced_.push_back({&site, gap, &policy});
  } else {
    // A template itself may show that an operand's types are fixed, which no instantiation can.
    GapUse &operand = operands_[{site.anchor.span, gap->wrap}];
    if (!operand.site || site.anchor.obstacle.empty())
      operand = {&site, gap, &policy};
    if (site.anchor.obstacle.empty())
      mayUse(site.anchor.span, {gap->header});
  }
}

void TargetPlanner::renameType(const Anchor &anchor, const Gap &gap) {
  if (goal_ == Goal::Lower && !draft_.isSilenced(anchor, loweringName) &&
      mayUse(anchor.span, {gap.header}))
    draft_.edits[anchor.span] = gap.rename;
}

void TargetPlanner::run() {
  size_t firstFinding = draft_.plan.findings.size();
  lowerCalls();
  wrapOperands();
  for (const auto &[keyword, uses] : assembly_)
    translateAssembly(uses);
  replaceNames();
  includeHeaders();
  if (hasConvertedUnit_)
    for (Span use : wholeWaves_)
      addNote(use, "a warp is the whole wave here, but 32 lanes in the files that are read as "
                   "CUDA; " +
                       conversionAdvice.str());
  for (auto &[place, span] : notes_)
    draft_.plan.notes.push_back({Message::Severity::Note, span, place.second});
  // A fix that is made alone needs its file's headers too.
  for (Finding &finding : drop_begin(draft_.plan.findings, firstFinding)) {
    if (finding.edits.empty())
      continue;
    uint32_t host = draft_.sources[finding.edits.front().span.file].includeHost;
    if (auto include = includeEdits_.find(host); include != includeEdits_.end())
      finding.edits.push_back(include->second);
  }
}

void TargetPlanner::lowerCalls() {
  DenseMap<SharedText::Key, Spelling> agreed = shared_.agreedSpellings(lowerings_);
  DenseSet<SharedText::Key> divergent;
  for (const CallLowering &lowering : lowerings_)
    if (lowering.divergence)
      divergent.insert(SharedText::keyOf(*lowering.call));

  std::set<Span> lowered;
  for (const auto &[lowering, policy] : zip(lowerings_, policies_)) {
    const Node &call = *lowering.call;
    const Anchor &callee = *call.anchor;
    if (goal_ == Goal::Fix && !divergent.contains(SharedText::keyOf(call)))
      continue;
    std::string reason = lowering.obstacle;
    auto spelling = agreed.find(SharedText::keyOf(call));
    bool wantsEdit = !lowering.spellings.empty() && !lowering.spellings.front().text.empty();
    if (reason.empty() && wantsEdit && spelling == agreed.end())
      reason = shared_.disagreement(&call);
    bool isLowered = spelling != agreed.end() && !spelling->second.text.empty() &&
                     mayUse(callee.span, spelling->second.needsSupport ? ArrayRef(lowering.headers)
                                                                       : ArrayRef<StringRef>());
    if (isLowered) {
      // This replaces any fix's new name. A cast that opens at the name is empty, and sorts first.
      auto [file, begin, end] = callee.span;
      draft_.edits.erase(draft_.edits.lower_bound({file, begin, begin + 1}),
                         draft_.edits.lower_bound({file, end, end}));
      draft_.edits[callee.span] = spelling->second.text;
      lowered.insert(callee.span);
    }

    std::string unfixed = !isLowered && reason.empty() ? outsidePaths.str() : reason;
    if (lowering.restoresFloat) {
      draft_
          .addFinding(Check::DoublePromotion, callee,
                      quoted(call.name) + " computes in double because HIP has no float overload; "
                                          "float is what CUDA documents")
          .unfixed = unfixed;
    } else if (lowering.divergence) {
      Finding &finding =
          reportDivergence(quoted(call.name), lowering.divergence->reason, callee, *policy);
      finding.unfixed = unfixed;
      if (isLowered)
        finding.edits = {{callee.span, spelling->second.text}};
    } else if (!reason.empty() && draft_.sources[callee.seen.file].isGiven) {
      draft_.plan.kept.push_back({callee.seen, call.name, reason});
    }
  }
  draft_.plan.loweredCalls = lowered.size();
}

void TargetPlanner::wrapOperands() {
  for (const auto &[site, gap, policy] : make_second_range(operands_)) {
    Span span = site->anchor.span;
    Finding &finding = reportDivergence(StringRef(site->name).starts_with("operator")
                                            ? quoted(site->name) + " on " + quoted(site->firstType)
                                            : "the conversion of " + quoted(site->firstType) +
                                                  " to " + quoted(site->name),
                                        gap->reason, site->anchor, *policy);
    finding.unfixed = site->anchor.obstacle;
    if (finding.unfixed.empty() && !mayUse(span, {gap->header}))
      finding.unfixed = outsidePaths;
    if (!finding.unfixed.empty())
      continue;
    finding.edits = {{{span.file, span.begin, span.begin}, gap->wrap + "("},
                     {{span.file, span.end, span.end}, ")"}};
    draft_.edits[finding.edits[0].span].insert(0, finding.edits[0].text);
    draft_.edits[finding.edits[1].span] += finding.edits[1].text;
  }
}

void TargetPlanner::translateAssembly(ArrayRef<AssemblyUse> uses) {
  const auto &[site, policy] = uses.front();
  Span keyword = site->keyword.span;
  std::string obstacle = site->keyword.obstacle;
  PtxTranslation translation;
  if (Error error = translatePtx(*site, *policy->rules, policy->target).moveInto(translation))
    obstacle = toString(std::move(error));
  std::vector<Edit> edits = replaceAsm(draft_.sources.text(keyword.file), keyword,
                                       site->operandNames.size(), translation.lambda);
  if (obstacle.empty() &&
      !all_equal(map_range(uses, [](const AssemblyUse &use) { return use.first->text; })))
    obstacle = "the uses of its macro give it different text";
  if (obstacle.empty() && edits.empty())
    obstacle = "a macro or a directive spells a part of it";
  if (!obstacle.empty()) {
    for (const auto &[use, usePolicy] : uses)
      reportUnsupported("inline PTX", obstacle, use->keyword, *usePolicy);
    return;
  }
  if (!all_of(uses, [&](const AssemblyUse &use) { return mends(use.first->keyword, *use.second); }))
    return;

  SmallVector<StringRef> headers = {ptxHeader};
  for (const Rule *rule : translation.rules) {
    headers.push_back(rule->header);
    noteSoftware(rule->accelerated, quoted(rule->ptx), site->keyword, *policy);
  }
  bool isMade = mayUse(keyword, headers);
  if (isMade)
    for (const Edit &edit : edits)
      draft_.edits[edit.span] = edit.text;

  // The fault is the statement's, however many uses its macro has.
  Finding &finding = reportDivergence("inline PTX", "only NVIDIA's compilers take it",
                                      {keyword, keyword}, *policy);
  finding.edits = std::move(edits);
  finding.unfixed = isMade ? "" : outsidePaths;
}

void TargetPlanner::replaceNames() {
  StringSet<> needed;
  for (const auto &[site, gap, policy] : replaced_)
    needed.insert(gap->header);
  StringMap<std::vector<Edit>> mappings;
  for (const VendorInclude *include : vendorIncludes_) {
    Span span = include->span;
    if (include->isReplaced || (goal_ == Goal::Fix && !needed.contains(include->header)) ||
        draft_.isSilenced({span, span}, loweringName) || !draft_.mayEdit(span.file))
      continue;
    draft_.edits[span] = "<" + supportPath(include->header) + ">";
    mappings[include->header].push_back({span, draft_.edits[span]});
    SupportUses &uses = supportUses_[span.file];
    if (auto use = uses.find(include->header); use != uses.end() && span.end <= use->second)
      uses.erase(use);
  }

  for (const auto &[site, gap, policy] : replaced_) {
    Span span = site->anchor.span;
    Finding &finding = reportDivergence(quoted(site->name), gap->reason, site->anchor, *policy);
    if (gap->rename.empty()) {
      auto mapping = mappings.find(gap->header);
      if (mapping == mappings.end())
        finding.unfixed = "the #include of its header is outside the paths given";
      else
        copy_if(mapping->second, std::back_inserter(finding.edits),
                [&](const Edit &edit) { return edit.span.file == site->anchor.seen.file; });
    } else if (mayUse(span, {gap->header})) {
      finding.edits = {{span, gap->rename + (gap->rename.ends_with('_') ? site->firstType : "")}};
      draft_.edits[span] = finding.edits.front().text;
    } else {
      finding.unfixed = outsidePaths;
    }
  }
}

void TargetPlanner::noteSoftware(const std::optional<Guard> &accelerated,
                                 const std::string &subject, const Anchor &anchor,
                                 const Policy &policy) {
  if (!accelerated || accelerated->holdsForAll(policy.target))
    return;
  auto slow = make_filter_range(policy.target.architectures,
                                [&](StringRef each) { return !accelerated->holds(each); });
  addNote(anchor.seen, subject + " runs in software on " +
                           (slow.empty() ? "spirv64" : join(slow, ", ")) +
                           ", for want of a matrix instruction");
}

void TargetPlanner::addNote(Span place, const std::string &text) {
  Span &first = notes_.try_emplace({draft_.sources[place.file].path, text}, place).first->second;
  first = std::min(first, place);
}

void TargetPlanner::includeHeaders() {
  for (const auto &[file, uses] : supportUses_)
    if (std::optional<Edit> edit =
            uses.empty() ? std::nullopt : includeSupport(draft_.sources.text(file), file, uses)) {
      draft_.edits[edit->span] = edit->text;
      includeEdits_[file] = *edit;
    }
}

bool TargetPlanner::mayUse(Span place, ArrayRef<StringRef> headers) {
  uint32_t host = draft_.sources[place.file].includeHost;
  if (!draft_.mayEdit(place.file) || (!headers.empty() && !draft_.mayEdit(host)))
    return false;
  for (StringRef header : headers) {
    uint32_t use = host == place.file ? place.begin : draft_.sources.text(host).size();
    auto first = supportUses_[host].try_emplace(header.str(), use).first;
    first->second = std::min(first->second, use);
  }
  return true;
}

bool TargetPlanner::mends(const Anchor &anchor, const Policy &policy) {
  return (goal_ == Goal::Lower || draft_.isEnabled(Check::Divergent, anchor, policy)) &&
         !draft_.isSilenced(anchor, checkName(Check::Divergent));
}

void TargetPlanner::reportUnsupported(const std::string &subject, StringRef reason,
                                      const Anchor &anchor, const Policy &policy) {
  if (draft_.reports(Check::Unsupported, anchor, policy))
    draft_.addFinding(
        Check::Unsupported, anchor,
        (subject + " cannot be carried to " + familyName(policy.target.family) + ": " + reason)
            .str());
}

Finding &TargetPlanner::reportDivergence(const std::string &subject, StringRef reason,
                                         const Anchor &anchor, const Policy &policy) {
  if (!draft_.isEnabled(Check::Divergent, anchor, policy))
    return unreported_;
  return draft_.addFinding(
      Check::Divergent, anchor,
      (subject + " does not port to " + familyName(policy.target.family) + " as it is: " + reason)
          .str());
}

} // namespace intrinsify
