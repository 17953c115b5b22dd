#include "edit/replacement.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace intrinsify {

ArrayRef<Replacement> replacementsIn(ArrayRef<Replacement> all, uint32_t file) {
  auto found = std::ranges::equal_range(all, file, {},
                                        [](const Replacement &each) { return each.span.file; });
  return {found.begin(), found.end()};
}

std::string applyReplacements(StringRef text, ArrayRef<Replacement> replacements, uint32_t offset) {
  std::string result;
  uint32_t done = 0;
  for (const Replacement &each : replacements) {
    result += text.slice(done, each.span.begin - offset);
    result += each.text;
    done = each.span.end - offset;
  }
  result += text.substr(done);
  return result;
}

} // namespace intrinsify
