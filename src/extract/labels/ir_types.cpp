#include "extract/labels/ir_types.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclCXX.h"

using namespace clang;

namespace intrinsify {
namespace {

llvm::Type *valueType(QualType type, const ASTContext &context, llvm::LLVMContext &ir) {
  if (type->isVoidType())
    return llvm::Type::getVoidTy(ir);
  if (type->isIntegralOrEnumerationType())
    return llvm::IntegerType::get(ir, context.getIntWidth(type));
  if (type->isRealFloatingType())
    return llvm::Type::getFloatingPointTy(ir, context.getFloatTypeSemantics(type));
  if (type->isPointerType() || type->isReferenceType()) {
    LangAS space = type->getPointeeType().getAddressSpace();
    return llvm::PointerType::get(ir,
                                  isTargetAddressSpace(space) ? toTargetAddressSpace(space) : 0);
  }
  if (const auto *vector = type->getAs<VectorType>(); vector && !type->isExtVectorBoolType())
    return llvm::FixedVectorType::get(valueType(vector->getElementType(), context, ir),
                                      vector->getNumElements());
  return nullptr;
}

/// Fails for anything but a plain aggregate with no padding.
bool flatten(QualType type, const ASTContext &context, llvm::LLVMContext &ir,
             SmallVectorImpl<llvm::Type *> &leaves) {
  constexpr uint64_t mostBits = 1 << 16;
  if (type->isIncompleteType() || context.getTypeSize(type) > mostBits)
    return false;
  if (const ConstantArrayType *array = context.getAsConstantArrayType(type)) {
    for (uint64_t index = 0; index < array->getZExtSize(); ++index)
      if (!flatten(array->getElementType(), context, ir, leaves))
        return false;
    return true;
  }
  const CXXRecordDecl *record = type->getAsCXXRecordDecl();
  if (!record)
    return leaves.emplace_back(valueType(type, context, ir)) != nullptr;
  if (record->isUnion() || record->getNumBases() > 0 || !record->isTriviallyCopyable())
    return false;
  uint64_t bits = 0;
  for (const FieldDecl *field : record->fields()) {
    if (field->isBitField() || !flatten(field->getType(), context, ir, leaves))
      return false;
    bits += context.getTypeSize(field->getType());
  }
  return bits == context.getTypeSize(type);
}

} // namespace

llvm::FunctionType *irTypeOf(const FunctionDecl &function, llvm::LLVMContext &ir) {
  const ASTContext &context = function.getASTContext();
  if (function.getType()->isDependentType() || function.getReturnType()->isUndeducedType())
    return nullptr;
  SmallVector<llvm::Type *> parameters;
  for (const ParmVarDecl *parameter : function.parameters())
    if (!parameters.emplace_back(valueType(parameter->getType(), context, ir)))
      return nullptr;
  llvm::Type *result = valueType(function.getReturnType(), context, ir);
  if (SmallVector<llvm::Type *> leaves;
      !result && flatten(function.getReturnType(), context, ir, leaves))
    result = leaves.size() == 1 ? leaves.front() : llvm::StructType::get(ir, leaves);
  return result ? llvm::FunctionType::get(result, parameters, function.isVariadic()) : nullptr;
}

std::string printed(const llvm::Type &type) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  type.print(stream);
  return text;
}

std::string vectorSpelling(StringRef element, unsigned count) {
  return (element + " __attribute__((ext_vector_type(" + Twine(count) + ")))").str();
}

std::string spelling(llvm::Type *type, bool isSigned) {
  if (auto *vector = dyn_cast<llvm::FixedVectorType>(type))
    return vectorSpelling(spelling(vector->getElementType(), isSigned), vector->getNumElements());
  if (type->isHalfTy())
    return "_Float16";
  if (type->isBFloatTy())
    return "__bf16";
  if (!type->isIntegerTy())
    return printed(*type);
  std::string sign = isSigned ? "" : "unsigned ";
  switch (unsigned bits = type->getIntegerBitWidth()) {
  case 1:
    return "bool";
  case 8:
    return isSigned ? "signed char" : "unsigned char";
  case 16:
    return sign + "short";
  case 32:
    return sign + "int";
  case 64:
    return sign + "long long";
  default:
    return sign + "_BitInt(" + std::to_string(bits) + ")";
  }
}

} // namespace intrinsify
