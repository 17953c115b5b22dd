#pragma once

#include "models.h"

#include <llvm/IR/IRBuilder.h>

namespace intrinsify::simulate {

/// The model of an operation on one floating type, or else the one for any type, or null.
const Model *findModel(llvm::StringRef operation, const llvm::Type *type);

/// Writes IR that calls into this process.
class Builder : public llvm::IRBuilder<> {
public:
  using IRBuilder::IRBuilder;

  llvm::Constant *hostAddress(uintptr_t address, unsigned addressSpace = 0);
  llvm::Value *callHost(uintptr_t function, llvm::Type *result,
                        llvm::ArrayRef<llvm::Value *> arguments);
  /// Operands beyond those that the model takes are dropped.
  llvm::Value *callModel(const Model &model, llvm::Type *result,
                         llvm::ArrayRef<llvm::Value *> operands);
  /// Ends the launch with this message, if a lane gets here.
  void fail(const llvm::Twine &reason);
};

/// `value` may be null if the instruction has no result, or if no lane gets past it.
void replace(llvm::Instruction &instruction, llvm::Value *value);

} // namespace intrinsify::simulate
