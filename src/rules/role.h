#pragma once

#include <cstdint>

namespace intrinsify {

/// What a function, class or member of the vendors' headers means to the engine.
/// `rules/porting/roles.yaml` has the names that play each role, and describes it.
enum class Role : uint8_t {
  Atomic,
  Lock,
  BlockBarrier,
  TakesLaneMask,
  Fragment,
  FragmentElements,
  FragmentSize,
  Accumulator,
  Barrier,
  BarrierMeeting,
  WideScope,
  Pipeline,
  PipelineMaker,
  PipelineExit,
  BlockGroup
};

/// How the tables name them, in the same order.
inline constexpr const char *roleIds[] = {"atomic",          "lock",          "block-barrier",
                                          "takes-lane-mask", "fragment",      "fragment-elements",
                                          "fragment-size",   "accumulator",   "barrier",
                                          "barrier-meeting", "wide-scope",    "pipeline",
                                          "pipeline-maker",  "pipeline-exit", "block-group"};

} // namespace intrinsify
