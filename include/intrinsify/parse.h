#pragma once

#include "intrinsify/rules.h"
#include "intrinsify/site.h"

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

/// Where headers come from. An SDK's directory is empty where our own declarations stand in.
struct Toolchain {
  std::string includeDir; ///< Holds `intrinsify/device` and `intrinsify/sdk`.
  std::string cudaIncludeDir;
  std::string hipIncludeDir;
  bool useSdk = true;
};

/// Looks for each SDK at its path, or in the usual places where the path is empty.
llvm::Error findSdks(Toolchain &toolchain, llvm::StringRef cudaPath, llvm::StringRef rocmPath);

/// A build that compiles with `deviceCompileFlags` uses no SDK, so neither does its parse.
void adoptStandIns(CompileFlags &flags, Toolchain &toolchain);

/// The Clang flags that compile rewritten device code with no SDK.
llvm::Expected<std::vector<std::string>> deviceCompileFlags(const Target &target,
                                                            const Toolchain &toolchain);

class HeaderIndex;

/// One file, and all that says how to parse it.
struct ParseJob {
  std::string path; ///< Absolute.
  std::string name; ///< For messages.
  CompileFlags flags;
  Toolchain toolchain;
  const Target *target = nullptr;
  const RuleSet *rules = nullptr;
  /// Where to look for a header that the flags do not lead to, if anywhere.
  const HeaderIndex *headers = nullptr;
};

} // namespace intrinsify
