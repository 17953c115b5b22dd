#pragma once

#include "frontend/include_order.h"
#include "frontend/precompiled.h"

#include "llvm/Support/VirtualFileSystem.h"

namespace intrinsify {

/// The prelude and a file's system headers, read before its first line. The user's own headers are
/// never part of it, so that editing them costs nothing and the matchers see all their tokens.
/// It is the same with any cache, or none.
class Prefix {
public:
  /// Takes as many of the file's headers as the file's own macros cannot configure, less the
  /// `hidden` ones, which it makes empty. The macros of `settings` are the command line's.
  Prefix(PrecompiledStore &store, const PrecompileSettings &settings, llvm::StringRef prelude,
         const IncludeOrder &order, std::vector<llvm::StringRef> hidden);

  /// Whether it holds more than the prelude.
  bool hasHeaders() const { return !moved_.empty(); }
  /// Whether reading its headers early makes no difference to a file with this include order.
  bool suits(const IncludeOrder &order) const;

  /// Makes `invocation` read the prefix, and returns the file system that it must run on. All that
  /// the parse rests on goes into `dependencies`.
  llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> attach(clang::CompilerInvocation &invocation,
                                                         Dependencies &dependencies) const;

private:
  /// How many of the file's headers come before all that could configure them.
  size_t countMovable(const IncludeOrder &order) const;

  std::string prelude_;
  std::vector<llvm::StringRef> hidden_;
  std::vector<std::string> moved_; ///< The file's headers, up to the last that it holds.
  /// If null, the prelude alone is read, as text.
  std::shared_ptr<const Precompiled> precompiled_;
};

} // namespace intrinsify
