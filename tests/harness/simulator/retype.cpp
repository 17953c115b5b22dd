#include "retype.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Module.h>
#include <llvm/Transforms/Utils/ValueMapper.h>

namespace intrinsify::simulate {
namespace {

using namespace llvm;

class Retyper final : public ValueMapTypeRemapper, public ValueMaterializer {
public:
  Type *remapType(Type *type) override {
    if (type->isFPOrFPVectorTy() && type->getScalarSizeInBits() == 16)
      return type->getWithNewType(Type::getInt16Ty(type->getContext()));
    SmallVector<Type *> parts;
    for (Type *part : type->subtypes())
      parts.push_back(remapType(part));
    if (equal(parts, type->subtypes()))
      return type;
    if (type->isArrayTy())
      return ArrayType::get(parts.front(), type->getArrayNumElements());
    if (const auto *record = dyn_cast<StructType>(type))
      return StructType::get(type->getContext(), parts, record->isPacked());
    return FunctionType::get(parts.front(), ArrayRef(parts).drop_front(), type->isFunctionVarArg());
  }

  /// The constants that hold numbers. The mapper itself rebuilds all others.
  Value *materialize(Value *value) override {
    if (!isa<ConstantFP, ConstantDataSequential>(value))
      return nullptr;
    Type *type = remapType(value->getType());
    if (type == value->getType())
      return nullptr;
    if (const auto *number = dyn_cast<ConstantFP>(value))
      return ConstantInt::get(type, number->getValue().bitcastToAPInt());
    const auto &data = *cast<ConstantDataSequential>(value);
    const auto make = type->isVectorTy() ? ConstantDataVector::getRaw : ConstantDataArray::getRaw;
    return make(data.getRawDataValues(), data.getNumElements(), type->getContainedType(0));
  }
};

AttributeList withoutFloatClasses(AttributeList attributes, LLVMContext &context) {
  for (const unsigned index : attributes.indexes())
    attributes = attributes.removeAttributeAtIndex(context, index, Attribute::NoFPClass);
  return attributes;
}

/// A function's type cannot change in place.
Function &moveBody(Function &old, FunctionType *type) {
  Function &function = *Function::Create(type, old.getLinkage(), "", old.getParent());
  function.takeName(&old);
  function.setAttributes(withoutFloatClasses(old.getAttributes(), old.getContext()));
  function.stealArgumentListFrom(old);
  function.splice(function.end(), &old);
  old.replaceAllUsesWith(&function);
  old.eraseFromParent();
  return function;
}

} // namespace

void retypeNarrowFloats(Module &module) {
  Retyper retyper;
  ValueToValueMapTy values;
  ValueMapper mapper(values, RF_IgnoreMissingLocals | RF_NoModuleLevelChanges, &retyper, &retyper);
  for (Function *function : to_vector(make_pointer_range(module))) {
    if (function->isDeclaration())
      continue;
    auto *type = cast<FunctionType>(retyper.remapType(function->getFunctionType()));
    if (type != function->getFunctionType())
      function = &moveBody(*function, type);
    mapper.remapFunction(*function);
    for (Instruction &instruction : instructions(*function))
      if (auto *call = dyn_cast<CallInst>(&instruction))
        call->setAttributes(withoutFloatClasses(call->getAttributes(), module.getContext()));
  }
}

} // namespace intrinsify::simulate
