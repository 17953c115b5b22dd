#pragma once

#include "llvm/ADT/StringRef.h"

#include <string>

namespace intrinsify {

/// With no symbolic links. Empty if there is no such file.
std::string realPath(llvm::StringRef path);
/// `directory` may itself be relative, or empty.
std::string absolutePath(llvm::StringRef path, llvm::StringRef directory = "");

/// Whether the name is that of a source or a header in C, C++, CUDA or HIP.
bool hasSourceName(llvm::StringRef path);
/// The same, less the names that rule C out.
bool hasCName(llvm::StringRef path);

} // namespace intrinsify
