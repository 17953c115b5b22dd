#include "intrinsify/plan.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace intrinsify {

ArrayRef<Edit> editsIn(ArrayRef<Edit> edits, uint32_t file) {
  return {partition_point(edits, [&](const Edit &edit) { return edit.span.file < file; }),
          partition_point(edits, [&](const Edit &edit) { return edit.span.file <= file; })};
}

std::string applyEdits(StringRef text, ArrayRef<Edit> edits, uint32_t offset) {
  std::string result;
  uint32_t done = 0;
  for (const Edit &edit : edits) {
    result += text.slice(done, edit.span.begin - offset);
    result += edit.text;
    done = edit.span.end - offset;
  }
  result += text.substr(done);
  return result;
}

} // namespace intrinsify
