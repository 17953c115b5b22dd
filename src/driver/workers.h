#pragma once

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"

namespace intrinsify {

struct WorkerLimits {
  unsigned processes = 1;
  unsigned secondsPerItem = 0; ///< Zero for no limit.
  unsigned mebibytes = 0;      ///< What each may allocate. Zero for no limit.
};

/// Runs `work` on each index below `count`, in copies of this process, so that a crash, a hang or
/// a fatal error costs one item. `done` runs here, in any order, with the result or with how the
/// item ended.
llvm::Error runInWorkers(size_t count, WorkerLimits limits,
                         llvm::function_ref<std::string(size_t)> work,
                         llvm::function_ref<void(size_t, llvm::Expected<std::string>)> done);

} // namespace intrinsify
