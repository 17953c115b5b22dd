#include "support/sources.h"

#include "support/raw_tokens.h"
#include "support/source_lines.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

namespace intrinsify {
namespace {

std::string nameOf(StringRef path) {
  static const std::string here = realPath(".") + "/";
  if (here != "/")
    path.consume_front(here);
  return path.str();
}

} // namespace

uint32_t Sources::add(StringRef path) {
  auto [entry, isNew] = indices_.try_emplace(path, files_.size());
  if (isNew)
    files_.push_back({.path = path.str(), .name = nameOf(path), .includeHost = entry->second});
  return entry->second;
}

Error Sources::load(uint32_t file) {
  SourceFile &source = files_[file];
  if (source.buffer)
    return Error::success();
  // A mapped file would change under us if someone saved it.
  auto buffer = MemoryBuffer::getFile(source.path, false, true, /*IsVolatile=*/true);
  if (!buffer)
    return createStringError("cannot read '" + source.name + "': " + buffer.getError().message());
  source.buffer = std::move(*buffer);
  return Error::success();
}

ArrayRef<uint32_t> Sources::lineStarts(uint32_t file) const {
  lineStarts_.resize(files_.size());
  std::vector<uint32_t> &starts = lineStarts_[file];
  if (starts.empty()) {
    StringRef bytes = text(file);
    starts.push_back(0);
    for (size_t end = bytes.find('\n'); end != StringRef::npos && end + 1 < bytes.size();
         end = bytes.find('\n', end + 1))
      starts.push_back(end + 1);
  }
  return starts;
}

LineAndColumn Sources::position(uint32_t file, uint32_t offset) const {
  ArrayRef<uint32_t> starts = lineStarts(file);
  uint32_t line = upper_bound(starts, offset) - starts.begin();
  uint32_t start =
      line == 1 && offset >= 3 && text(file).starts_with(byteOrderMark) ? 3 : starts[line - 1];
  return {line, offset - start + 1};
}

LineAndColumn Sources::characterPosition(uint32_t file, uint32_t offset) const {
  auto [entry, isNew] = continuations_.try_emplace(file);
  std::vector<uint32_t> &bytes = entry->second;
  if (isNew)
    for (StringRef line : split(text(file), '\n'))
      if (json::isUTF8(line))
        for (const char &each : line)
          if ((each & 0xC0) == 0x80)
            bytes.push_back(&each - text(file).data());
  LineAndColumn result = position(file, offset);
  result.column -= lower_bound(bytes, offset) - lower_bound(bytes, offset - (result.column - 1));
  return result;
}

bool Sources::mayBeC(uint32_t file) const {
  auto [known, isNew] = mayBeC_.try_emplace(file, false);
  if (!isNew || !hasCName(files_[file].path))
    return known->second;
  std::vector<Line> lines = linesOf(text(file));
  std::optional<IncludeGuard> guard = findIncludeGuard(lines);
  int depth = guard && guard->coversFile ? -1 : 0;
  size_t line = 0;
  known->second = true;
  forEachToken(text(file), 0, [&](const RawToken &token) {
    if (token.kind == RawToken::Kind::LineEnd)
      depth += lines[line++].depthChange();
    else if (depth <= 0 && lines[line].directive.empty() &&
             is_contained({"template", "namespace", "::"}, token.text))
      known->second = false;
    return known->second;
  });
  return known->second;
}

bool Sources::precedes(Span left, Span right) const {
  return left.file == right.file ? left < right : files_[left.file].path < files_[right.file].path;
}

} // namespace intrinsify
