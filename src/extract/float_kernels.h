#pragma once

#include "clang/AST/Decl.h"
#include "llvm/ADT/DenseSet.h"

namespace intrinsify {

/// The kernels whose data and results hold no double, whatever their local variables are. A device
/// function that nothing calls counts as a kernel.
class FloatKernels {
public:
  explicit FloatKernels(llvm::ArrayRef<const clang::FunctionDecl *> deviceFunctions)
      : functions_(deviceFunctions) {}

  bool reach(const clang::FunctionDecl &function);

private:
  llvm::ArrayRef<const clang::FunctionDecl *> functions_;
  std::optional<llvm::DenseSet<const clang::FunctionDecl *>> reached_;
};

} // namespace intrinsify
