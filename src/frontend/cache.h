#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/MemoryBuffer.h"

namespace intrinsify {

/// The paths that some work looked at, whether it found them or not, each as it then was.
class Dependencies {
public:
  /// By size and times for the many headers of libraries, and by content for the user's files,
  /// which a checkout gives new times.
  enum class Compare : char { Status = 's', Content = 'c' };

  /// Call this before reading the file, so that a change in between makes the entry stale.
  void add(llvm::StringRef path, Compare how);
  /// Takes on the dependencies of other work.
  void addEncoded(llvm::StringRef other) { encoded_ += other; }
  llvm::StringRef encoded() const { return encoded_; }

private:
  llvm::StringSet<> paths_;
  std::string encoded_;
};

struct CacheEntry {
  std::unique_ptr<llvm::MemoryBuffer> storage;
  llvm::StringRef dependencies;
  std::vector<llvm::StringRef> parts; ///< Each is aligned to 8 bytes and followed by a zero.
};

/// A directory of bounded size that processes can share. An entry that is stale or damaged is a
/// miss, and one that cannot be stored is dropped. One object looks at each path only once.
class Cache {
public:
  /// An empty `directory` gives a cache that holds nothing.
  Cache(llvm::StringRef directory, uint64_t maxBytes);

  /// While it lasts, other forks of this object wait for their turn with the same key.
  using Turn = llvm::scope_exit<std::function<void()>>;
  /// Lets one worker make an entry that several miss. It never waits for another run.
  Turn waitForTurn(llvm::StringRef key) const;

  std::optional<CacheEntry> load(llvm::StringRef key);
  void store(llvm::StringRef key, const Dependencies &dependencies,
             llvm::ArrayRef<llvm::StringRef> parts);

private:
  std::string pathOf(llvm::StringRef key) const;
  bool isCurrent(llvm::StringRef dependencies);

  std::string directory_;
  uint64_t maxBytes_;
  /// A file with no name, whose bytes are locks.
  std::unique_ptr<std::FILE, int (*)(std::FILE *)> turns_;
  uint64_t bytesSincePruning_ = 0;
  llvm::StringMap<uint64_t> stamps_;
};

} // namespace intrinsify
