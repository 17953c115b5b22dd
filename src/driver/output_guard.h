#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/FileSystem/UniqueID.h"

namespace intrinsify {

/// Keeps a run's outputs off its inputs, off other sources and off each other. A glob after an
/// option makes the first source its operand.
class OutputGuard {
public:
  void addInputs(llvm::ArrayRef<std::string> paths);

  /// Each of these fails where `option` may not write to `path`.
  llvm::Error claimReport(llvm::StringRef option, llvm::StringRef path);
  /// `before` and `after` are the texts of the source that it gets.
  llvm::Error claimRewritten(llvm::StringRef option, llvm::StringRef path, llvm::StringRef before,
                             llvm::StringRef after);
  /// A link in a mirror is replaced, and not followed.
  llvm::Error checkMirrored(llvm::StringRef path) const;

private:
  llvm::Error claim(llvm::StringRef option, llvm::StringRef path);

  llvm::DenseSet<llvm::sys::fs::UniqueID> inputs_;
  llvm::StringSet<> outputs_;
};

/// Lets a later run tell the file from a source, where the file system has extended attributes.
void markAsOutput(llvm::StringRef path);

} // namespace intrinsify
