#pragma once

#include <llvm/ADT/APFloat.h>

#include <string>

namespace intrinsify::intrinsics {

/// An integer's value, or a float's encoding.
__extension__ using Value = __int128;
__extension__ using UnsignedValue = unsigned __int128;

/// How the bits of a lane are read. formula.py lists the names. Failures throw.
struct Format {
  explicit Format(llvm::StringRef name);
  bool operator==(const Format &) const = default;

  /// Keeps the low bits, and extends the sign of a signed integer.
  Value wrap(Value value) const;
  /// A float's value, which is exact in a double.
  double decode(Value bits) const;
  Value encode(double value, llvm::RoundingMode mode = llvm::RoundingMode::NearestTiesToEven) const;
  Value encode(const llvm::APFloat &exact) const { return exact.bitcastToAPInt().getZExtValue(); }
  /// The bits in hexadecimal, then a float's value.
  std::string show(Value value) const;

  int precision() const { return static_cast<int>(llvm::APFloat::semanticsPrecision(*semantics)); }
  int minExponent() const { return llvm::APFloat::semanticsMinExponent(*semantics); }
  int maxExponent() const { return llvm::APFloat::semanticsMaxExponent(*semantics); }

  /// Null for an integer.
  const llvm::fltSemantics *semantics = nullptr;
  unsigned width = 128;
  bool isSigned = false;
};

} // namespace intrinsify::intrinsics
