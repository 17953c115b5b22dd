#include "rules/policy.h"

using namespace llvm;

namespace intrinsify {

StringRef checkName(Check check) {
  constexpr StringLiteral names[] = {"intrinsify-double-promotion", "intrinsify-narrowing",
                                     "intrinsify-divergent-intrinsic", "intrinsify-llvm-extern",
                                     "intrinsify-unsupported"};
  return names[size_t(check)];
}

StringRef checkSummary(Check check) {
  constexpr StringLiteral summaries[] = {
      "Float code that computes in double", "Double code that computes in float",
      "An intrinsic that the target's own headers lack, or give another meaning",
      "A declaration that reaches an LLVM intrinsic through an assembler label",
      "Code that no rule can carry to the target"};
  return summaries[size_t(check)];
}

StringRef className(FixClass fixClass) {
  constexpr StringLiteral names[] = {"exact", "bounded", "relaxed"};
  return names[size_t(fixClass)];
}

} // namespace intrinsify
