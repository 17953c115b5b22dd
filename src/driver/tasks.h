#pragma once

#include "driver/compile_database.h"
#include "driver/inputs.h"
#include "driver/settings.h"
#include "frontend/parse_job.h"

namespace intrinsify {

/// Where a parse gets its flags and headers, beyond the configuration files.
struct BuildOptions {
  std::string database; ///< The operand of `-p`.
  std::vector<std::string> compilerFlags;
  std::string cudaPath;
  std::string rocmPath;
  Toolchain toolchain; ///< With no SDK found yet.
};

/// One parse that a run may need. A file that the build compiles twice has two.
struct Task {
  ParseJob job;
  uint32_t file = 0;
  Input::Kind kind = Input::Kind::Kernels;
  const Policy *policy = nullptr;

  /// The user's headers that it may include, under any condition. Found on first use.
  llvm::ArrayRef<uint32_t> headers(Sources &sources) const;
  mutable std::optional<std::vector<uint32_t>> scannedHeaders;
};

/// In the order of the inputs. Files that are left out are explained in `skipped`.
llvm::Expected<std::vector<Task>> makeTasks(const Inputs &inputs, const Sources &sources,
                                            const CompileDatabase *database,
                                            const BuildOptions &options, SettingsStore &settings,
                                            std::vector<Message> &messages,
                                            std::vector<Message> &skipped);

} // namespace intrinsify
