#pragma once

#include "frontend/parse_job.h"

namespace intrinsify {

/// The architecture for which a parse in this dialect reads the file.
std::string parseArchitecture(Dialect dialect, const ParseJob &job);

/// The driver flags for the device side of a file, less its own include directories and macros.
std::vector<std::string> parseArguments(Dialect dialect, const ParseJob &job);

/// The Clang flags that compile rewritten device code with no SDK.
llvm::Expected<std::vector<std::string>> deviceCompileFlags(const Target &target,
                                                            const Toolchain &toolchain);

} // namespace intrinsify
