#pragma once

#include "intrinsify/rules.h"
#include "intrinsify/sources.h"

namespace intrinsify {

enum class Check : uint8_t { DoublePromotion, Narrowing, Unsupported };
llvm::StringRef checkName(Check check);

/// What a precision fix promises, from the most to the least.
enum class FixClass : uint8_t { Exact, Bounded, Relaxed };
llvm::StringRef className(FixClass fixClass);

struct Edit {
  Span span;
  std::string text;

  auto operator<=>(const Edit &) const = default;
};

struct Finding {
  Check check = Check::Unsupported;
  Span span;
  std::optional<Span> inMacro; ///< Where the call is spelled, if `span` is the use of a macro.
  std::string message;
  std::optional<FixClass> fixClass;
  /// The fix, in the vendors' own API where that has one. Empty if no edit is safe.
  std::vector<Edit> edits;
  /// Why the plan does not hold the fix, or empty if it does.
  std::string unfixed;

  bool isFixed() const { return fixClass && unfixed.empty(); }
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
  /// No two overlap, and all are in files that may be edited.
  std::vector<Edit> edits;
  /// Files that need an edit and may not have it.
  std::vector<uint32_t> neededFiles;
  size_t loweredCalls = 0;
};

struct Policy {
  Target target;
  FixClass precision = FixClass::Bounded;
  double maxUlp = 4;
  /// Whether only the files that the user gave may be edited.
  bool onlyGivenFiles = true;
};

/// Decides for all units at once, since they share headers. `sources` has adopted them.
Plan makePlan(llvm::ArrayRef<Unit> units, const Sources &sources, const RuleSet &rules,
              const Policy &policy);

/// The edits of one file, out of a plan's.
llvm::ArrayRef<Edit> editsIn(llvm::ArrayRef<Edit> edits, uint32_t file);
/// Applies sorted edits to `text`, which starts at `offset` in its file.
std::string applyEdits(llvm::StringRef text, llvm::ArrayRef<Edit> edits, uint32_t offset = 0);

} // namespace intrinsify
