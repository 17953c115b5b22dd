#include "report/report.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace intrinsify {
namespace {

constexpr size_t contextLines = 3;

/// Lines `[first, last)` of the old file, counted from 0, and the text that replaces them.
struct Change {
  size_t first = 0;
  size_t last = 0;
  std::string text;
};

class FileDiff {
public:
  FileDiff(const Sources &sources, uint32_t file)
      : sources_(sources), file_(file), text_(sources.text(file)),
        starts_(sources.lineStarts(file)) {}

  void print(ArrayRef<Replacement> edits, raw_ostream &stream) const {
    std::vector<Change> changes = findChanges(edits);
    ptrdiff_t growth = 0;
    for (ArrayRef<Change> rest = changes; !rest.empty();) {
      size_t count = 1;
      while (count < rest.size() && rest[count].first - rest[count - 1].last <= 2 * contextLines)
        ++count;
      printHunk(rest.take_front(count), growth, stream);
      rest = rest.drop_front(count);
    }
  }

private:
  size_t startOf(size_t line) const { return line < starts_.size() ? starts_[line] : text_.size(); }
  StringRef lines(size_t first, size_t last) const {
    return text_.slice(startOf(first), startOf(last));
  }
  size_t lineOf(uint32_t offset) const { return sources_.position(file_, offset).line - 1; }

  std::vector<Change> findChanges(ArrayRef<Replacement> edits) const {
    std::vector<Change> changes;
    while (!edits.empty()) {
      Change change = {lineOf(edits.front().span.begin), lineOf(edits.front().span.begin)};
      size_t count = 0;
      for (; count < edits.size() && lineOf(edits[count].span.begin) <= change.last; ++count) {
        const Replacement &edit = edits[count];
        size_t line = lineOf(edit.span.end);
        bool addsLines = edit.span.begin == edit.span.end && edit.span.end == startOf(line) &&
                         StringRef(edit.text).ends_with("\n");
        change.last = line + (addsLines ? 0 : 1);
      }
      change.text = applyReplacements(lines(change.first, change.last), edits.take_front(count),
                                      startOf(change.first));
      changes.push_back(std::move(change));
      edits = edits.drop_front(count);
    }
    return changes;
  }

  /// Returns how many lines it added.
  static size_t addLines(std::string &hunk, char mark, StringRef text) {
    size_t count = 0;
    for (; !text.empty(); ++count) {
      auto [line, rest] = text.split('\n');
      hunk += mark + line.str() +
              (line.size() == text.size() ? "\n\\ No newline at end of file\n" : "\n");
      text = rest;
    }
    return count;
  }

  void printHunk(ArrayRef<Change> changes, ptrdiff_t &growth, raw_ostream &stream) const {
    size_t first = changes.front().first - std::min(changes.front().first, contextLines);
    size_t last = std::min(changes.back().last + contextLines, starts_.size());
    std::string hunk;
    size_t newCount = 0;
    size_t done = first;
    for (const Change &change : changes) {
      newCount += addLines(hunk, ' ', lines(done, change.first));
      addLines(hunk, '-', lines(change.first, change.last));
      newCount += addLines(hunk, '+', change.text);
      done = change.last;
    }
    newCount += addLines(hunk, ' ', lines(done, last));
    stream << "@@ -" << first + 1 << ',' << last - first << " +" << first + 1 + growth << ','
           << newCount << " @@\n"
           << hunk;
    growth += ptrdiff_t(newCount) - ptrdiff_t(last - first);
  }

  const Sources &sources_;
  uint32_t file_;
  StringRef text_;
  ArrayRef<uint32_t> starts_;
};

/// Quotes a name as Git does, so that no name can pass for a line of the diff.
void printHeader(StringRef mark, StringRef side, StringRef name, raw_ostream &stream) {
  std::string path = (side + name.ltrim('/')).str();
  stream << mark;
  if (path.find_first_of("\"\\\t\n\r") == std::string::npos)
    stream << path << (name.contains(' ') ? "\t\n" : "\n");
  else
    (stream << '"').write_escaped(path) << "\"\n";
}

} // namespace

void printDiff(const Sources &sources, const Plan &plan, raw_ostream &stream) {
  std::vector<uint32_t> files;
  for (const Replacement &edit : plan.replacements)
    if (files.empty() || files.back() != edit.span.file)
      files.push_back(edit.span.file);
  sort(files, [&](uint32_t left, uint32_t right) { return sources.precedes({left}, {right}); });
  for (uint32_t file : files) {
    printHeader("--- ", "a/", sources[file].name, stream);
    printHeader("+++ ", "b/", sources[file].name, stream);
    FileDiff(sources, file).print(replacementsIn(plan.replacements, file), stream);
  }
}

} // namespace intrinsify
