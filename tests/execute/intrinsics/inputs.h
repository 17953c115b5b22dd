#pragma once

#include "manifest.h"
#include "table.h"

namespace intrinsify::intrinsics {

/// Every number of rows is a multiple of this.
constexpr size_t threadsPerBlock = 256;

struct Inputs {
  size_t rows;
  std::vector<Table> tables;
};

/// Each lane gets every input if its operands have 16 bits or fewer in all. Otherwise it gets the
/// boundary values, and at least `randomCount` others.
Inputs makeInputs(const std::vector<Input> &inputs, size_t randomCount);

} // namespace intrinsify::intrinsics
