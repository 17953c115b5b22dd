#pragma once

#include "frontend/include_scan.h"

namespace clang {
class Preprocessor;
} // namespace clang

// One parse serves every target, so its compiler is seldom the one that builds the output. The
// user's files see the macros of that compiler. Libraries do not, since they would ask for
// builtins that the parse lacks.
namespace intrinsify {

/// By name, the value of each macro, or none for one that is hidden.
using UserMacros = std::map<std::string, std::optional<std::string>>;

UserMacros userMacrosFor(Dialect dialect, const ParseJob &job, const IncludeScan &scan);

/// Those that Clang defines for one of AMD's architectures, and not for all.
std::vector<std::string> macrosOfAmdArchitecture(llvm::StringRef architecture);

void showToUserFiles(const UserMacros &macros, clang::Preprocessor &preprocessor);

} // namespace intrinsify
