#pragma once

#include "support/span.h"

#include <string>
#include <vector>

namespace intrinsify {

/// A change to the source that a check or a lowering asks for. Other edits may be made inside the
/// text that it keeps.
struct Edit {
  Span span;
  /// The new text is these, with the kept text between each two.
  std::vector<std::string> parts;
  Span kept;
  /// Reports show it as an insertion at either end, rather than as one replacement.
  bool isWrap = false;

  static Edit replace(Span span, std::string text) { return {span, {std::move(text)}}; }
  static Edit wrap(Span span, std::string before, std::string after) {
    return {span, {std::move(before), std::move(after)}, span, true};
  }
  /// Builds the new text around `kept`, a part of `span` that may appear more than once.
  static Edit rebuild(Span span, Span kept, std::vector<std::string> parts) {
    return {span, std::move(parts), kept};
  }

  bool keepsText() const { return parts.size() > 1; }

  auto operator<=>(const Edit &) const = default;
};

} // namespace intrinsify
