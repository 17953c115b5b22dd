#pragma once

#include "llvm/ADT/StringRef.h"

#include <optional>

namespace intrinsify {

/// C's binary operators on 64 bits, where overflow wraps. Null for any other symbol.
using IntegerOperator = int64_t (*)(int64_t, int64_t);
IntegerOperator integerOperator(llvm::StringRef symbol);

inline std::optional<int64_t> foldOperator(llvm::StringRef symbol, int64_t left, int64_t right) {
  IntegerOperator apply = integerOperator(symbol);
  return apply ? std::optional(apply(left, right)) : std::nullopt;
}

} // namespace intrinsify
