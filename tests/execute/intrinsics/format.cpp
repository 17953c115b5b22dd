#include "format.h"

#include <llvm/ADT/StringSwitch.h>

#include <array>
#include <bit>
#include <cstdio>
#include <limits>
#include <stdexcept>

using llvm::APFloat;

namespace intrinsify::intrinsics {

Format::Format(llvm::StringRef name)
    : semantics(llvm::StringSwitch<const llvm::fltSemantics *>(name)
                    .Case("f64", &APFloat::IEEEdouble())
                    .Case("f32", &APFloat::IEEEsingle())
                    .Case("f16", &APFloat::IEEEhalf())
                    .Case("bf16", &APFloat::BFloat())
                    .Case("e4m3", &APFloat::Float8E4M3FN())
                    .Case("e5m2", &APFloat::Float8E5M2())
                    .Case("e8m0", &APFloat::Float8E8M0FNU())
                    .Case("e2m3", &APFloat::Float6E2M3FN())
                    .Case("e3m2", &APFloat::Float6E3M2FN())
                    .Case("e2m1", &APFloat::Float4E2M1FN())
                    .Default(nullptr)),
      isSigned(name == "int" || name.starts_with("s")) {
  if (semantics)
    width = APFloat::getSizeInBits(*semantics);
  else if (name != "int" && name.drop_front().getAsInteger(10, width))
    throw std::runtime_error("unknown format " + name.str());
}

Value Format::wrap(Value value) const {
  const unsigned unused = 128 - width;
  const UnsignedValue top = static_cast<UnsignedValue>(value) << unused;
  return isSigned ? static_cast<Value>(top) >> unused : static_cast<Value>(top >> unused);
}

double Format::decode(Value bits) const {
  if (width == 64)
    return std::bit_cast<double>(static_cast<uint64_t>(bits));
  if (width == 32)
    return std::bit_cast<float>(static_cast<uint32_t>(bits));
  const auto slowly = [&](uint64_t code) {
    APFloat value(*semantics, llvm::APInt(width, code));
    // APFloat would widen the NaN of e8m0, which has no payload, to infinity.
    if (value.isNaN())
      return std::numeric_limits<double>::quiet_NaN();
    bool losesInfo = false;
    value.convert(APFloat::IEEEdouble(), APFloat::rmNearestTiesToEven, &losesInfo);
    return value.convertToDouble();
  };
  static std::array<std::vector<double>, APFloat::S_MaxSemantics + 1> tables;
  std::vector<double> &table = tables[APFloat::SemanticsToEnum(*semantics)];
  while (table.size() < size_t{1} << width)
    table.push_back(slowly(table.size()));
  return table[static_cast<size_t>(bits)];
}

Value Format::encode(double value, llvm::RoundingMode mode) const {
  if (width == 64)
    return std::bit_cast<uint64_t>(value);
  APFloat rounded(value);
  // APFloat asserts on this. No contract uses the result.
  if (rounded.isNaN() && !APFloat::semanticsHasNaN(*semantics))
    return 0;
  bool losesInfo = false;
  rounded.convert(*semantics, mode, &losesInfo);
  return encode(rounded);
}

std::string Format::show(Value value) const {
  const auto bits = static_cast<unsigned long long>(value) & ~0ULL >> (64 - std::min(width, 64U));
  std::array<char, 64> text{};
  if (semantics)
    std::snprintf(text.data(), text.size(), "0x%llx=%.*g", bits, width == 64 ? 17 : 9,
                  decode(value));
  else
    std::snprintf(text.data(), text.size(), "0x%llx", bits);
  return text.data();
}

} // namespace intrinsify::intrinsics
