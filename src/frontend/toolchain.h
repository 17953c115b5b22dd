#pragma once

#include "intrinsify/parse.h"

namespace intrinsify {

/// Whether `directory` holds CUDA's or HIP's own headers.
bool holdsSdk(llvm::StringRef directory);

/// The driver flags for the device side of a file, less its own include directories and macros.
std::vector<std::string> parseArguments(Dialect dialect, const CompileFlags &flags,
                                        const ParseOptions &options);

/// The source that declares what the vendor's compiler provides before a file's first line. A
/// trimmed one lacks large parts that few kernels use, and code that does use them gets errors.
std::string prelude(Dialect dialect, const Toolchain &toolchain, const RuleSet &rules,
                    bool trimmed);

} // namespace intrinsify
