#pragma once

#include "extract/token_log.h"

namespace clang {
class FunctionDecl;
} // namespace clang

namespace intrinsify {

struct SignOfCuda {
  clang::SourceLocation place;
  std::string what;
};

/// Something in HIP source that AMD's compiler must reject and NVIDIA's takes. The file is then no
/// working HIP program, but CUDA that hipify has converted.
///
/// `userFunctions` are the names from the tables that the user gives to any function.
std::optional<SignOfCuda> findSignOfCuda(llvm::ArrayRef<const clang::FunctionDecl *> functions,
                                         const TokenLog &tokens, const RuleSet &rules,
                                         const llvm::StringSet<> &userFunctions);

/// The calls in HIP source that give a bit for each lane of the wave, of which only 32 are kept.
std::vector<clang::SourceLocation>
findNarrowedMasks(llvm::ArrayRef<const clang::FunctionDecl *> functions, const RuleSet &rules);

} // namespace intrinsify
