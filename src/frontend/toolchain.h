#pragma once

#include "intrinsify/include_scan.h"

namespace intrinsify {

/// Whether `directory` holds the headers of an SDK, or ours. The parse brings its own of those.
bool belongsToToolchain(llvm::StringRef directory, const Toolchain &toolchain);

/// Whether `#include <name>` finds a header with no help from the user's `-I` flags.
bool isInstalledHeader(llvm::StringRef name, const ParseJob &job);

/// The driver flags for the device side of a file, less its own include directories and macros.
std::vector<std::string> parseArguments(Dialect dialect, const ParseJob &job);

/// The source that declares what the vendor's compiler provides before a file's first line. A
/// trimmed one lacks large parts that few kernels use, and code that does use them gets errors.
std::string prelude(Dialect dialect, const Toolchain &toolchain, const RuleSet &rules,
                    bool trimmed);

/// The job that reads HIP source as the CUDA from which hipify made it.
ParseJob asConverted(ParseJob job, const IncludeScan &scan);

} // namespace intrinsify
