#include "lower/lower.h"

#include "checks/unsupported/check.h"
#include "lower/configurations.h"
#include "lower/steps.h"

using namespace llvm;

namespace intrinsify {

void lowerUnits(ArrayRef<ConfiguredUnit> units, const PrecisionOutcome &precision,
                SharedText &shared, Draft &draft) {
  std::vector<const ConfiguredUnit *> ported;
  for (const ConfiguredUnit &each : units) {
    for (const IntrinsicCall &intrinsic : each.unit.intrinsics)
      shared.addUse(intrinsic.call);
    if (each.family() == Family::Portable)
      continue;
    ported.push_back(&each);
    reportHazards(each, draft);
  }
  renameTypes(ported, draft);
  lowerCalls(ported, precision, shared, draft);
  wrapOperands(ported, draft);
  translateAssembly(ported, draft);
  replaceHeaders(ported, draft);
  renameMacros(ported, draft);
  carryFloatFlags(ported, precision, draft);
  refuseMixedWarps(ported, draft);
  draft.includeSupportLibrary();
  placeTripwires(ported, draft);
  noteMixedWarps(ported, draft);
}

} // namespace intrinsify
