#include "support/source_lines.h"

#include "support/raw_tokens.h"
#include "support/sources.h"

using namespace llvm;

namespace intrinsify {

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

std::optional<IncludeGuard> findIncludeGuard(ArrayRef<Line> lines) {
  auto nextDirective = [&](size_t index) {
    while (index < lines.size() &&
           (lines[index].directive.empty() || lines[index].word(1) == "pragma"))
      ++index;
    return index;
  };
  size_t test = nextDirective(0);
  // One other directive may come first.
  if (test < lines.size() && !lines[test].opensConditional())
    test = nextDirective(test + 1);
  size_t definition = nextDirective(test + 1);
  if (definition >= lines.size() || lines[test].word(1) != "ifndef" ||
      lines[definition].word(1) != "define" || lines[test].word(2) != lines[definition].word(2))
    return std::nullopt;
  size_t end = definition;
  for (int depth = 0; end + 1 < lines.size() && (depth > 0 || !lines[end].endsBranch());)
    depth += lines[end++].depthChange();
  return IncludeGuard{test, definition, end,
                      lines[end].word(1) == "endif" &&
                          none_of(lines.drop_front(end + 1), std::mem_fn(&Line::hasCode))};
}

bool isConditionalAt(StringRef text, uint32_t offset) {
  std::vector<Line> lines = linesOf(text);
  std::optional<IncludeGuard> guard = findIncludeGuard(lines);
  int depth = 0;
  for (const Line &line : lines)
    depth += line.begin <= offset ? line.depthChange() : 0;
  return depth >
         int(guard && lines[guard->test].begin < offset && offset < lines[guard->end].begin);
}

} // namespace intrinsify
