#pragma once

#include "intrinsify/sources.h"

namespace intrinsify {

struct Input {
  std::string path; ///< Absolute, but through the user's links: includes are looked up beside it.
  uint32_t file = 0;
  /// A header is parsed by itself only if no other input includes it.
  bool isHeader = false;
};

/// The files and directories that the user named.
class Inputs {
public:
  /// Finds the files to parse. A path that is no use becomes an error among `messages`.
  Inputs(llvm::ArrayRef<std::string> paths, Sources &sources, std::vector<Message> &messages);

  llvm::ArrayRef<Input> all() const { return inputs_; }
  bool hasDirectory() const { return !directories_.empty(); }

  /// Marks the files that lie within the paths, once the parses have found all the headers.
  void markGiven(Sources &sources) const;
  /// Where a given file goes below an output directory.
  llvm::StringRef relativePath(llvm::StringRef path) const { return path.substr(root_.size()); }

private:
  void addFile(llvm::StringRef path, Sources &sources);
  void addDirectory(llvm::StringRef directory, Sources &sources, std::vector<Message> &messages);
  void includeInRoot(llvm::StringRef directory);
  bool contains(llvm::StringRef path) const;

  std::vector<Input> inputs_;
  std::vector<std::string> directories_; ///< With no links, and with a final slash.
  std::string root_;                     ///< The deepest directory that holds all the paths.
};

} // namespace intrinsify
