#pragma once

#include "frontend/parse_job.h"

#include <set>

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
  bool includesHip = false; ///< Under no condition.
  /// Whether some arm includes HIP or counts on AMD's waves, so that hipcc may build the file.
  bool mayHaveHipArms = false;
  /// Whether an earlier run gave the source CUDA's warps.
  bool hasPortedWarps = false;
  bool hasPortedMacros = false; ///< The same for CUDA's macros.
  bool testsAmd = false;        ///< Whether some condition asks about HIP or AMD.
  bool hasDeviceCode = false;
  /// The words of the text that may be a compiler's macros or AMD's builtins.
  std::set<std::string> compilerWords;
  unsigned deviceTemplates = 0; ///< A rough count.
};

/// Fails where the file is no source text.
llvm::Expected<IncludeScan> scanIncludes(const ParseJob &job);

/// Whether `text` has a name from the tables, a floating literal, a 16-bit type, a CUDA header or
/// assembly. Without those it can need no edit.
bool mayHaveFindings(llvm::StringRef text, const RuleSet &rules);

} // namespace intrinsify
