#pragma once

#include "edit/plan.h"

#include "llvm/Support/raw_ostream.h"

namespace intrinsify {

/// The outcome of a run, as every format reads it.
struct Report {
  const Sources &sources;
  const Plan &plan;
  llvm::ArrayRef<Message> messages;
  /// What was not looked at, and why.
  llvm::ArrayRef<Message> skipped;
  /// Whether the plan's edits are made, rather than offered.
  bool isRewrite = false;
  size_t parses = 0;
  size_t baselined = 0;

  bool isComplete() const;
  /// Whether the finding is gone from the output.
  bool isResolved(const Finding &finding) const { return isRewrite && finding.isFixed(); }
};

/// Why `rewrite` leaves a finding, as a sentence of its own.
std::string describeUnfixed(const Finding &finding, bool isRewrite);
/// What a rewrite left undone, beyond its findings.
std::vector<Message> describeLeftovers(const Report &report);
llvm::StringRef severityName(Message::Severity severity);
/// Puts U+FFFD for what is not UTF-8.
std::string validUtf8(llvm::StringRef text);

/// Prints diagnostics as Clang does, with the source line and the fix.
void printText(const Report &report, llvm::raw_ostream &stream, bool isQuiet);
void printStats(const Report &report, llvm::raw_ostream &stream);
void printJson(const Report &report, llvm::raw_ostream &stream);
void printSarif(const Report &report, llvm::raw_ostream &stream);
/// Prints workflow commands that GitHub Actions shows as annotations.
void printGithub(const Report &report, llvm::raw_ostream &stream);
/// The findings and their fixes, for clang-apply-replacements.
std::string exportFixes(const Report &report);

/// Prints the plan's edits as a unified diff that `git apply` and `patch -p1` take.
void printDiff(const Sources &sources, const Plan &plan, llvm::raw_ostream &stream);

} // namespace intrinsify
