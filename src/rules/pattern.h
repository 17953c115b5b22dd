#pragma once

#include "rules/rules.h"

namespace intrinsify::tables {

inline constexpr size_t maxRulesPerRow = 1024;

/// Replaces `$name`, `${name}` and `$1`. A name is a run of letters or one digit, so that
/// `__ocml_$1_f$bits` needs no braces. `$$` is a dollar sign.
llvm::Expected<std::string> substitute(llvm::StringRef text, const Bindings &bindings);

/// An `{a,b}` of a pattern, and the text before it.
struct Alternation {
  llvm::StringRef before;
  std::vector<llvm::StringRef> choices;
};

/// Checks that there are not too many combinations. Leaves in `pattern` what follows the last.
llvm::Expected<std::vector<Alternation>> readAlternations(llvm::StringRef &pattern);

/// One choice from each `{a,b}` of a pattern.
struct Variant {
  std::string text;
  std::vector<llvm::StringRef> choices;
};

/// Every combination of choices, the leftmost varying slowest.
llvm::Expected<std::vector<Variant>> expandAlternations(llvm::StringRef pattern);

/// Compiles a glob that may hold `{a,b}`. The result points into `text`.
llvm::Expected<llvm::GlobPattern> compileGlob(llvm::StringRef text);

/// Sets `$1` and the following to the variant's choices.
void bindChoices(const Variant &variant, Bindings &bindings);

} // namespace intrinsify::tables
