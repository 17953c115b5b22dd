#pragma once

#include "intrinsify/plan.h"

#include "llvm/Support/raw_ostream.h"

namespace intrinsify {

/// The outcome of a run, as every format reads it.
struct Report {
  const Sources &sources;
  const Plan &plan;
  llvm::ArrayRef<Message> messages;
  /// Whether the plan's edits are made, rather than offered.
  bool isRewrite = false;
};

/// Prints diagnostics as Clang does, with the source line and the fix.
void printText(const Report &report, llvm::raw_ostream &stream);

/// Prints the plan's edits as a unified diff that `git apply` and `patch -p1` take.
void printDiff(const Sources &sources, const Plan &plan, llvm::raw_ostream &stream);

/// Replaces or creates `path` in one step. A new file gets the permissions of `model`.
llvm::Error writeAtomically(llvm::StringRef path, llvm::StringRef text, llvm::StringRef model);

/// Replaces a file, unless it is read-only or has changed since it was read.
llvm::Error replaceSource(const SourceFile &file, llvm::StringRef text);

} // namespace intrinsify
