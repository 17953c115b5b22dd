#pragma once

#include "intrinsify/parse.h"

#include "llvm/ADT/StringMap.h"

namespace intrinsify {

/// What the directives of a file and of the user's own headers say, without preprocessing them.
struct IncludeScan {
  /// The headers from outside the user's directories that are always included, in order.
  std::vector<std::string> systemHeaders;
  /// For each macro that the user may define or undefine, how many of those headers come first.
  llvm::StringMap<size_t> macros;
  bool includesHip = false;
  /// A guess from the text: some device template calls a function of the tables.
  bool hasMathTemplate = false;
};

IncludeScan scanIncludes(llvm::StringRef path, llvm::StringRef text, const CompileFlags &flags,
                         const RuleSet &rules);

} // namespace intrinsify
