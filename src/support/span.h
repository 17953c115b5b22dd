#pragma once

#include <compare>
#include <cstdint>

namespace intrinsify {

/// Bytes `[begin, end)` of a file. `file` indexes `Unit::files`, or `Sources` once it is adopted.
struct Span {
  uint32_t file = 0;
  uint32_t begin = 0;
  uint32_t end = 0;

  auto operator<=>(const Span &) const = default;

  bool empty() const { return begin == end; }
  bool contains(Span inner) const {
    return file == inner.file && begin <= inner.begin && inner.end <= end;
  }
  /// The empty spans at either end.
  Span front() const { return {file, begin, begin}; }
  Span back() const { return {file, end, end}; }
};

} // namespace intrinsify
