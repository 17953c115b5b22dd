#pragma once

#include "llvm/ADT/StringMap.h"

#include <limits>
#include <memory>
#include <string>
#include <vector>

namespace clang {
class FrontendAction;
class Preprocessor;
} // namespace clang

namespace intrinsify {

/// The system headers that the user's code includes, and what may keep them in their places.
struct Outline {
  std::vector<std::string> headers; ///< In order, less the light ones.
  /// For each macro that the user defines or undefines, how many of the headers come first.
  llvm::StringMap<size_t> macros;
  /// How many come before a conditional that saw a macro only because its header was read early.
  size_t beforeEarlyTest = std::numeric_limits<size_t>::max();
};

/// Fills `outline` as the file is preprocessed.
void recordOutline(clang::Preprocessor &preprocessor, Outline &outline);

/// Preprocesses a file as if those headers were empty, which is quick and seldom wrong.
std::unique_ptr<clang::FrontendAction> guessingOutline(Outline &outline);

} // namespace intrinsify
