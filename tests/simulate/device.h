#pragma once

#include <cstddef>
#include <memory>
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

/// A `.spv` module runs on PoCL, and amdgcn bitcode (`.bc`, with OCML linked in) on the simulator.
/// Compile bitcode with -frecord-command-line, which alone tells of -ffp-contract=fast.
std::unique_ptr<Device> openDevice(const std::string &path);

} // namespace intrinsify::simulate
