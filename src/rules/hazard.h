#pragma once

#include <cstdint>

namespace intrinsify {

/// Code that rests on how NVIDIA lays out or schedules warps. The engine finds it, and
/// `rules/porting/hazards.yaml` says which targets cannot run it.
enum class Hazard : uint8_t {
  SpinLoop,
  BarrierInBranches,
  ExchangeInBranches,
  WarpSynchronous,
  SharedMemorySize,
  FragmentPosition,
  DeviceLaunch,
  SplitWait,
  WideBarrier,
  PartialPipeline
};

/// How the tables name them, in the same order.
inline constexpr const char *hazardIds[] = {
    "spin-loop",          "barrier-in-branches", "exchange-in-branches", "warp-synchronous",
    "shared-memory-size", "fragment-position",   "device-launch",        "split-wait",
    "wide-barrier",       "partial-pipeline"};

} // namespace intrinsify
