#pragma once

#include "llvm/ADT/StringRef.h"

// What the tables, and an `OperandSite`, call the arguments of an overloaded function.
namespace intrinsify {

inline constexpr llvm::StringLiteral mixedIntegers = "integers of two types";
inline constexpr llvm::StringLiteral hostNumbers = "other types than int in host code";
/// They did not parse, or depend on a template with no instantiation or on the release of HIP.
inline constexpr llvm::StringLiteral unknownTypes = "unknown types";

} // namespace intrinsify
