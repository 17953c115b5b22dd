#pragma once

#include "llvm/ADT/StringRef.h"

#include <vector>

namespace intrinsify {

/// The lines of one file that `NOLINT`, `NOLINTNEXTLINE` and `NOLINTBEGIN` keep a check away from.
class SilencedLines {
public:
  SilencedLines(llvm::StringRef text, llvm::StringRef check);

  /// Lines count from 1.
  bool contains(unsigned line) const { return line < silenced_.size() && silenced_[line]; }

private:
  std::vector<bool> silenced_;
};

} // namespace intrinsify
