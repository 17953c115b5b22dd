#pragma once

#include "ir/site.h"

// What a port must know of the flags, and of the `#if` arms that they did and did not select.
namespace intrinsify {

/// What the flags ask of floating-point arithmetic.
struct FloatFlags {
  // nvcc's, which the target's compiler does not take.
  bool forbidsFusing = false;       ///< `-fmad=false`
  bool flushesSubnormals = false;   ///< `-ftz=true`
  bool asksPreciseDivision = false; ///< `-prec-div=true` or `-prec-sqrt=true`

  // Those of the target's compiler.
  bool targetNeverFuses = false;
  bool targetFusesEverywhere = false; ///< In the math library too, and whatever a pragma says.
  bool targetFlushes = false;
  bool targetDividesPrecisely = false;
  bool targetApproximatesDivision = false;
};

/// Text that cannot stay as it is on the target.
struct Culprit {
  std::string what;
  Span span;
  /// The unread header that holds it, if `span` is an `#include`.
  std::string header;
};

/// An arm that other flags may select, and that would then be wrong.
struct UnreadArm {
  Span start; ///< Empty, at the line after its directive.
  std::vector<Culprit> culprits;
};

struct Configuration {
  FloatFlags floatFlags;
  bool widensWaves = false; ///< `-mwavefrontsize64`
  /// The first token of the main file, if the unit has device code.
  std::optional<Span> start;

  std::vector<Span> readArms; ///< Each as `UnreadArm::start`.
  std::vector<UnreadArm> unreadArms;
  /// The `#error` lines that an earlier run put into arms which are read now.
  std::vector<Span> staleTripwires;

  /// Whether the user's code includes a header of HIP's.
  bool includesHip = false;
  /// Whether its arms for AMD, on this architecture or another, show that a warp is the wave there.
  bool meansWaves = false;
  /// Where an arm that was read counts on the whole wave.
  std::vector<Span> waveArms;
  /// Whether an earlier run gave the source CUDA's warps.
  bool hasPortedWarps = false;
  /// In HIP source, the calls whose mask of lanes is cut to 32 bits.
  std::vector<Anchor> narrowedMasks;
};

} // namespace intrinsify
