#pragma once

#include <array>
#include <cstddef>

namespace intrinsify::simulate {

using Extent = std::array<size_t, 3>;

inline size_t volume(const Extent &extent) { return extent[0] * extent[1] * extent[2]; }

/// The blocks of a grid, and the threads of each.
struct Shape {
  Extent blocks{}, threads{};
};

} // namespace intrinsify::simulate
