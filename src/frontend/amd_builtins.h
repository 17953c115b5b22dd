#pragma once

#include "llvm/ADT/StringRef.h"

#include <string>

namespace intrinsify {

/// A declaration with which a parse as CUDA takes the calls of one of AMD's builtins, and gives
/// them their type. Empty for any other name.
std::string declareAmdBuiltin(llvm::StringRef name);

} // namespace intrinsify
