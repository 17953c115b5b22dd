#pragma once

#include "frontend/compile_flags.h"

namespace intrinsify {

/// Where headers come from. An SDK's directory is empty where our own declarations stand in.
struct Toolchain {
  std::string includeDir; ///< Holds `intrinsify/device` and `intrinsify/sdk`.
  std::string cudaIncludeDir;
  std::string hipIncludeDir;
  bool useSdk = true;

  const std::string &sdkFor(Dialect dialect) const {
    return dialect == Dialect::Cuda ? cudaIncludeDir : hipIncludeDir;
  }
  std::string standInDir() const { return includeDir + "/intrinsify/sdk"; }
};

/// Looks for each SDK at its path, or in the usual places where the path is empty.
llvm::Error findSdks(Toolchain &toolchain, llvm::StringRef cudaPath, llvm::StringRef rocmPath);

/// A build that compiles with `deviceCompileFlags` uses no SDK, so neither does its parse.
void adoptStandIns(CompileFlags &flags, Toolchain &toolchain);

/// Whether `directory` holds the headers of an SDK, or ours. The parse brings its own of those.
bool belongsToToolchain(llvm::StringRef directory, const Toolchain &toolchain);

/// Whether `#include <name>` finds a header with no help from the user's `-I` flags.
bool isInstalledHeader(llvm::StringRef name, const CompileFlags &flags, const Toolchain &toolchain);

} // namespace intrinsify
