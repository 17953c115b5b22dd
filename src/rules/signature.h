#pragma once

#include "intrinsify/rules.h"

namespace intrinsify::tables {

bool isIdentifierCharacter(char c);
bool isIdentifier(llvm::StringRef text);

/// Reads `float ldexpf(float x, int n)` into a rule's name, result and parameters.
llvm::Expected<Rule> parseSignature(llvm::StringRef text, const Definitions &definitions);

/// `float x` or `int *p`.
std::string declare(const Parameter &parameter);

} // namespace intrinsify::tables
