#pragma once

#include "shape.h"

#include <cstddef>
#include <memory>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace intrinsify::simulate {

using Buffer = std::vector<std::byte>;

class Device {
public:
  virtual ~Device() = default;

  /// The kernel takes one pointer for each buffer. Failures throw.
  virtual void launch(const std::string &kernel, size_t blocks, size_t threadsPerBlock,
                      std::span<Buffer> buffers) const = 0;
};

/// A device that also takes three dimensions, and arguments that are not pointers.
class GridDevice : public Device {
public:
  /// The kernel takes the bytes of each buffer whose index is in `byValue`.
  virtual void launchGrid(const std::string &kernel, const Shape &shape, std::span<Buffer> buffers,
                          const std::set<size_t> &byValue) const = 0;

  void launch(const std::string &kernel, size_t blocks, size_t threadsPerBlock,
              std::span<Buffer> buffers) const final {
    launchGrid(kernel, {{blocks, 1, 1}, {threadsPerBlock, 1, 1}}, buffers, {});
  }
};

/// A `.spv` module runs on PoCL, and amdgcn bitcode (`.bc`, with OCML linked in) on the simulator.
/// Compile bitcode with -frecord-command-line, which alone tells of -ffp-contract=fast.
std::unique_ptr<GridDevice> openDevice(const std::string &path);

} // namespace intrinsify::simulate
