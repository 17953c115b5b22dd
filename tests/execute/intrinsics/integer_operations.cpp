#include "operations.h"

#include <llvm/Support/MathExtras.h>

#include <bit>
#include <map>

namespace intrinsify::intrinsics {
namespace {

uint64_t low(Value value) { return static_cast<uint64_t>(value); }

/// PTX's fns.
Value findSetBit(const Operands &x) {
  const Value mask = x[0], base = x[1], offset = x[2];
  if (offset == 0)
    return mask >> base & 1 ? base : -1;
  const int step = offset > 0 ? 1 : -1;
  Value seen = 0;
  for (Value position = base; position >= 0 && position < 32; position += step) {
    seen += (mask >> position & 1) * step;
    if (seen == offset)
      return position;
  }
  return -1;
}

} // namespace

Operation integerOperation(const Node &node) {
  using X = const Operands &;
  const Format format = node.format;
  if (node.operation == "reinterpret")
    return [format](X x) { return format.wrap(x[0]); };
  if (node.operation == "convert")
    return [format](X x) {
      const Value end = Value{1} << (format.width - format.isSigned);
      return std::clamp(x[0], format.isSigned ? -end : 0, end - 1);
    };
  static const std::map<std::string, Operation> operations = {
      {"add", [](X x) { return x[0] + x[1]; }},
      {"sub", [](X x) { return x[0] - x[1]; }},
      // The product of two unsigned 64-bit integers needs the sign bit too.
      {"mul", [](X x) { return static_cast<Value>(static_cast<UnsignedValue>(x[0]) * x[1]); }},
      {"remainder", [](X x) { return x[0] % x[1]; }},
      {"min", [](X x) { return std::min(x[0], x[1]); }},
      {"max", [](X x) { return std::max(x[0], x[1]); }},
      {"less", [](X x) { return x[0] < x[1]; }},
      {"equal", [](X x) { return x[0] == x[1]; }},
      {"select", [](X x) { return x[0] ? x[1] : x[2]; }},
      {"and", [](X x) { return x[0] & x[1]; }},
      {"or", [](X x) { return x[0] | x[1]; }},
      {"xor", [](X x) { return x[0] ^ x[1]; }},
      {"shiftLeft", [](X x) { return x[0] << x[1]; }},
      {"shiftRight", [](X x) { return x[0] >> x[1]; }},
      {"popcount", [](X x) { return std::popcount(low(x[0])); }},
      {"bitLength", [](X x) { return std::bit_width(low(x[0])); }},
      {"reverse64", [](X x) { return llvm::reverseBits(low(x[0])); }},
      {"findSetBit", findSetBit},
  };
  const auto found = operations.find(node.operation);
  return found == operations.end() ? nullptr : found->second;
}

} // namespace intrinsify::intrinsics
