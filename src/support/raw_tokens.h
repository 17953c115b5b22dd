#pragma once

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"

namespace intrinsify {

struct RawToken {
  enum class Kind : uint8_t { Code, Comment, LineEnd };
  Kind kind = Kind::Code;
  llvm::StringRef text;
  uint32_t offset = 0;
};

/// Lexes `text` from `offset` on, with no preprocessing, until `visit` returns false. A line end
/// that a backslash escapes is no token. A zero must follow the text.
void forEachToken(llvm::StringRef text, uint32_t offset,
                  llvm::function_ref<bool(const RawToken &)> visit);

} // namespace intrinsify
