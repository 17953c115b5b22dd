#include "checks/unsupported/check.h"
#include "lower/configurations.h"

using namespace llvm;

namespace intrinsify {

bool usesWarps(const ConfiguredUnit &configured) {
  const auto &[unit, policy] = configured;
  return unit.dialect == Dialect::Cuda &&
         (unit.configuration.hasPortedWarps ||
          any_of(unit.intrinsics, [&](const IntrinsicCall &intrinsic) {
            return policy->rules->rules()[intrinsic.rules.front()].cudaOnly;
          }));
}

void refuseMixedWarps(PortedUnits units, Draft &draft) {
  for (const ConfiguredUnit *each : units) {
    const auto &[unit, policy] = *each;
    if (each->family() != Family::Amdgcn)
      continue;
    if (usesWarps(*each))
      for (Span evidence : unit.configuration.waveArms)
        reportUnsupported("a branch that counts on the whole wave",
                          "the rest of the source is CUDA, whose warps have 32 lanes; write this "
                          "branch for 32 lanes, or make the source one that hipcc builds",
                          {evidence, evidence}, *policy, draft);
    if (unit.configuration.widensWaves ||
        policy->rules->definitions().guards.at("wave64").holdsForAny(policy->target))
      for (const Anchor &call : unit.configuration.narrowedMasks)
        reportUnsupported("a mask of lanes that is cut to 32 bits",
                          "in HIP source it covers a wave of 64 lanes; keep all 64 bits or, " +
                              conversionAdvice.str(),
                          call, *policy, draft);
  }
}

void noteMixedWarps(PortedUnits units, Draft &draft) {
  auto ported = make_filter_range(
      units, [](const ConfiguredUnit *each) { return each->family() != Family::Nvptx; });
  if (none_of(ported, [](const ConfiguredUnit *each) { return each->unit.signOfCuda.has_value(); }))
    return;
  for (const auto &[unit, policy] : make_pointee_range(ported))
    for (const IntrinsicCall &intrinsic : unit.intrinsics)
      if (unit.dialect == Dialect::Hip && policy->rules->rules()[intrinsic.rules.front()].cudaOnly)
        draft.addNote(
            intrinsic.call.anchor->seen,
            "a warp is the whole wave here, but 32 lanes in the files that are read as CUDA; " +
                conversionAdvice.str());
}

} // namespace intrinsify
