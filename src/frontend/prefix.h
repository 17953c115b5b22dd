#pragma once

#include "intrinsify/cache.h"
#include "intrinsify/include_scan.h"

#include "llvm/Support/VirtualFileSystem.h"

#include <deque>

namespace clang {
class CompilerInvocation;
} // namespace clang

namespace intrinsify {

/// The settings that files with the same language flags share, and a text that identifies them.
struct Language {
  std::shared_ptr<const clang::CompilerInvocation> invocation;
  std::string key;
};

/// Which of a file's system headers a parse reads, and when.
enum class Headers {
  DeviceOnly, ///< Before the first line, and those that only host code needs not at all.
  Early,      ///< Before the first line.
  InPlace     ///< Where they are included, as the compiler does.
};

struct Precompiled;

/// The prelude and a file's system headers, read before its first line. The user's own headers are
/// never part of it, so that editing them costs nothing and the matchers see all their tokens.
class Prefix {
public:
  /// The prelude alone, as text.
  explicit Prefix(llvm::StringRef prelude);

  /// Whether it holds more than the prelude.
  bool hasHeaders() const { return hasHeaders_; }

  /// Makes `invocation` read the prefix, and returns the file system that it must run on. All that
  /// the parse rests on goes into `dependencies`.
  llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> attach(clang::CompilerInvocation &invocation,
                                                         Dependencies &dependencies) const;

private:
  friend class PrefixStore;

  std::string source_;
  bool hasHeaders_ = false;
  std::vector<llvm::StringRef> hidden_; ///< Headers that are taken to be empty.
  std::shared_ptr<const Precompiled> precompiled_;
};

/// Precompiles prefixes, most with no function bodies. The result is the same with any cache, or
/// none.
class PrefixStore {
public:
  explicit PrefixStore(Cache &cache) : cache_(cache) {}

  /// The prelude and as many of the scanned headers as the file's own macros cannot configure.
  /// `macros` are the command line's.
  Prefix get(const Language &language, llvm::ArrayRef<std::string> macros, llvm::StringRef prelude,
             const IncludeScan &scan, Headers headers, bool hasBodies);

private:
  std::shared_ptr<const Precompiled> find(const Language &language,
                                          llvm::ArrayRef<std::string> macros,
                                          llvm::StringRef source, bool hasBodies);

  Cache &cache_;
  std::deque<std::pair<std::string, std::shared_ptr<const Precompiled>>> recent_;
};

} // namespace intrinsify
