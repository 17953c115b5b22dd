#pragma once

#include "device.h"

namespace intrinsify::simulate {

/// Compiles amdgcn bitcode for the host. What has no model fails the launch that reaches it.
std::unique_ptr<GridDevice> openSimulator(const std::string &bitcode);

} // namespace intrinsify::simulate
