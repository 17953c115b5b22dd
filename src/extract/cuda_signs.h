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

} // namespace intrinsify
