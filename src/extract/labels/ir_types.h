#pragma once

#include "clang/AST/Decl.h"
#include "llvm/IR/DerivedTypes.h"

namespace intrinsify {

/// The type that a call has in IR, with a returned class flattened as the back ends flatten it.
/// Null where that rests on more of the ABI, as it does for a class that is passed by value.
llvm::FunctionType *irTypeOf(const clang::FunctionDecl &function, llvm::LLVMContext &ir);

/// As it stands in an `.ll` file.
std::string printed(const llvm::Type &type);

/// The C spelling of a number or a vector of numbers.
std::string spelling(llvm::Type *type, bool isSigned);
std::string vectorSpelling(llvm::StringRef element, unsigned count);

} // namespace intrinsify
