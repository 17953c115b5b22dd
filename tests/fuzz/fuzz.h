#pragma once

#include "llvm/ADT/StringRef.h"

// Each function gives one input to one parser, and asserts what must hold for any input.
namespace intrinsify::fuzz {

void inlinePtx(llvm::StringRef input);

void pattern(llvm::StringRef input);
void signature(llvm::StringRef input);
void expression(llvm::StringRef input);
void table(llvm::StringRef input);

// These write files into the working directory.
void flags(llvm::StringRef input);
void configuration(llvm::StringRef input);
void baseline(llvm::StringRef input);

/// Whether a message starts with `file:line:column: error: `, at a line that `text` has.
bool namesPlace(llvm::StringRef message, llvm::StringRef file, llvm::StringRef text);

} // namespace intrinsify::fuzz
