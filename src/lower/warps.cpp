#include "lower/steps.h"

using namespace llvm;

namespace intrinsify {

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
