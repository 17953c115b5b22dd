#pragma once

#include "lower/lower.h"

// The steps of `lowerUnits`, each in a file of its own.
namespace intrinsify {

/// Units whose target is not `portable`.
using PortedUnits = llvm::ArrayRef<const ConfiguredUnit *>;

inline constexpr llvm::StringLiteral conversionAdvice =
    "if hipify converted this file, add '-- -x cuda'";

/// Turns the calls of the math library and of intrinsics into builtins or helpers.
void lowerCalls(PortedUnits units, const PrecisionOutcome &precision, const SharedText &shared,
                Draft &draft);
/// Sends an operand through a helper where the target's operator or conversion differs.
void wrapOperands(PortedUnits units, Draft &draft);
void translateAssembly(PortedUnits units, Draft &draft);
/// Gives CUDA's types the names that they have on the target.
void renameTypes(PortedUnits units, Draft &draft);
/// Puts the support library in the place of CUDA's headers.
void replaceHeaders(PortedUnits units, Draft &draft);
void renameMacros(PortedUnits units, Draft &draft);
/// Notes where HIP source and converted CUDA, in one run, mean different things by a warp.
void noteMixedWarps(PortedUnits units, Draft &draft);
/// Notes a matrix operation that some architecture of the target has no unit for.
void noteSoftware(const std::optional<Guard> &accelerated, llvm::StringRef what,
                  const Anchor &anchor, const Target &target, Draft &draft);

} // namespace intrinsify
