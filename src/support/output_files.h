#pragma once

#include "support/sources.h"

namespace intrinsify {

/// Replaces or creates `path` in one step, with its directories. A new file gets the permissions of
/// `model`, if there is one.
llvm::Error writeAtomically(llvm::StringRef path, llvm::StringRef text, llvm::StringRef model = "");

/// Replaces or creates, in one step, a file that can be made again. It does not wait for the disk.
std::error_code writeScratch(llvm::StringRef path,
                             llvm::function_ref<void(llvm::raw_ostream &)> writer);

/// Replaces a file, unless it is read-only or has changed since it was read.
llvm::Error replaceSource(const SourceFile &file, llvm::StringRef text);

} // namespace intrinsify
