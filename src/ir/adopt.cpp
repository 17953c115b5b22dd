#include "ir/adopt.h"

#include "ir/members.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace intrinsify {
namespace {

template <class T> void forEachSpan(T &value, const auto &visit) {
  if constexpr (std::same_as<T, Span>) {
    visit(value);
  } else if constexpr (Sequence<T>) {
    for (auto &element : value)
      forEachSpan(element, visit);
  } else if constexpr (Optional<T>) {
    if (value)
      forEachSpan(*value, visit);
  } else if constexpr (!std::is_scalar_v<T>) {
    forEachMember(value, [&](auto &...members) { (forEachSpan(members, visit), ...); });
  }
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

} // namespace

Error adoptUnit(Unit &unit, Sources &sources) {
  std::vector<uint32_t> numbers;
  numbers.reserve(unit.files.size());
  for (const UnitFile &file : unit.files)
    numbers.push_back(sources.add(file.path));

  for (const Site &site : unit.sites)
    if (site.nodes.size() > maxDepth && depthOf(site) > maxDepth) {

      return createStringError("'" + sources[numbers[site.firstAnchor().seen.file]].name +
                               "' has an expression more than " + Twine(maxDepth) + " levels deep");
    }

  // Nothing reads the text of these, and most files have some.
  std::vector<Span> otherUses = std::exchange(unit.otherUses, {});
  for (Span &span : otherUses)
    span.file = numbers[span.file];
  std::vector<bool> isNeeded(unit.files.size());
  forEachSpan(unit, [&](Span &span) {
    isNeeded[span.file] = isNeeded[unit.files[span.file].includeHost] = true;
    span.file = numbers[span.file];
  });
  unit.otherUses = std::move(otherUses);
  for (auto [file, number, needed] : zip(unit.files, numbers, isNeeded)) {
    sources[number].wasParsed = true;
    if (!needed)
      continue;
    if (numbers[file.includeHost] != number)
      sources[number].includeHost = numbers[file.includeHost];
    if (Error error = sources.load(number))
      return error;
    if (xxh3_64bits(sources.text(number)) != file.hash)
      return createStringError("'" + sources[number].name + "' changed while it was being read");
  }
  unit.files = {};
  return Error::success();
}

} // namespace intrinsify
