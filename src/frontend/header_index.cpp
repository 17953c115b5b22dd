#include "intrinsify/header_index.h"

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
  StringRef best;
  ptrdiff_t bestLength = 0;
  for (StringRef path : found->second) {
    if (!path.consume_back(("/" + name).str()))
      continue;
    ptrdiff_t length = std::ranges::mismatch(path, includer).in1 - path.begin();
    if (length >= bestLength && path != best)
      best = length > bestLength ? path : "";
    bestLength = std::max(bestLength, length);
  }
  return best.str();
}

} // namespace intrinsify
