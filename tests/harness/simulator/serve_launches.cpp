// Lets device.py launch the kernels of one module, over the standard streams.
//
// A request is a line: the kernel, six extents, and `p` or `v` with a size for each argument that
// goes by pointer or by value. The arguments' bytes follow. The reply is a line that is empty, and
// then those bytes as the kernel left them; or a line that says why the launch failed.
#include "device.h"

#include <algorithm>
#include <iostream>
#include <sstream>

using namespace intrinsify::simulate;

namespace {

void serve(const GridDevice &device, std::istringstream request) {
  std::string kernel;
  Shape shape;
  request >> kernel;
  for (Extent *extent : {&shape.blocks, &shape.threads})
    request >> (*extent)[0] >> (*extent)[1] >> (*extent)[2];
  std::vector<Buffer> buffers;
  std::set<size_t> byValue;
  char kind = 0;
  for (std::streamsize size = 0; request >> kind >> size;) {
    if (kind == 'v')
      byValue.insert(buffers.size());
    std::cin.read(reinterpret_cast<char *>(buffers.emplace_back(size).data()), size);
  }
  try {
    device.launchGrid(kernel, shape, buffers, byValue);
    std::cout << '\n';
    for (const Buffer &buffer : buffers)
      std::cout.write(reinterpret_cast<const char *>(buffer.data()), std::ssize(buffer));
  } catch (const std::runtime_error &error) {
    std::string message = error.what();
    std::ranges::replace(message, '\n', ' ');
    std::cout << message << '\n';
  }
  std::cout.flush();
}

} // namespace

int main(int argc, char **argv) try {
  if (argc != 2)
    throw std::runtime_error("usage: serve-launches MODULE");
  const auto device = openDevice(argv[1]);
  for (std::string line; std::getline(std::cin, line);)
    serve(*device, std::istringstream(line));
  return 0;
} catch (const std::exception &error) {
  std::cerr << "error: " << error.what() << '\n';
  return 2;
}
