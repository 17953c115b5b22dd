#pragma once

#include "llvm/ADT/StringMap.h"

#include <set>
#include <string>
#include <vector>

namespace intrinsify {

/// The headers of a directory tree, for a project that comes with no include paths.
class HeaderIndex {
public:
  void add(llvm::StringRef path);

  /// The directory that makes `#include "name"` find the header nearest to `includer`. Empty where
  /// there is none, or where two are as near.
  std::string directoryFor(llvm::StringRef name, llvm::StringRef includer) const;

private:
  llvm::StringMap<std::vector<std::string>> byFileName_;
  /// For each name that was asked for, the directories that have it.
  mutable llvm::StringMap<std::set<std::string>> directories_;
};

} // namespace intrinsify
