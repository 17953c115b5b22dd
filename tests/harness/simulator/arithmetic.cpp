#include "arithmetic.h"

#include "builder.h"

#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/IntrinsicsAMDGPU.h>

namespace intrinsify::simulate {
namespace {

using namespace llvm;

/// A product that reaches `user` unrounded if the two are fused.
struct Product {
  Instruction *multiply = nullptr;
  bool negated = false;
};

Product findProduct(const Instruction &user, unsigned operand, bool needsFlag) {
  Product product{dyn_cast<Instruction>(user.getOperand(operand))};
  if (product.multiply && product.multiply->getOpcode() == Instruction::FNeg)
    product = {dyn_cast<Instruction>(product.multiply->getOperand(0)), true};
  const Instruction *multiply = product.multiply;
  // Instruction selection sees one block at a time.
  if (!multiply || multiply->getOpcode() != Instruction::FMul ||
      multiply->getParent() != user.getParent() ||
      (needsFlag && !(multiply->hasAllowContract() && user.hasAllowContract())))
    return {};
  return product;
}

Value *emitFma(Builder &builder, const Product &product, Value *addend) {
  Value *factor = product.multiply->getOperand(0);
  return builder.CreateFMA(product.negated ? builder.CreateFNeg(factor) : factor,
                           product.multiply->getOperand(1), addend);
}

void fuseSum(Instruction &sum, bool needsFlag) {
  const Product left = findProduct(sum, 0, needsFlag);
  Product right = findProduct(sum, 1, needsFlag);
  const bool subtracts = sum.getOpcode() == Instruction::FSub;
  Builder builder(&sum);
  if (left.multiply &&
      (!right.multiply || left.multiply->getNumUses() <= right.multiply->getNumUses())) {
    Value *addend = sum.getOperand(1);
    replace(sum, emitFma(builder, left, subtracts ? builder.CreateFNeg(addend) : addend));
  } else if (right.multiply) {
    right.negated ^= subtracts;
    replace(sum, emitFma(builder, right, sum.getOperand(0)));
  }
}

/// Under any flags, a float product that is narrowed to half becomes v_fma_mixlo_f16 with an
/// addend of +0. That loses the sign of a zero.
void fuseNarrowing(Instruction &narrowing) {
  const Product product = findProduct(narrowing, 0, false);
  if (!product.multiply || product.negated || !narrowing.getType()->isHalfTy() ||
      !product.multiply->getType()->isFloatTy())
    return;
  Builder builder(&narrowing);
  narrowing.setOperand(0, emitFma(builder, product, ConstantFP::getZero(builder.getFloatTy())));
}

/// In half, ±1 / sqrt(x) becomes one v_rsq_f16 if both may contract.
void fuseReciprocalRoot(Instruction &quotient) {
  const auto *dividend = dyn_cast<ConstantFP>(quotient.getOperand(0));
  const auto *root = dyn_cast<IntrinsicInst>(quotient.getOperand(1));
  if (!quotient.getType()->isHalfTy() || !quotient.hasAllowContract() || !dividend ||
      !dividend->isExactlyValue(dividend->isNegative() ? -1 : 1) || !root ||
      root->getIntrinsicID() != Intrinsic::sqrt || !root->hasAllowContract() ||
      root->getParent() != quotient.getParent())
    return;
  Builder builder(&quotient);
  Value *value = builder.CreateUnaryIntrinsic(Intrinsic::amdgcn_rsq, root->getArgOperand(0));
  replace(quotient, dividend->isNegative() ? builder.CreateFNeg(value) : value);
}

bool isNarrow(const Type *type) { return type->is16bitFPTy(); }

/// Whether the host gives the same result as AMD, in float and in double.
bool isExactOnHost(Intrinsic::ID id) {
  return is_contained({Intrinsic::ceil, Intrinsic::copysign, Intrinsic::fabs, Intrinsic::floor,
                       Intrinsic::fma, Intrinsic::fptosi_sat, Intrinsic::fptoui_sat,
                       Intrinsic::frexp, Intrinsic::ldexp, Intrinsic::llrint, Intrinsic::llround,
                       Intrinsic::lrint, Intrinsic::lround, Intrinsic::nearbyint, Intrinsic::rint,
                       Intrinsic::round, Intrinsic::roundeven, Intrinsic::sqrt, Intrinsic::trunc},
                      id);
}

bool mayBeInexact(const Instruction &operation) {
  return operation.getType()->isFloatTy() &&
         (operation.hasApproxFunc() || cast<FPMathOperator>(operation).getFPAccuracy() >= 1);
}

/// Each function returns the replacement, or null to keep the instruction. Half and bfloat compute
/// in float. That rounds twice only where the back end does: in bfloat's fma, and from integers.
class Lowering : Builder {
public:
  explicit Lowering(Instruction &instruction) : Builder(&instruction) {}

  Value *lower(Instruction &instruction) {
    if (auto *call = dyn_cast<IntrinsicInst>(&instruction))
      return lowerIntrinsic(*call);
    if (auto *conversion = dyn_cast<CastInst>(&instruction))
      return lowerConversion(conversion->getOpcode(), conversion->getOperand(0),
                             conversion->getType());
    if (!isa<UnaryOperator, BinaryOperator, FCmpInst>(instruction))
      return nullptr;
    Value *left = instruction.getOperand(0);
    Type *type = left->getType();
    if (instruction.getOpcode() == Instruction::FDiv && mayBeInexact(instruction))
      return callModel(*findModel("fdiv", type), type, {left, instruction.getOperand(1)});
    if (!isNarrow(type))
      return nullptr;
    if (instruction.getOpcode() == Instruction::FNeg)
      return CreateBitCast(CreateXor(bitsOf(left), signBit), type);
    left = widen(left);
    Value *right = widen(instruction.getOperand(1));
    if (auto *comparison = dyn_cast<FCmpInst>(&instruction))
      return CreateFCmp(comparison->getPredicate(), left, right);
    return narrow(CreateBinOp(cast<BinaryOperator>(instruction).getOpcode(), left, right), type);
  }

private:
  static constexpr uint64_t signBit = 0x8000;

  Value *bitsOf(Value *value) { return CreateBitCast(value, getInt16Ty()); }

  Value *widen(Value *value) {
    Type *type = value->getType();
    return isNarrow(type) ? callModel(*findModel("fpext", type), getFloatTy(), value) : value;
  }

  Value *narrow(Value *value, Type *type) {
    if (!isNarrow(type))
      return value;
    return callModel(*findModel("fptrunc", type), type, CreateFPExt(value, getDoubleTy()));
  }

  Value *lowerConversion(Instruction::CastOps opcode, Value *value, Type *type) {
    switch (opcode) {
    case Instruction::FPExt:
      return isNarrow(value->getType()) ? CreateFPExt(widen(value), type) : nullptr;
    case Instruction::FPTrunc:
      return isNarrow(type) ? narrow(value, type) : nullptr;
    case Instruction::SIToFP:
    case Instruction::UIToFP:
      return isNarrow(type) ? narrow(CreateCast(opcode, value, getFloatTy()), type) : nullptr;
    case Instruction::FPToSI:
    case Instruction::FPToUI:
      return toInteger(value, type, opcode == Instruction::FPToSI);
    default:
      return nullptr;
    }
  }

  /// The instructions saturate at 32 bits, and half has its own for 16.
  Value *toInteger(Value *value, Type *type, bool isSigned) {
    const bool fromHalf = value->getType()->isHalfTy();
    const unsigned width = type->getIntegerBitWidth();
    value = widen(value);
    if (width == 64 && !fromHalf)
      return callModel(*findModel(isSigned ? "fptosi" : "fptoui", value->getType()), type, value);
    Value *saturated =
        CreateIntrinsic(getIntNTy(fromHalf && width <= 16 ? 16 : 32),
                        isSigned ? Intrinsic::fptosi_sat : Intrinsic::fptoui_sat, value);
    return CreateIntCast(saturated, type, isSigned);
  }

  Value *lowerIntrinsic(IntrinsicInst &call) {
    const SmallVector<Value *> operands(call.args());
    const Intrinsic::ID id = call.getIntrinsicID();
    const bool isFloating = !operands.empty() && operands[0]->getType()->isFPOrFPVectorTy();
    if (!isFloating && !call.getCalledFunction()->isTargetIntrinsic())
      return nullptr;
    if (Value *value = emit(id == Intrinsic::fmuladd ? Intrinsic::fma : id, call.getType(),
                            operands, id == Intrinsic::sqrt && mayBeInexact(call)))
      return value;
    fail("the simulator has no model of " + call.getCalledFunction()->getName());
    return PoisonValue::get(call.getType()->isVoidTy() ? getInt1Ty() : call.getType());
  }

  /// Returns null if the intrinsic has no model for these types.
  Value *emit(Intrinsic::ID id, Type *result, ArrayRef<Value *> operands, bool inexact = false) {
    Type *type = operands.empty() ? result : operands[0]->getType();
    if (isExactOnHost(id) && !inexact && (type->isFloatTy() || type->isDoubleTy()))
      return CreateIntrinsic(result, id, operands);
    const StringRef name = Intrinsic::getBaseName(id).drop_front(StringRef("llvm.").size());
    if (const Model *model = findModel(name, type))
      return callModel(*model, result, operands);
    if (!isNarrow(type) || Intrinsic::isTargetIntrinsic(id))
      return nullptr;
    if (id == Intrinsic::fabs || id == Intrinsic::copysign) {
      Value *bits = CreateAnd(bitsOf(operands[0]), signBit - 1);
      if (id == Intrinsic::copysign)
        bits = CreateOr(bits, CreateAnd(bitsOf(operands[1]), signBit));
      return CreateBitCast(bits, type);
    }
    return emitInFloat(id, result, operands);
  }

  Value *emitInFloat(Intrinsic::ID id, Type *result, ArrayRef<Value *> operands) {
    SmallVector<Value *> wide;
    for (Value *operand : operands)
      wide.push_back(widen(operand));
    if (id != Intrinsic::frexp) {
      Value *value = emit(id, isNarrow(result) ? getFloatTy() : result, wide);
      return value ? narrow(value, result) : nullptr;
    }
    Value *parts = emit(id, StructType::get(getFloatTy(), result->getStructElementType(1)), wide);
    Value *fraction = narrow(CreateExtractValue(parts, 0), operands[0]->getType());
    return CreateInsertValue(CreateInsertValue(PoisonValue::get(result), fraction, 0),
                             CreateExtractValue(parts, 1), 1);
  }
};

} // namespace

void fuseProducts(Function &function, bool everywhere) {
  for (Instruction &instruction : make_early_inc_range(instructions(function))) {
    const unsigned opcode = instruction.getOpcode();
    if (opcode == Instruction::FAdd || opcode == Instruction::FSub)
      fuseSum(instruction, !everywhere);
    else if (opcode == Instruction::FPTrunc)
      fuseNarrowing(instruction);
    else if (opcode == Instruction::FDiv)
      fuseReciprocalRoot(instruction);
  }
}

void lowerArithmetic(Function &function) {
  for (Instruction &instruction : make_early_inc_range(instructions(function))) {
    if (Value *value = Lowering(instruction).lower(instruction)) {
      replace(instruction, value);
    } else if (isa<FPMathOperator>(instruction)) {
      // The host's back end would take other liberties than AMD's.
      instruction.copyFastMathFlags(FastMathFlags());
    }
  }
}

} // namespace intrinsify::simulate
