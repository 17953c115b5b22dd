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

/// Paths in the result are absolute; relative ones start from `directory`.
llvm::Expected<CompileFlags> readCompileFlags(llvm::ArrayRef<std::string> arguments,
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

/// The Clang flags that compile rewritten device code with no SDK.
llvm::Expected<std::vector<std::string>> deviceCompileFlags(const Target &target,
                                                            const Toolchain &toolchain);

struct ParseOptions {
  Toolchain toolchain;
  Target target;
  std::string cacheDir; ///< Empty for none.
};

/// Parses the device side of one file. Whatever goes wrong is among the unit's messages.
Unit parseFile(const std::string &path, const CompileFlags &flags, const ParseOptions &options,
               const RuleSet &rules);

} // namespace intrinsify
