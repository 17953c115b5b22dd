#pragma once

#include "grid.h"

#include <string_view>

namespace intrinsify::simulate {

/// The model of a cross-lane intrinsic such as `llvm.amdgcn.ballot`, or null.
const WaveModel *findWaveModel(std::string_view intrinsic);

} // namespace intrinsify::simulate
