#pragma once

#include "llvm/Support/thread.h"

namespace intrinsify {

/// Clang and the engine recurse over expressions, and generated code has very long ones.
void runOnLargeStack(auto work) {
  constexpr unsigned stackBytes = 256 << 20;
  llvm::thread(std::optional(stackBytes), work).join();
}

} // namespace intrinsify
