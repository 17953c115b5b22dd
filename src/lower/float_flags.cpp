#include "checks/divergent-intrinsic/check.h"
#include "checks/unsupported/check.h"
#include "lower/configurations.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace intrinsify {
namespace {

/// The part of the support library that turns fusing off for the rest of a file.
constexpr StringLiteral unfusedHeader = "unfused";

std::string adviceFor(StringRef flag) {
  return std::format("its compiler needs '{}' for that; add that flag to your build, and to the "
                     "flags of this run",
                     flag);
}

void forbidFusing(const ConfiguredUnit &configured, const Anchor &start, Draft &draft) {
  const auto &[unit, policy] = configured;
  constexpr StringLiteral flag = "'-fmad=false'";
  // Clang's CUDA mode fuses in the back end, where no pragma holds.
  if (configured.family() == Family::Nvptx || unit.configuration.floatFlags.targetFusesEverywhere)
    return reportUnsupported(flag, adviceFor("-ffp-contract=off"), start, *policy, draft);
  StringRef text = draft.sources.text(start.span.file);
  std::optional<Edit> include =
      includeSupport(text, start.span.file, {{unfusedHeader.str(), text.size()}});
  if (!include || !mendsDivergence(start, *policy, draft))
    return;
  StringRef unfixed = whyNot(draft.make(*include));
  reportDivergence({flag.str(), "HIP fuses a product and a sum unless a pragma forbids it", start,
                    unfixed.empty() ? std::vector{*include} : std::vector<Edit>(), unfixed},
                   *policy, draft);
}

void carryNvccFlags(const ConfiguredUnit &configured, Draft &draft) {
  const auto &[unit, policy] = configured;
  const FloatFlags &flags = unit.configuration.floatFlags;
  if (!unit.configuration.start)
    return;
  Anchor start = {*unit.configuration.start, *unit.configuration.start};
  bool isSpirv = configured.family() == Family::Spirv;
  if (flags.forbidsFusing && !flags.targetNeverFuses)
    forbidFusing(configured, start, draft);
  // A place has one finding of a check, so this names all that is missing.
  SmallVector<std::string> given;
  SmallVector<std::string> needed;
  if (flags.flushesSubnormals && !flags.targetFlushes) {
    given.emplace_back("-ftz=true");
    needed.emplace_back(isSpirv ? "-cl-denorms-are-zero" : "-fgpu-flush-denormals-to-zero");
  }
  if (flags.asksPreciseDivision && !flags.targetDividesPrecisely &&
      (isSpirv || flags.targetApproximatesDivision)) {
    given.emplace_back("-prec-div=true -prec-sqrt=true");
    needed.emplace_back(isSpirv ? "-cl-fp32-correctly-rounded-divide-sqrt"
                                : "-fhip-fp32-correctly-rounded-divide-sqrt");
  }
  if (!given.empty())
    reportUnsupported(quoted(join(given, " ")), adviceFor(join(needed, " ")), start, *policy,
                      draft);
}

void refuseHarmedCall(const Rule &rule, const Anchor &anchor, const Unit &unit,
                      const Policy &policy, Draft &draft) {
  const FloatFlags &flags = unit.configuration.floatFlags;
  if (flags.targetFusesEverywhere && !unit.fastMath &&
      policy.rules->plays(rule.name, Role::HarmedByFusing))
    reportUnsupported(quoted(rule.name),
                      "'-ffp-contract=fast' fuses inside AMD's math library, which then loses "
                      "digits; use '-ffp-contract=fast-honor-pragmas', which is HIP's default",
                      anchor, policy, draft);
  if (flags.targetApproximatesDivision && policy.rules->plays(rule.name, Role::DividesExactly))
    reportUnsupported(quoted(rule.name),
                      "these flags make it approximate; build this file without '-ffast-math' and "
                      "its parts, and without '-fno-hip-fp32-correctly-rounded-divide-sqrt'",
                      anchor, policy, draft);
}

bool mayHarmCalls(const Unit &unit, const Policy &policy) {
  const FloatFlags &flags = unit.configuration.floatFlags;
  return policy.target.family == Family::Amdgcn &&
         (flags.targetFusesEverywhere || flags.targetApproximatesDivision);
}

} // namespace

void carryFloatFlags(PortedUnits units, const PrecisionOutcome &precision, Draft &draft) {
  for (const ConfiguredUnit *each : units) {
    carryNvccFlags(*each, draft);
    const auto &[unit, policy] = *each;
    if (mayHarmCalls(unit, *policy))
      for (const IntrinsicCall &intrinsic : unit.intrinsics)
        refuseHarmedCall(policy->rules->rules()[intrinsic.rules.front()], *intrinsic.call.anchor,
                         unit, *policy, draft);
  }
  for (const AnalysedSite &analysed : precision.sites) {
    const SiteContext &context = analysed.context;
    if (!mayHarmCalls(context.unit, context.policy))
      continue;
    std::vector<Typed> types =
        typeSite(context.site, *context.policy.rules, {context.overloads(), &precision.fixed});
    for (auto [node, typed] : zip(context.site.nodes, types))
      if (typed.rule && node.anchor)
        refuseHarmedCall(*typed.rule, *node.anchor, context.unit, context.policy, draft);
  }
}

} // namespace intrinsify
