#include "builder.h"

#include "grid.h"

namespace intrinsify::simulate {

using namespace llvm;

const Model *findModel(StringRef operation, const Type *type) {
  const char *suffix = type->isHalfTy()     ? ".f16"
                       : type->isBFloatTy() ? ".bf16"
                       : type->isFloatTy()  ? ".f32"
                       : type->isDoubleTy() ? ".f64"
                                            : "";
  for (const std::string &key : {operation.str() + suffix, operation.str()})
    for (const Models *models : {&floatModels(), &integerModels()})
      if (const auto found = models->find(key); found != models->end())
        return &found->second;
  return nullptr;
}

Constant *Builder::hostAddress(uintptr_t address, unsigned addressSpace) {
  return ConstantExpr::getIntToPtr(getInt64(address), getPtrTy(addressSpace));
}

Value *Builder::callHost(uintptr_t function, Type *result, ArrayRef<Value *> arguments) {
  SmallVector<Type *> types;
  for (const Value *argument : arguments)
    types.push_back(argument->getType());
  return CreateCall(FunctionType::get(result, types, false), hostAddress(function), arguments);
}

Value *Builder::callModel(const Model &model, Type *result, ArrayRef<Value *> operands) {
  const auto bitsOf = [this](Type *type) {
    return type->isPointerTy() ? getInt64Ty() : getIntNTy(type->getPrimitiveSizeInBits());
  };
  SmallVector<Value *> words;
  for (Value *operand : operands.take_front(model.operandCount))
    words.push_back(
        CreateZExt(CreateBitOrPointerCast(operand, bitsOf(operand->getType())), getInt64Ty()));
  Value *word = callHost(model.address, getInt64Ty(), words);
  return result->isVoidTy() ? word
                            : CreateBitOrPointerCast(CreateTrunc(word, bitsOf(result)), result);
}

void Builder::fail(const Twine &reason) {
  callHost(reinterpret_cast<uintptr_t>(&failLane), getVoidTy(), {CreateGlobalString(reason.str())});
}

void replace(Instruction &instruction, Value *value) {
  if (!instruction.use_empty())
    instruction.replaceAllUsesWith(value ? value : PoisonValue::get(instruction.getType()));
  instruction.eraseFromParent();
}

} // namespace intrinsify::simulate
