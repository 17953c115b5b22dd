#pragma once

#include "support/sources.h"

namespace intrinsify {

/// Replaces or creates `path` in one step, with its directories. A new file gets the permissions of
/// `model`, if there is one.
llvm::Error writeAtomically(llvm::StringRef path, llvm::StringRef text, llvm::StringRef model = "");

/// Replaces a file, unless it is read-only or has changed since it was read.
llvm::Error replaceSource(const SourceFile &file, llvm::StringRef text);

} // namespace intrinsify
