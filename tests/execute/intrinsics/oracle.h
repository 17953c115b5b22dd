#pragma once

#include "inputs.h"

namespace intrinsify::intrinsics {

/// A formula's value in every row.
struct Column {
  Value operator[](size_t row) const { return values[values.size() == 1 ? 0 : row]; }

  /// A constant has just one.
  std::vector<Value> values;
};

/// Evaluates a kernel's formulas, each at most once. Failures throw.
class Oracle {
public:
  Oracle(const Kernel &kernel, const Inputs &inputs)
      : nodes_(kernel.nodes), inputs_(inputs), columns_(nodes_.size()) {}

  const Column &column(NodeIndex index);
  const Format &format(NodeIndex index) const { return nodes_.at(index).format; }

private:
  Column evaluate(const Node &node);
  template <class Compute> Column forEachRow(Compute compute) const;

  const std::vector<Node> &nodes_;
  const Inputs &inputs_;
  std::vector<Column> columns_;
};

} // namespace intrinsify::intrinsics
