#pragma once

#include "llvm/ADT/Twine.h"

#include <memory>

namespace clang {
class ASTConsumer;
class Preprocessor;
} // namespace clang

// Clang cannot be stopped half-way, so these end the process with a fatal error that names the
// cause. A worker passes it on as the result for its file.
namespace intrinsify {

/// Stops macros, includes and templates that multiply without end.
std::unique_ptr<clang::ASTConsumer> withLimits(std::unique_ptr<clang::ASTConsumer> consumer,
                                               clang::Preprocessor &preprocessor);

/// Stops before a file is opened that would block, or that is too large.
void checkReadable(const llvm::Twine &path);

} // namespace intrinsify
