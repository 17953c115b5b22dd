#pragma once

#include "manifest.h"

#include <array>
#include <functional>

namespace intrinsify::intrinsics {

using Operands = std::array<Value, 3>;
using Operation = std::function<Value(const Operands &)>;

/// What a node computes from its operands in one row. Each is empty for a node that is not its own.
Operation integerOperation(const Node &node);
Operation floatOperation(const Node &node, const std::vector<Format> &operands);

} // namespace intrinsify::intrinsics
