#pragma once

#include "llvm/Support/Error.h"
#include "llvm/Support/JSON.h"

// Reads files that a user names, which may be anything: endless, or nested without end.
namespace intrinsify {

inline constexpr uint64_t maxFileBytes = uint64_t(256) << 20;
inline constexpr llvm::StringLiteral fileTooLarge = "it is larger than the limit of 256 MiB";

/// The text of a file, a device or a pipe, less its byte-order mark. An error has only the cause.
llvm::Expected<std::string> readInput(llvm::StringRef path);

llvm::Expected<llvm::json::Value> parseJson(llvm::StringRef text);

} // namespace intrinsify
