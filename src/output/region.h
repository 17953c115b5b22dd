#pragma once

#include "intrinsify/sources.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/JSON.h"

namespace intrinsify {

/// A span as editors and code hosts count it: columns are characters, and the end is exclusive.
struct Region {
  Region(const Sources &sources, Span span)
      : begin(locate(sources, span.file, span.begin)), end(locate(sources, span.file, span.end)) {}

  LineAndColumn begin;
  LineAndColumn end;

private:
  static LineAndColumn locate(const Sources &sources, uint32_t file, uint32_t offset) {
    LineAndColumn position = sources.position(file, offset);
    llvm::StringRef before = sources.text(Span{file, offset - (position.column - 1), offset});
    // Other encodings have a byte for each character. In a huge line, counting would be quadratic.
    if (before.size() < 65536 && llvm::json::isUTF8(before))
      position.column -= llvm::count_if(before, [](char each) { return (each & 0xC0) == 0x80; });
    return position;
  }
};

inline llvm::StringRef severityName(Message::Severity severity) {
  constexpr llvm::StringLiteral names[] = {"note", "warning", "error"};
  return names[size_t(severity)];
}

} // namespace intrinsify
