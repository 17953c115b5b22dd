#include "frontend/header_index.h"

#include "llvm/Support/Path.h"

#include <algorithm>

using namespace llvm;

namespace intrinsify {

void HeaderIndex::add(StringRef path) {
  byFileName_[sys::path::filename(path)].push_back(path.str());
}

std::string HeaderIndex::directoryFor(StringRef name, StringRef includer) const {
  auto found = byFileName_.find(sys::path::filename(name));
  if (found == byFileName_.end())
    return "";
  auto [entry, isNew] = directories_.try_emplace(name);
  std::set<std::string> &directories = entry->second;
  if (isNew)
    for (StringRef path : found->second)
      if (path.consume_back(("/" + name).str()))
        directories.insert(path.str());

  // The nearest, and one that is as near, sort within two places of the includer.
  auto first = directories.lower_bound(includer.str());
  auto last = first;
  for (int step = 0; step < 2; ++step) {
    std::advance(first, first == directories.begin() ? 0 : -1);
    std::advance(last, last == directories.end() ? 0 : 1);
  }
  StringRef best;
  ptrdiff_t bestLength = 0;
  for (StringRef path : make_range(first, last)) {
    ptrdiff_t length = std::ranges::mismatch(path, includer).in1 - path.begin();
    if (length >= bestLength)
      best = length > bestLength ? path : "";
    bestLength = std::max(bestLength, length);
  }
  return best.str();
}

} // namespace intrinsify
