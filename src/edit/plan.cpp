#include "edit/plan.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace intrinsify {

std::vector<std::vector<Replacement>> distinctFixes(const Plan &plan) {
  std::set<Replacement> seen;
  std::vector<std::vector<Replacement>> fixes(plan.findings.size());
  for (auto [finding, fix] : zip(plan.findings, fixes))
    if (finding.isFixed())
      copy_if(finding.replacements, std::back_inserter(fix),
              [&](const Replacement &each) { return seen.insert(each).second; });
  return fixes;
}

} // namespace intrinsify
