#pragma once

#include "frontend/header_index.h"
#include "ir/unit.h"
#include "support/sources.h"

namespace intrinsify {

struct Input {
  enum class Kind : uint8_t {
    Kernels,
    Header, ///< With device code. It is parsed by itself only if no other input includes it.
    Host    ///< With none. It is parsed only for its uses of text that it shares with kernels.
  };
  std::string path; ///< Absolute, but through the user's links: includes are looked up beside it.
  uint32_t file = 0;
  Kind kind = Kind::Kernels;
  bool isNamed = false; ///< Rather than found in a directory.
};

/// The files and directories that the user named.
class Inputs {
public:
  /// Finds the files to parse. A path that is no use becomes an error among `messages`. Nothing is
  /// taken from `outputDirectory`.
  Inputs(llvm::ArrayRef<std::string> paths, llvm::StringRef outputDirectory, Sources &sources,
         std::vector<Message> &messages);

  llvm::ArrayRef<Input> all() const { return inputs_; }
  bool hasDirectory() const { return !directories_.empty(); }
  const HeaderIndex &headers() const { return headers_; }

  /// Whether a path with no links lies in one of the directories.
  bool contains(llvm::StringRef path) const;
  /// Where a given file goes below an output directory.
  llvm::StringRef relativePath(llvm::StringRef path) const { return path.substr(root_.size()); }

private:
  void addFile(llvm::StringRef path, Input::Kind kind, bool isNamed);
  void addDirectory(llvm::StringRef directory, llvm::StringRef outputDirectory);
  void includeInRoot(llvm::StringRef directory);

  Sources &sources_;
  std::vector<Message> &messages_;
  std::vector<Input> inputs_;
  HeaderIndex headers_;
  std::vector<std::string> directories_; ///< With no links, and with a final slash.
  std::string root_;                     ///< The deepest directory that holds all the paths.
};

/// Whether the name alone says that a file is CUDA or HIP source.
bool isKernelName(llvm::StringRef path);

} // namespace intrinsify
