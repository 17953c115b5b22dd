#pragma once

#include "lower/steps.h"

// The steps of `lowerUnits` that concern how the output will be compiled.
namespace intrinsify {

/// Whether the unit is read as CUDA and has warps of 32 lanes.
bool usesWarps(const ConfiguredUnit &configured);
/// Refuses source that means both a warp of 32 lanes and a wave of 64.
void refuseMixedWarps(PortedUnits units, Draft &draft);
/// Puts an `#error` into each arm that no unit read and that would be wrong on the target, and
/// takes it out of those that are read now.
void placeTripwires(PortedUnits units, Draft &draft);
/// Keeps what nvcc's flags ask of arithmetic, and refuses the target's flags that break it.
void carryFloatFlags(PortedUnits units, const PrecisionOutcome &precision, Draft &draft);

} // namespace intrinsify
