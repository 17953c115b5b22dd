#include "edit/support_include.h"

#include "rules/rules.h"
#include "support/source_lines.h"

#include "support/sources.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace intrinsify {
namespace {

/// The start of a line after the comments, the include guard and the `#pragma once` that open a
/// file. No conditional hides it, and it parts no comment from its code.
uint32_t placeForIncludes(ArrayRef<Line> lines) {
  std::optional<IncludeGuard> guard = findIncludeGuard(lines);
  const Line *guardLine = guard && guard->coversFile && guard->definition == guard->test + 1
                              ? &lines[guard->test]
                              : nullptr;
  uint32_t place = lines.front().begin;
  for (; !lines.empty(); lines = lines.drop_front()) {
    const Line &line = lines.front();
    if (&line == guardLine)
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
  uint32_t offset = placeForIncludes(lines);
  return Edit::replace({file, offset, offset}, added);
}

} // namespace intrinsify
