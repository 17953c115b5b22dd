#include "oracle.h"

#include "operations.h"

#include <stdexcept>

namespace intrinsify::intrinsics {

const Column &Oracle::column(NodeIndex index) {
  Column &column = columns_.at(index);
  if (column.values.empty())
    column = evaluate(nodes_[index]);
  return column;
}

template <class Compute> Column Oracle::forEachRow(Compute compute) const {
  Column result{std::vector<Value>(inputs_.rows)};
  for (size_t row = 0; row < inputs_.rows; ++row)
    result.values[row] = compute(row);
  return result;
}

Column Oracle::evaluate(const Node &node) {
  if (node.operation == "constant")
    return {node.literals};
  if (node.operation == "row")
    return forEachRow([](size_t row) { return row; });
  if (node.operation == "input") {
    const Table &table = inputs_.tables.at(static_cast<size_t>(node.literals.at(0)));
    const auto offset = static_cast<size_t>(node.literals.at(1));
    return forEachRow([&](size_t row) { return table.read(row, offset, node.format); });
  }

  std::vector<const Column *> operands;
  std::vector<Format> formats;
  bool isConstant = true;
  for (const NodeIndex index : node.operands) {
    operands.push_back(&column(index));
    formats.push_back(format(index));
    isConstant &= operands.back()->values.size() == 1;
  }
  if (node.operation == "atRow")
    return forEachRow(
        [&](size_t row) { return (*operands[0])[static_cast<size_t>((*operands[1])[row])]; });

  Operation operation = floatOperation(node, formats);
  if (!operation)
    operation = integerOperation(node);
  if (!operation)
    throw std::runtime_error("unknown operation " + node.operation);
  const auto compute = [&](size_t row) {
    Operands values{};
    for (size_t n = 0; n < operands.size(); ++n)
      values[n] = (*operands[n])[row];
    return operation(values);
  };
  return isConstant ? Column{{compute(0)}} : forEachRow(compute);
}

} // namespace intrinsify::intrinsics
