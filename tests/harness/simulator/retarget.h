#pragma once

#include "grid.h"

#include <deque>
#include <map>
#include <optional>

namespace llvm {
class Module;
class TargetMachine;
} // namespace llvm

namespace intrinsify::simulate {

/// What retargeted code refers to by address. It must outlive that code.
struct Program {
  /// The entries are still null. The function of a kernel's name is its entry.
  std::map<std::string, Kernel> kernels;
  std::deque<MeetingPoint> meetingPoints;
  std::optional<Pages> sharedMemory;
};

/// Rewrites an amdgcn module so that it computes the same on the host.
void retarget(llvm::Module &module, const llvm::TargetMachine &host, Program &program);

} // namespace intrinsify::simulate
