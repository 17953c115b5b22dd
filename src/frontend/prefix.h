#pragma once

#include "frontend/precompiled.h"
#include "intrinsify/include_scan.h"

#include "llvm/Support/VirtualFileSystem.h"

namespace intrinsify {

/// Which of a file's system headers a parse reads, and when.
enum class Headers {
  DeviceOnly, ///< Before the first line, and those that only host code needs not at all.
  Early,      ///< Before the first line.
  InPlace     ///< Where they are included, as the compiler does.
};

/// The prelude and a file's system headers, read before its first line. The user's own headers are
/// never part of it, so that editing them costs nothing and the matchers see all their tokens.
/// It is the same with any cache, or none.
class Prefix {
public:
  /// Takes as many of the scanned headers as the file's own macros cannot configure.
  /// The macros of `settings` are the command line's.
  Prefix(PrecompiledStore &store, const PrecompileSettings &settings, llvm::StringRef prelude,
         const IncludeScan &scan, Headers headers);

  /// Whether it holds more than the prelude.
  bool hasHeaders() const { return precompiled_ && precompiled_->base; }

  /// Makes `invocation` read the prefix, and returns the file system that it must run on. All that
  /// the parse rests on goes into `dependencies`.
  llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> attach(clang::CompilerInvocation &invocation,
                                                         Dependencies &dependencies) const;

private:
  std::string prelude_;
  std::vector<llvm::StringRef> hidden_; ///< Headers that are taken to be empty.
  /// If null, the prelude alone is read, as text.
  std::shared_ptr<const Precompiled> precompiled_;
};

} // namespace intrinsify
