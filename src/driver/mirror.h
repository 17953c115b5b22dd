#pragma once

#include "driver/output_guard.h"
#include "driver/tasks.h"
#include "edit/plan.h"

namespace intrinsify {

/// Rewritten copies of sources and of all their headers, each at its absolute path below one
/// directory, for a compiler to read in place of the originals.
class Mirror {
public:
  /// Marks the headers as given, since only their copies change.
  Mirror(llvm::StringRef directory, llvm::ArrayRef<Task> tasks, Sources &sources);

  llvm::Error write(const Plan &plan, const OutputGuard &guard);

private:
  llvm::Error writeCopy(uint32_t file, llvm::ArrayRef<Replacement> edits);

  std::string directory_;
  Sources &sources_;
  std::set<std::string> searched_; ///< The directories in which headers are looked up.
  /// The paths by which a compiler will ask for files.
  std::map<std::string, uint32_t> spellings_;
};

/// Writes a Make rule that has `files` as the prerequisites of `path` less its extension.
llvm::Error writeDepfile(llvm::StringRef path, llvm::ArrayRef<std::string> files);

} // namespace intrinsify
