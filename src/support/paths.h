#pragma once

#include "llvm/ADT/StringRef.h"

#include <string>

namespace intrinsify {

/// With no symbolic links. Empty if there is no such file.
std::string realPath(llvm::StringRef path);
/// `directory` may itself be relative, or empty.
std::string absolutePath(llvm::StringRef path, llvm::StringRef directory = "");

} // namespace intrinsify
