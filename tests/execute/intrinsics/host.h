#pragma once

#include "simulator/device.h"

namespace intrinsify::intrinsics {

/// Runs the functions of a shared object from a build in the mode `host`. Failures throw.
std::unique_ptr<simulate::Device> openHost(const std::string &path);

} // namespace intrinsify::intrinsics
