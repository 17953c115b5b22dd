#pragma once

#include "device.h"

namespace intrinsify::simulate {

/// Builds a module for the first OpenCL CPU device that takes SPIR-V.
std::unique_ptr<GridDevice> openOpenClDevice(const std::string &spirv);

} // namespace intrinsify::simulate
