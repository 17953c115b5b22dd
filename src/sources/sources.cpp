#include "intrinsify/sources.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace intrinsify {
namespace {

void forEachSpan(Unit &unit, function_ref<void(Span &)> visit) {
  auto visitAnchor = [&](Anchor &anchor) {
    visit(anchor.span);
    visit(anchor.seen);
  };
  for (Site &site : unit.sites)
    for (Node &node : site.nodes) {
      for (std::optional<Span> *text : {&node.text, &node.argumentText})
        if (*text)
          visit(**text);
      if (node.anchor)
        visitAnchor(*node.anchor);
    }
  for (IntrinsicCall &intrinsic : unit.intrinsics)
    visitAnchor(*intrinsic.call.anchor);
  for (AssemblySite &assembly : unit.assembly)
    visitAnchor(assembly.keyword);
  for (GapSite &gap : unit.gaps)
    visitAnchor(gap.anchor);
  for (VendorInclude &include : unit.includes)
    visit(include.span);
  for (LabelledFunction &function : unit.labelled) {
    visitAnchor(function.anchor);
    for (LabelEdit &edit : concat<LabelEdit>(function.definition, function.calls))
      visit(edit.span);
  }
  for (Message &message : unit.messages)
    if (message.span)
      visit(*message.span);

  for_each(unit.skippedCandidates, visit);
}

/// Deciding recurses over a site, in a process that must not run out of stack.
constexpr uint32_t maxDepth = 120'000;

uint32_t depthOf(const Site &site) {
  std::vector<uint32_t> depths(site.nodes.size(), 1);
  for (auto [node, depth] : zip(site.nodes, depths))
    for (uint32_t operand : node.operands)
      depth = std::max(depth, depths[operand] + 1);
  return depths.back();
}

std::string nameOf(StringRef path) {
  static const std::string here = realPath(".") + "/";
  if (here != "/")
    path.consume_front(here);
  return path.str();
}

} // namespace

std::string realPath(StringRef path) {
  SmallString<256> resolved;
  return sys::fs::real_path(path, resolved) ? "" : resolved.str().str();
}

std::string absolutePath(StringRef path, StringRef directory) {
  SmallString<256> result(path);
  sys::path::make_absolute(directory, result);
  std::ignore = sys::fs::make_absolute(result);
  sys::path::remove_dots(result);
  return result.str().str();
}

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

Error Sources::adopt(Unit &unit) {
  std::vector<uint32_t> numbers;
  numbers.reserve(unit.files.size());
  for (const UnitFile &file : unit.files)
    numbers.push_back(add(file.path));

  for (const Site &site : unit.sites)
    if (site.nodes.size() > maxDepth && depthOf(site) > maxDepth) {
      auto anchored = find_if(site.nodes, [](const Node &node) { return node.anchor.has_value(); });
      return createStringError("'" + files_[numbers[anchored->anchor->seen.file]].name +
                               "' has an expression more than " + Twine(maxDepth) + " levels deep");
    }

  std::vector<bool> isNeeded(unit.files.size());
  forEachSpan(unit, [&](Span &span) {
    isNeeded[span.file] = isNeeded[unit.files[span.file].includeHost] = true;
    span.file = numbers[span.file];
  });
  // Nothing reads the text of these, and most files have some.
  for (Span &span : unit.otherUses)
    span.file = numbers[span.file];
  for (auto [file, number, needed] : zip(unit.files, numbers, isNeeded)) {
    files_[number].wasParsed = true;
    if (!needed)
      continue;
    if (numbers[file.includeHost] != number)
      files_[number].includeHost = numbers[file.includeHost];
    if (Error error = load(number))
      return error;
    if (xxh3_64bits(text(number)) != file.hash)
      return createStringError("'" + files_[number].name + "' changed while it was being read");
  }
  unit.files = {};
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

bool Sources::precedes(Span left, Span right) const {
  return left.file == right.file ? left < right : files_[left.file].path < files_[right.file].path;
}

} // namespace intrinsify
