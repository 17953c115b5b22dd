#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/MemoryBuffer.h"

namespace intrinsify {

/// The paths that some work looked at, whether it found them or not, each as it then was.
class Dependencies {
public:
  /// Call this before reading the file, so that a change in between makes the entry stale.
  void add(llvm::StringRef path);
  const llvm::StringMap<uint64_t> &stamps() const { return stamps_; }

private:
  llvm::StringMap<uint64_t> stamps_;
};

struct CacheEntry {
  std::unique_ptr<llvm::MemoryBuffer> storage;
  std::vector<llvm::StringRef> parts; ///< Each is aligned to 8 bytes and followed by a zero.
};

/// A directory of bounded size that processes can share. An entry that is stale or damaged is a
/// miss, and one that cannot be stored is dropped.
class Cache {
public:
  /// An empty `directory` gives a cache that holds nothing.
  explicit Cache(llvm::StringRef directory) : directory_(directory) {}

  std::optional<CacheEntry> load(llvm::StringRef key) const;
  void store(llvm::StringRef key, const Dependencies &dependencies,
             llvm::ArrayRef<llvm::StringRef> parts) const;

private:
  std::string pathOf(llvm::StringRef key) const;

  std::string directory_;
};

} // namespace intrinsify
