#pragma once

#include "rules/target.h"

// A tripwire is an `#error` in an arm that was not rewritten, and that would be wrong on the
// target. Only the target's compiler sees it, and for HIP only in its pass for the device.
namespace intrinsify {

/// The message of a tripwire starts with this, and goes on with what the arm holds.
inline constexpr llvm::StringLiteral tripwireMark =
    "\"intrinsify: rewrite again with the flags that select this branch, since it holds ";

/// What a tripwire calls the text of an arm that counts on AMD's waves.
inline constexpr llvm::StringLiteral wholeWave = "the width of a wave";

inline std::string tripwireText(llvm::StringRef culprit, Family family, llvm::StringRef lineEnd) {
  return (llvm::Twine("#ifdef ") +
          (family == Family::Nvptx ? "__CUDA__" : "__HIP_DEVICE_COMPILE__") + lineEnd + "#error " +
          tripwireMark + culprit + "\"" + lineEnd + "#endif" + lineEnd)
      .str();
}

} // namespace intrinsify
