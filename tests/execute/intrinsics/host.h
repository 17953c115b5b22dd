#pragma once

#include "simulator/device.h"

namespace intrinsify::intrinsics {

/// Runs the functions of a shared object that was built from `generate.py --host`. Failures throw.
std::unique_ptr<simulate::Device> openHost(const std::string &path);

} // namespace intrinsify::intrinsics
