#pragma once

#include "edit/replacement.h"
#include "ir/unit.h"
#include "rules/policy.h"
#include "support/sources.h"

namespace intrinsify {

struct Finding {
  Check check = Check::Unsupported;
  Span span;
  std::optional<Span> inMacro; ///< Where it is spelled, if `span` is the use of a macro.
  std::string message;
  std::optional<FixClass> fixClass;
  /// The fix, in the vendors' own API where that has one. Empty if no edit is safe.
  std::vector<Replacement> replacements;
  /// Why the plan does not hold the fix, or empty if it does.
  std::string unfixed;
  /// The code works on the target as it is, though only with this release of LLVM.
  bool worksForNow = false;

  bool isFixed() const { return check != Check::Unsupported && unfixed.empty(); }
  /// Whether the output cannot work on the target, even with the plan's edits.
  bool breaksTarget() const { return check >= Check::Divergent && !isFixed() && !worksForNow; }
  std::string describe() const {
    return message + (fixClass ? " (" + className(*fixClass).str() + ")" : "");
  }
  Span spelled() const { return inMacro.value_or(span); }
};

/// A healthy call that keeps its name, though the target has a builtin for it.
struct KeptCall {
  Span span;
  std::string name;
  std::string reason;
};

/// All that a run found, in order of file and position.
struct Plan {
  std::vector<Finding> findings;
  std::vector<KeptCall> kept;
  /// What is right on the target, but slow. Each file has one for each cause.
  std::vector<Message> notes;
  /// Sorted. All are in files that may be edited.
  std::vector<Replacement> replacements;
  /// Files that need an edit and may not have it.
  std::vector<uint32_t> neededFiles;
  /// Sites in templates that nothing instantiates, so that their types are unknown.
  std::vector<Span> uninstantiated;
  size_t loweredCalls = 0;
};

/// For each finding, the replacements that the plan makes for it and for no earlier one.
std::vector<std::vector<Replacement>> distinctFixes(const Plan &plan);

} // namespace intrinsify
