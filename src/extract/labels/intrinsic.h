#pragma once

#include "rules/target.h"

#include "llvm/IR/DerivedTypes.h"

namespace intrinsify {

/// What LLVM makes of a function's name and type.
struct IntrinsicMatch {
  enum class Status : uint8_t {
    Current,  ///< It is in the table, maybe under a newer name.
    Retired,  ///< It is not, but the bitcode reader still replaces calls of it.
    Unknown,  ///< Gone, or misspelt.
    Mismatch, ///< The name is in the table, with another type.
  };
  Status status = Status::Current;
  unsigned id = 0;
  std::string baseName;    ///< Without the overloaded types.
  std::string mangledName; ///< With them.
  std::string fault;       ///< Why a call cannot work. It reads on from the label.
};

/// With no type, only the name is checked.
IntrinsicMatch matchIntrinsic(llvm::StringRef label, llvm::FunctionType *type,
                              llvm::LLVMContext &ir);

/// `Portable` for an intrinsic that is not a GPU back end's own.
Family familyOfIntrinsic(llvm::StringRef label);

/// Whether the intrinsic touches no memory.
bool isPure(unsigned id, llvm::FunctionType *type);

/// Whether the back end needs the operand to be a constant.
bool isImmediate(unsigned id, llvm::FunctionType *type, unsigned operand);

} // namespace intrinsify
