#pragma once

#include "analysis/control_flow.h"
#include "analysis/inlining.h"

namespace intrinsify {

/// Turns the loads and stores of local variables into the values that they carry, with a `Phi`
/// where paths join. A variable stays in memory if its address is kept, or if it holds a fragment.
void promoteVariables(InlinedGraph &inlined, const ControlFlow &flow);

} // namespace intrinsify
