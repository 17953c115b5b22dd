#pragma once

#include "rules/target.h"

#include "llvm/ADT/ArrayRef.h"

#include <optional>

namespace intrinsify {

/// The part of an nvcc, hipcc or Clang command line that affects what device code means.
struct CompileFlags {
  std::optional<Dialect> dialect;
  std::string architecture; ///< The first one named.
  bool fastMath = false;
  std::vector<std::string> quoteDirs;
  std::vector<std::string> includeDirs;
  std::vector<std::string> forcedIncludes;
  std::vector<std::string> macros; ///< `-DNAME=VALUE` and `-UNAME`, in order.
  /// Clang flags that also affect system headers, such as `-std` and `-isystem`.
  std::vector<std::string> language;
  std::string cudaPath;
  std::string rocmPath;
};

/// Adds to `base`. Paths in the result are absolute; relative ones start from `directory`.
llvm::Expected<CompileFlags> readCompileFlags(llvm::ArrayRef<std::string> arguments,
                                              llvm::StringRef directory, CompileFlags base = {});
/// The same for a whole command, whose compiler says what the flags leave out.
llvm::Expected<CompileFlags> readCompileCommand(llvm::ArrayRef<std::string> command,
                                                llvm::StringRef directory);

} // namespace intrinsify
