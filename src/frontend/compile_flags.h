#pragma once

#include "ir/configuration.h"
#include "rules/target.h"

#include "llvm/ADT/ArrayRef.h"

#include <optional>

namespace intrinsify {

/// The part of an nvcc, hipcc or Clang command line that affects what device code means.
struct CompileFlags {
  std::optional<Dialect> dialect;
  /// Whether the user, rather than the build, said `-x cuda`.
  bool insistsOnCuda = false;
  /// Whether some flag or the compiler's name shows that nvcc does not build the file.
  bool isForClang = false;
  std::string architecture;               ///< The first one named, or nvcc's last `-arch`.
  std::vector<std::string> architectures; ///< Those of every `-gencode` and `--offload-arch`.
  bool fastMath = false;
  FloatFlags floatFlags;
  bool widensWaves = false;
  /// `NAME=VALUE` for each macro that the build's compiler derives from its flags.
  std::vector<std::string> impliedMacros;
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
                                                llvm::StringRef directory, CompileFlags base = {});
/// Adds the flags that nvcc reads from an environment variable: the command's own setting of it,
/// or else this process's. Other compilers' commands get none.
llvm::Expected<CompileFlags> readNvccVariable(llvm::StringRef variable,
                                              llvm::ArrayRef<std::string> command,
                                              llvm::StringRef directory, CompileFlags base);

} // namespace intrinsify
