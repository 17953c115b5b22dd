#include "columns.h"

#include <cstring>

namespace intrinsify::execute {
namespace {

/// Calls `visit` with a zero of the C++ type that `type` stands for.
template <class Visit> void withType(Type type, Visit visit) {
  switch (type) {
  case Type::Float:
    return visit(0.0F);
  case Type::Double:
    return visit(0.0);
  case Type::Int32:
    return visit(int32_t{});
  case Type::Int64:
    return visit(int64_t{});
  case Type::Unsigned32:
    return visit(uint32_t{});
  case Type::Unsigned64:
    return visit(uint64_t{});
  }
}

} // namespace

std::vector<Values> runRows(const simulate::Device &device, const Signature &signature,
                            const std::vector<Values> &rows) {
  // The kernel takes one array for each input, then one for each output.
  std::vector<Type> columns = signature.inputs;
  columns.insert(columns.end(), signature.outputs.begin(), signature.outputs.end());
  std::vector<simulate::Buffer> buffers;
  for (size_t column = 0; column < columns.size(); ++column)
    withType(columns[column], [&]<class T>(T) {
      std::vector<T> data(rows.size(), T(77)); // Shows an output that was never written.
      for (size_t row = 0; column < signature.inputs.size() && row < rows.size(); ++row)
        data[row] = static_cast<T>(rows[row][column]);
      const auto bytes = std::as_bytes(std::span(data));
      buffers.emplace_back(bytes.begin(), bytes.end());
    });

  // Blocks of one spare PoCL's compiler from vectorizing, which is most of its time.
  device.launch(signature.kernel, rows.size(), 1, buffers);

  std::vector<Values> results(rows.size());
  for (size_t column = signature.inputs.size(); column < columns.size(); ++column)
    withType(columns[column], [&]<class T>(T value) {
      for (size_t row = 0; row < rows.size(); ++row) {
        std::memcpy(&value, &buffers[column][row * sizeof value], sizeof value);
        results[row].push_back(value);
      }
    });
  return results;
}

} // namespace intrinsify::execute
