#pragma once

#include "support/span.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <string>

namespace intrinsify {

/// New text for some bytes of a file. Only `EditSet` makes these, and no two of a set overlap.
struct Replacement {
  Span span;
  std::string text;

  auto operator<=>(const Replacement &) const = default;
};

/// Those of one file, out of a sorted list.
llvm::ArrayRef<Replacement> replacementsIn(llvm::ArrayRef<Replacement> all, uint32_t file);
/// Applies sorted replacements to `text`, which starts at `offset` in its file.
std::string applyReplacements(llvm::StringRef text, llvm::ArrayRef<Replacement> replacements,
                              uint32_t offset = 0);

} // namespace intrinsify
