#pragma once

#include "support/raw_tokens.h"

#include <optional>
#include <vector>

// The arms of a file's conditionals, read from its text with no preprocessor.
namespace intrinsify {

using TokenLine = std::vector<RawToken>;

/// The word after the line's `#`, or empty.
inline llvm::StringRef directiveOf(const TokenLine &line) {
  return line.size() > 1 && line.front().text == "#" ? line[1].text : "";
}

struct Arm {
  TokenLine directive;
  uint32_t begin = 0; ///< Of the line after that.
  uint32_t end = 0;
  size_t parent = 0;
  size_t first = 0;             ///< The arm of its conditional's `#if`.
  size_t next = 0;              ///< The following arm of its conditional, or 0.
  std::vector<TokenLine> lines; ///< Less those of the conditionals in it, and the empty ones.
};

/// In the order of the text. The first stands for the whole file. A zero must follow the text.
std::vector<Arm> armsOf(llvm::StringRef text);

/// What is known of a macro in every configuration.
struct KnownMacro {
  std::optional<bool> isDefined;
  std::optional<int64_t> value;
};
using MacroOracle = llvm::function_ref<KnownMacro(llvm::StringRef name)>;

/// The value of an integer literal.
std::optional<int64_t> integerIn(llvm::StringRef token);

/// For each arm, whether its conditional may choose it, whatever the unknown macros are.
std::vector<bool> findPossibleArms(const std::vector<Arm> &arms, MacroOracle oracle);

} // namespace intrinsify
