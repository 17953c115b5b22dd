#pragma once

#include "format.h"

#include <optional>
#include <vector>

/// What kernel.py says of its kernels. The classes of the same names in case.py explain these.
namespace intrinsify::intrinsics {

/// The position of a formula among its kernel's nodes.
using NodeIndex = size_t;

struct Node {
  std::string operation;
  Format format;
  llvm::RoundingMode mode;
  std::vector<NodeIndex> operands;
  std::vector<Value> literals;
};

struct Input {
  Format format;
  size_t count;
  std::vector<Value> fixed;
};

struct Check {
  NodeIndex value, when;
  Value ulps;
  std::optional<NodeIndex> absolute;
};

struct Output {
  /// In bytes, for each row.
  size_t size;
  Format format;
  bool zeroed;
  std::vector<std::vector<Check>> lanes;
};

struct Case {
  std::string label;
  std::vector<Output> outputs;
};

/// It takes a pointer for each input, then one for each output of each case.
struct Kernel {
  std::string name;
  std::vector<Input> inputs;
  std::vector<Node> nodes;
  std::vector<Case> cases;
};

/// Failures throw.
std::vector<Kernel> readManifest(const std::string &path);

} // namespace intrinsify::intrinsics
