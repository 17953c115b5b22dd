#pragma once

#include "llvm/ADT/StringRef.h"

#include <format>

/// Without this, `std::format` prints a `StringRef` as a list of characters.
template <> struct std::formatter<llvm::StringRef> : std::formatter<std::string_view> {};
template <> struct std::formatter<llvm::StringLiteral> : std::formatter<std::string_view> {};

namespace intrinsify {

/// As messages name a piece of code.
inline constexpr auto quoted = [](llvm::StringRef name) { return "'" + name.str() + "'"; };

} // namespace intrinsify
