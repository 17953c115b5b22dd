#pragma once

#include "frontend/parse_job.h"

namespace intrinsify {

/// What the directives of a file and of the user's own headers say, without preprocessing them.
struct IncludeScan {
  /// The headers from outside the user's directories that may be included, under any condition.
  std::vector<std::string> systemHeaders;
  /// Those of them that a first parse may take to be empty.
  std::vector<std::string> unneededHeaders;
  /// Each path by which a header of the user's may be included, under any condition.
  std::vector<std::string> userHeaders;
  size_t forcedHeaders = 0; ///< How many of those come from `-include`.
  /// The job's include directories, less the SDKs', and with any that had to be guessed.
  std::vector<std::string> includeDirs;
  bool includesHip = false;
  unsigned deviceTemplates = 0; ///< A rough count.
};

/// Fails where the file is no source text.
llvm::Expected<IncludeScan> scanIncludes(const ParseJob &job);

/// Whether `text` has a name from the tables, a floating literal, a 16-bit type, a CUDA header or
/// assembly. Without those it can need no edit.
bool mayHaveFindings(llvm::StringRef text, const RuleSet &rules);

} // namespace intrinsify
