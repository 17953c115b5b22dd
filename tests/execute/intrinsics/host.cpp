#include "host.h"

#include <llvm/Support/DynamicLibrary.h>

#include <stdexcept>

namespace intrinsify::intrinsics {
namespace {

class Host : public simulate::Device {
public:
  explicit Host(const std::string &path) {
    std::string error;
    library_ = llvm::sys::DynamicLibrary::getPermanentLibrary(path.c_str(), &error);
    if (!library_.isValid())
      throw std::runtime_error(error);
  }

  void launch(const std::string &kernel, size_t blocks, size_t threadsPerBlock,
              std::span<simulate::Buffer> buffers) const override {
    using Function = void (*)(void *const *buffers, size_t row);
    const auto function = reinterpret_cast<Function>(library_.getAddressOfSymbol(kernel.c_str()));
    if (!function)
      throw std::runtime_error("no function is named " + kernel);
    std::vector<void *> pointers;
    for (simulate::Buffer &buffer : buffers)
      pointers.push_back(buffer.data());
    for (size_t row = 0; row < blocks * threadsPerBlock; ++row)
      function(pointers.data(), row);
  }

private:
  mutable llvm::sys::DynamicLibrary library_;
};

} // namespace

std::unique_ptr<simulate::Device> openHost(const std::string &path) {
  return std::make_unique<Host>(path);
}

} // namespace intrinsify::intrinsics
