#pragma once

#include "grid.h"

#include <deque>

namespace llvm {
class Function;
} // namespace llvm

namespace intrinsify::simulate {

/// If a kernel's lanes can communicate, makes them `meet` at each cross-lane operation and before
/// each access to memory that they share, and adds those points to `points`. Returns whether it
/// did.
bool insertMeetingPoints(llvm::Function &kernel, std::deque<MeetingPoint> &points);

} // namespace intrinsify::simulate
