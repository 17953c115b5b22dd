#pragma once

#include "frontend/user_macros.h"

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

/// The order in which a file includes system headers, and where its own directives come between
/// them. A header may be precompiled, and so read before the file's first line, only if none of
/// those directives could tell.
struct IncludeOrder {
  std::vector<std::string> headers; ///< Less those that take no time to read.
  /// For each macro that the user defines or undefines, how many of the headers come first.
  llvm::StringMap<size_t> macros;
  /// A header that is read early also defines its macros early, so an `#ifdef` above its `#include`
  /// may take the wrong branch. This many headers come before the first such conditional.
  size_t beforeEarlyTest = std::numeric_limits<size_t>::max();
};

/// Fills `order` as the file is preprocessed.
void recordIncludeOrder(clang::Preprocessor &preprocessor, IncludeOrder &order);

/// Preprocesses a file as if those headers were empty, which is quick and seldom wrong.
std::unique_ptr<clang::FrontendAction> guessingIncludeOrder(IncludeOrder &order,
                                                            const UserMacros &macros);

} // namespace intrinsify
