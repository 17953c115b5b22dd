#pragma once

#include "frontend/include_scan.h"
#include "intrinsify/cache.h"

#include "llvm/Support/VirtualFileSystem.h"

namespace clang {
class CompilerInvocation;
} // namespace clang

namespace intrinsify {

/// Which of a file's system headers a parse reads, and when.
enum class Headers {
  DeviceOnly, ///< Before the first line, and those that only host code needs not at all.
  Early,      ///< Before the first line.
  InPlace     ///< Where they are included, as the compiler does.
};

/// The prelude and a file's system headers, read before its first line. The user's own headers are
/// never part of it, so that editing them costs nothing and the matchers see all their tokens.
class Prefix {
public:
  /// The prelude alone, as text.
  explicit Prefix(llvm::StringRef prelude);

  /// The prelude and as many of the scanned headers as the user's macros cannot configure,
  /// precompiled with no function bodies. The result is the same with any cache, or none.
  static Prefix precompile(const clang::CompilerInvocation &invocation, llvm::StringRef prelude,
                           const IncludeScan &scan, Headers headers, const Cache &cache);

  /// Whether it holds more than the prelude.
  bool hasHeaders() const { return hasHeaders_; }

  /// Makes `invocation` read the prefix, and returns the file system that it must run on.
  llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>
  attach(clang::CompilerInvocation &invocation) const;

private:
  void load(const clang::CompilerInvocation &invocation, const Cache &cache);

  std::string source_;
  bool hasHeaders_ = false;
  bool hidesHostHeaders_ = false;
  std::shared_ptr<void> storage_;
  llvm::StringRef precompiled_;
  llvm::StringRef testedMacros_; ///< Separated by spaces.
};

} // namespace intrinsify
