#include "edit/support_include.h"

#include "rules/rules.h"
#include "support/directives.h"
#include "support/raw_tokens.h"
#include "support/sources.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace intrinsify {
namespace {

/// A line, with those that a backslash or an open comment joins to it.
struct Line {
  uint32_t begin = 0;
  bool hasCode = false;
  bool hasComment = false;
  SmallVector<StringRef, 0> directive; ///< Its tokens, from the `#` on.

  StringRef word(size_t index) const { return index < directive.size() ? directive[index] : ""; }
  bool opensConditional() const { return word(1).starts_with("if"); }
  bool endsBranch() const { return word(1).starts_with("el") || word(1) == "endif"; }
  int depthChange() const { return opensConditional() - (word(1) == "endif"); }
};

std::vector<Line> linesOf(StringRef text) {
  std::vector<Line> lines = {
      {text.starts_with(byteOrderMark) ? uint32_t(byteOrderMark.size()) : 0}};
  forEachToken(text, 0, [&](const RawToken &token) {
    Line &line = lines.back();
    if (token.kind == RawToken::Kind::LineEnd) {
      lines.push_back({uint32_t(token.offset + token.text.size())});
    } else if (token.kind == RawToken::Kind::Comment) {
      line.hasComment = true;
    } else {
      if (line.hasCode ? !line.directive.empty() : token.text == "#")
        line.directive.push_back(token.text);
      line.hasCode = true;
    }
    return true;
  });
  return lines;
}

/// The start of a line after the comments, the include guard and the `#pragma once` that open a
/// file. No conditional hides it, and it parts no comment from its code.
uint32_t placeForIncludes(ArrayRef<Line> lines, bool isGuarded) {
  uint32_t place = lines.front().begin;
  for (; !lines.empty(); lines = lines.drop_front()) {
    const Line &line = lines.front();
    if (lines.size() > 1 && line.word(1) == "ifndef" && lines[1].word(1) == "define" &&
        std::exchange(isGuarded, false))
      lines = lines.drop_front();
    else if (line.hasCode && (line.word(1) != "pragma" || line.word(2) != "once"))
      return line.directive.empty() ? place : line.begin;
    if (lines.size() > 1 && (line.hasCode || !line.hasComment))
      place = lines[1].begin;
  }
  return place;
}

/// Whether an `#include` holds at `offset`, whatever the conditionals before it choose.
bool isIncludedAt(ArrayRef<Line> lines, StringRef directive, uint32_t offset) {
  constexpr int nowhere = std::numeric_limits<int>::max();
  int depth = 0;
  int outermost = nowhere;
  for (const Line &line : lines.take_while([&](const Line &each) { return each.begin < offset; })) {
    if (line.endsBranch() && outermost >= depth)
      outermost = nowhere;
    depth += line.depthChange();
    if (line.word(1) == "include" &&
        "#include " + join(drop_begin(line.directive, 2), "") == directive)
      outermost = std::min(outermost, depth);
  }
  return outermost != nowhere;
}

} // namespace

std::optional<Edit> includeSupport(StringRef text, uint32_t file, const SupportUses &uses) {
  std::vector<Line> lines = linesOf(text);
  std::string added;
  for (const auto &[header, firstUse] : uses) {
    std::string directive = "#include <" + supportPath(header) + ">";
    if (!isIncludedAt(lines, directive, firstUse))
      added += directive + lineEndOf(text).str();
  }
  if (added.empty())
    return std::nullopt;
  std::optional<IncludeGuard> guard = Directives(text).includeGuard();
  uint32_t offset = placeForIncludes(lines, guard && guard->coversFile);
  return Edit::replace({file, offset, offset}, added);
}

} // namespace intrinsify
