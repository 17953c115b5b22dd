#pragma once

#include "analysis/uniformity.h"

namespace intrinsify {

struct KernelHazard {
  Hazard hazard;
  Span place;
  int64_t threads = 0;  ///< The smallest of a warp, a wave and a block that holds those concerned.
  bool mayWrap = false; ///< As in `Step`.
};

/// The smallest group of threads in which values of this spread can differ.
inline int64_t threadsThatDiffer(Spread spread) {
  return spread == Spread::Lane ? lanesInWarp : spread == Spread::Warp ? lanesInWave : mostThreads;
}

/// What the searches below read, for one shape of block, and where they put what they find.
struct HazardSearch {
  const Kernel &kernel;
  Uniformity &uniformity;
  std::vector<KernelHazard> &found;
  bool isWhole = true; ///< False for a function whose callers are in another file.

  void add(Hazard hazard, std::optional<Span> place, int64_t threads = lanesInWarp,
           bool mayWrap = false) const {
    if (place)
      found.push_back({hazard, *place, threads, mayWrap});
  }
};

/// Loops in which a thread waits for another that cannot run until the loop ends.
void findSpinLoops(const HazardSearch &search);
/// Branches whose arms wait for each other, at a barrier or in a warp function.
void findMeetingsInBranches(const HazardSearch &search);
/// Reads of shared memory that rest on a warp's lanes keeping step.
void findWarpSynchronousReads(const HazardSearch &search);
/// Values that pass between a fragment and a particular lane.
void findFragmentFlows(const HazardSearch &search);

} // namespace intrinsify
