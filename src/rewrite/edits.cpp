#include "intrinsify/plan.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace intrinsify {

ArrayRef<Edit> editsIn(ArrayRef<Edit> edits, uint32_t file) {
  return {partition_point(edits, [&](const Edit &edit) { return edit.span.file < file; }),
          partition_point(edits, [&](const Edit &edit) { return edit.span.file <= file; })};
}

std::vector<std::vector<Edit>> distinctFixes(const Plan &plan) {
  std::set<Edit> seen;
  std::vector<std::vector<Edit>> fixes(plan.findings.size());
  for (auto [finding, fix] : zip(plan.findings, fixes))
    if (finding.isFixed())
      copy_if(finding.edits, std::back_inserter(fix),
              [&](const Edit &edit) { return seen.insert(edit).second; });
  return fixes;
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
