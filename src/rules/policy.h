#pragma once

#include "rules/rules.h"

#include <set>

namespace intrinsify {

enum class Check : uint8_t { DoublePromotion, Narrowing, Divergent, LlvmExtern, Unsupported };
inline constexpr Check allChecks[] = {Check::DoublePromotion, Check::Narrowing, Check::Divergent,
                                      Check::LlvmExtern, Check::Unsupported};
llvm::StringRef checkName(Check check);
/// What the check reports, in a few words.
llvm::StringRef checkSummary(Check check);

/// What a precision fix promises, from the most to the least.
enum class FixClass : uint8_t { Exact, Bounded, Relaxed };
llvm::StringRef className(FixClass fixClass);

/// What is wanted for a file.
struct Policy {
  const RuleSet *rules = nullptr;
  Target target;
  FixClass precision = FixClass::Bounded;
  double maxUlp = 4;
  std::set<Check> disabled;
};

} // namespace intrinsify
