#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <optional>

namespace intrinsify {

/// A line, with those that a backslash or an open comment joins to it.
struct Line {
  uint32_t begin = 0;
  bool hasCode = false;
  bool hasComment = false;
  llvm::SmallVector<llvm::StringRef, 0> directive; ///< Its tokens, from the `#` on.

  llvm::StringRef word(size_t index) const {
    return index < directive.size() ? directive[index] : "";
  }
  bool opensConditional() const { return word(1).starts_with("if"); }
  bool endsBranch() const { return word(1).starts_with("el") || word(1) == "endif"; }
  int depthChange() const { return opensConditional() - (word(1) == "endif"); }
};

/// A zero must follow the text.
std::vector<Line> linesOf(llvm::StringRef text);

/// An `#ifndef X` that opens a file, with a `#define X` next. The members index its lines.
struct IncludeGuard {
  size_t test = 0;
  size_t definition = 0;
  size_t end = 0; ///< Of its first branch.
  /// Nothing follows that branch. Otherwise it may only give a macro a default.
  bool coversFile = false;
};

std::optional<IncludeGuard> findIncludeGuard(llvm::ArrayRef<Line> lines);

/// Whether a conditional other than the include guard holds the byte at `offset`.
bool isConditionalAt(llvm::StringRef text, uint32_t offset);

} // namespace intrinsify
