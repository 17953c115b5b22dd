#pragma once

#include "grid.h"

#include <deque>

namespace llvm {
class Function;
} // namespace llvm

namespace intrinsify::simulate {

/// Turns the cross-lane operations that a kernel can reach into calls of `meet`, and adds their
/// points to `points`. Returns whether there are any.
bool insertMeetingPoints(llvm::Function &kernel, std::deque<MeetingPoint> &points);

} // namespace intrinsify::simulate
