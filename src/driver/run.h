#pragma once

#include "driver/project.h"
#include "report/report.h"

namespace intrinsify {

/// What a run reads, and what it writes.
struct RunOptions {
  ProjectOptions project;
  bool rewrites = false; ///< Otherwise it only checks.

  std::string exportFixes;
  std::string baseline;
  std::string writeBaseline;
  std::string depfile;

  /// Where a rewrite goes. At most one is set.
  bool inPlace = false;
  bool diff = false;
  std::string output;
  std::string mirror;

  bool writesSourceToStdout() const {
    return rewrites && !inPlace && !diff && mirror.empty() && (output.empty() || output == "-");
  }
};

enum ExitCode { Clean = 0, Findings = 1, Incomplete = 2 };

/// Does one job from start to end: parses, decides and writes. `show` gets the outcome.
llvm::Expected<ExitCode> runJob(const RunOptions &options, SettingsStore &settings,
                                llvm::function_ref<void(const Report &)> show);

} // namespace intrinsify
