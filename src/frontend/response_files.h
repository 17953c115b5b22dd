#pragma once

#include "llvm/Support/Error.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace intrinsify {

/// Expands the response files of one command with LLVM's reader, within our limits on input.
class ResponseFiles : private llvm::vfs::ProxyFileSystem {
public:
  /// Relative paths start from `directory`.
  explicit ResponseFiles(llvm::StringRef directory)
      : ProxyFileSystem(llvm::vfs::getRealFileSystem()), directory_(directory) {}

  /// The words of a file, with those of the files that it names. `path` is absolute.
  llvm::Expected<std::vector<std::string>> expand(const std::string &path);

private:
  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>> openFileForRead(const llvm::Twine &name) override;

  llvm::StringRef directory_;
  llvm::vfs::InMemoryFileSystem copies_;
  unsigned opened_ = 0;
  std::string failure_; ///< An error code cannot carry the cause.
};

} // namespace intrinsify
