#pragma once

#include "rules/rules.h"

namespace intrinsify::tables {

bool isIdentifier(llvm::StringRef text);

/// Replaces each identifier of a C++ expression.
std::string mapIdentifiers(llvm::StringRef code,
                           llvm::function_ref<std::string(llvm::StringRef)> replace);

/// Reads `float ldexpf(float x, int n)` into a rule's name, result and parameters.
llvm::Expected<Rule> parseSignature(llvm::StringRef text, const Definitions &definitions);

/// `float x` or `int *p`.
std::string declare(const Parameter &parameter);

} // namespace intrinsify::tables
