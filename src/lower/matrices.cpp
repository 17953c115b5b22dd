#include "lower/steps.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace intrinsify {

void noteSoftware(const std::optional<Guard> &accelerated, StringRef what, const Anchor &anchor,
                  const Target &target, Draft &draft) {
  if (!accelerated || accelerated->holdsForAll(target))
    return;
  auto slow = make_filter_range(target.architectures,
                                [&](StringRef each) { return !accelerated->holds(each); });
  draft.addNote(anchor.seen,
                std::format("{} runs in software on {}, for want of a matrix instruction", what,
                            slow.empty() ? "spirv64" : join(slow, ", ")));
}

} // namespace intrinsify
