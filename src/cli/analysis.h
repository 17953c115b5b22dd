#pragma once

#include "cli/options.h"

namespace intrinsify {

enum ExitCode { Clean = 0, Findings = 1, Incomplete = 2 };

/// Runs `check` or `rewrite`.
llvm::Expected<ExitCode> analyse(const Options &options, SettingsStore &settings);

} // namespace intrinsify
