#pragma once

#include "signature.h"
#include "simulator/device.h"

namespace intrinsify::execute {

/// Runs the kernel once for each row of inputs, and returns the rows of outputs.
std::vector<Values> runRows(const simulate::Device &device, const Signature &signature,
                            const std::vector<Values> &rows);

} // namespace intrinsify::execute
