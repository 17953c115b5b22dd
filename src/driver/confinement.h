#pragma once

#include "llvm/ADT/StringRef.h"

namespace intrinsify {

/// Caps this process's memory, unless `mebibytes` is zero. When memory or stack runs out, or LLVM
/// gives up, `fail` gets the cause. It must end the process, and may not allocate.
void confineProcess(unsigned mebibytes, void (*fail)(llvm::StringRef cause));

} // namespace intrinsify
