#pragma once

#include "frontend/compile_flags.h"

#include <map>

namespace intrinsify {

/// A build's `compile_commands.json`, or a `compile_flags.txt` that serves every file.
class CompileDatabase {
public:
  struct Command {
    std::vector<std::string> words;
    std::string directory;
  };

  /// `path` is one of those files, or the directory that holds it.
  static llvm::Expected<CompileDatabase> load(llvm::StringRef path);

  const std::string &path() const { return path_; }
  bool listsFiles() const { return !common_; }
  /// Those that exist and are compiled as CUDA or HIP.
  std::vector<std::string> kernelFiles() const;

  /// `path` has no symbolic links, here and below.
  llvm::ArrayRef<Command> commandsFor(llvm::StringRef path) const;
  /// For a file that is not listed: the commands of the kernel file that is nearest in the tree.
  /// LLVM's own inference would edit them as if they were Clang's, and lose nvcc's flags.
  llvm::ArrayRef<Command> commandsNear(llvm::StringRef path) const;
  bool compilesKernels(llvm::StringRef path) const;

private:
  std::string path_;
  std::optional<Command> common_;
  std::map<std::string, std::vector<Command>, std::less<>> commands_;
};

} // namespace intrinsify
