#pragma once

#include "analysis/thread_values.h"

namespace intrinsify {

/// Which values and branches of a kernel are the same for a warp, a wave of 64 or a block. It
/// speaks of the threads that run a step together.
class Uniformity {
public:
  Uniformity(const Kernel &kernel, BlockShape shape);
  Uniformity(const Uniformity &) = delete;

  /// Of a value where `block` uses it. Threads that leave a loop at different times take different
  /// values out of it.
  Spread at(uint32_t value, uint32_t block) const;
  Spread ofBranch(uint32_t block) const;
  /// Of the round in which threads leave the loop.
  Spread ofLoop(uint32_t loop) const { return loops_[loop]; }

  ThreadValues &values() { return values_; }

private:
  void solve(bool usesValues);
  Spread transfer(uint32_t step, bool usesValues);
  Spread ofLibrary(uint32_t step, Spread ofOperands) const;

  const Kernel &kernel_;
  std::vector<Spread> steps_;
  std::vector<Spread> joins_; ///< By block: of the choice between its predecessors.
  std::vector<Spread> loops_;
  std::vector<Spread> coarse_; ///< Of the steps, with no regard to which thread has which value.
  ThreadValues values_;
};

} // namespace intrinsify
