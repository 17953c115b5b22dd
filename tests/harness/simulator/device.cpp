#include "device.h"

#include "opencl.h"
#include "simulator.h"

#include <fstream>
#include <sstream>
#include <stdexcept>

namespace intrinsify::simulate {

std::unique_ptr<GridDevice> openDevice(const std::string &path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file)
    throw std::runtime_error("cannot read " + path);
  std::ostringstream contents;
  contents << file.rdbuf();
  if (path.ends_with(".spv"))
    return openOpenClDevice(contents.str());
  if (path.ends_with(".bc"))
    return openSimulator(contents.str());
  throw std::runtime_error(path + " is neither a .spv nor a .bc file");
}

} // namespace intrinsify::simulate
