#pragma once

#include "grid.h"

#include <map>

namespace intrinsify::simulate {

/// The dense MFMA and WMMA instructions, by the names of their intrinsics.
std::map<std::string, WaveModel, std::less<>> matrixModels();

} // namespace intrinsify::simulate
