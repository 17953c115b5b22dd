#pragma once

#include "rules/rules.h"

namespace intrinsify {

/// The text that a `rename` row puts in the place of `name`. `value` is that of a macro, or the
/// architecture that was read.
std::string newName(const Difference &renaming, llvm::StringRef name, llvm::StringRef value = "");

/// The parts of the support library that a row's remedy needs.
inline llvm::SmallVector<llvm::StringRef, 1> headersOf(const Difference &difference) {
  if (difference.header.empty())
    return {};
  return {difference.header};
}

} // namespace intrinsify
