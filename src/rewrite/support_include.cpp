#include "rewrite/support_include.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace intrinsify {
namespace {

/// Walks over the comments, the include guard and the `#pragma once` that open a file.
class Opening {
public:
  explicit Opening(StringRef text) : rest_(text) {
    rest_.consume_front(byteOrderMark);
    place_ = rest_.data();
    skipComments();
    while (skipPragmaOnce() || skipGuard()) {
      place_ = rest_.data();
      skipComments();
    }
  }

  /// The start of a line that no conditional hides, and that parts no comment from its code.
  const char *place() const { return place_; }

private:
  /// Takes one line, with those that a backslash or an open comment joins to it.
  StringRef takeLine() {
    size_t end = 0;
    bool inLineComment = false;
    for (; end < rest_.size(); ++end) {
      StringRef here = rest_.substr(end);
      if (here.starts_with("\n") && !rest_.take_front(end).rtrim('\r').ends_with("\\"))
        break;
      inLineComment |= here.starts_with("//");
      if (!inLineComment && here.starts_with("/*"))
        end = std::min(rest_.find("*/", end + 2), rest_.size()) + 1;
    }
    StringRef line = rest_.take_front(end);
    rest_ = rest_.substr(end + 1);
    return line;
  }

  static bool holdsCode(StringRef line) {
    for (line = line.ltrim(); line.starts_with("/*");
         line = line.drop_front(2).split("*/").second.ltrim())
      ;
    return !line.empty() && !line.starts_with("//");
  }

  void skipComments() {
    while (!rest_.empty()) {
      StringRef before = rest_;
      StringRef line = takeLine();
      if (holdsCode(line)) {
        rest_ = before;
        if (line.ltrim().starts_with("#"))
          place_ = rest_.data();
        return;
      }
      if (line.trim().empty() && !rest_.empty())
        place_ = rest_.data();
    }
  }

  /// Takes a line if it is this directive, and returns the word that follows.
  std::optional<StringRef> takeDirective(StringRef name) {
    StringRef before = rest_;
    StringRef line = takeLine().ltrim();
    bool isDirective = line.consume_front("#");
    line = line.ltrim();
    if (isDirective && line.consume_front(name))
      return line.ltrim().take_while([](char each) { return isAlnum(each) || each == '_'; });
    rest_ = before;
    return std::nullopt;
  }

  bool skipPragmaOnce() {
    StringRef before = rest_;
    if (takeDirective("pragma") == "once")
      return true;
    rest_ = before;
    return false;
  }

  /// A default for a macro opens in the same way, but its `#endif` is not the file's last line.
  bool skipGuard() {
    StringRef before = rest_;
    std::optional<StringRef> tested = takeDirective("ifndef");
    if (tested && takeDirective("define") == tested) {
      StringRef body = rest_;
      int depth = 1;
      while (depth > 0 && !rest_.empty()) {
        if (takeDirective("if"))
          ++depth;
        else if (takeDirective("endif"))
          --depth;
        else if (depth == 1 && takeDirective("el"))
          break;
        else
          takeLine();
      }
      bool isLast = depth == 0;
      while (isLast && !rest_.empty())
        isLast = !holdsCode(takeLine());
      rest_ = body;
      if (isLast)
        return true;
    }
    rest_ = before;
    return false;
  }

  StringRef rest_;
  const char *place_;
};

} // namespace

std::optional<Edit> includeSupport(StringRef text, uint32_t file, const SupportUses &uses) {
  std::string lines;
  for (const auto &[header, firstUse] : uses) {
    std::string directive = "#include <" + supportPath(header) + ">";
    StringRef before = text.take_front(firstUse);
    before.consume_front(byteOrderMark);
    if (!before.starts_with(directive) && !before.contains("\n" + directive))
      lines += directive + lineEndOf(text).str();
  }
  if (lines.empty())
    return std::nullopt;
  uint32_t offset = Opening(text).place() - text.data();
  return Edit{{file, offset, offset}, lines};
}

} // namespace intrinsify
