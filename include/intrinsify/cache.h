#pragma once

#include "llvm/ADT/ArrayRef.h"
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
  Cache(llvm::StringRef directory, uint64_t maxBytes)
      : directory_(directory), maxBytes_(maxBytes) {}

  std::optional<CacheEntry> load(llvm::StringRef key);
  void store(llvm::StringRef key, const Dependencies &dependencies,
             llvm::ArrayRef<llvm::StringRef> parts);

private:
  std::string pathOf(llvm::StringRef key) const;
  bool isCurrent(llvm::StringRef dependencies);

  std::string directory_;
  uint64_t maxBytes_;
  uint64_t bytesSincePruning_ = 0;
  llvm::StringMap<uint64_t> stamps_;
};

} // namespace intrinsify
