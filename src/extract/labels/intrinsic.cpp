#include "extract/labels/intrinsic.h"

#include "extract/labels/ir_types.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IR/AutoUpgrade.h"
#include "llvm/IR/Intrinsics.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/ModRef.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace intrinsify {
namespace {

using Status = IntrinsicMatch::Status;

std::string release() { return "LLVM " + std::to_string(LLVM_VERSION_MAJOR); }

bool isMangledType(StringRef piece) {
  static const Regex mangling("^((p|v|a|nxv)[0-9]+)*([if][0-9]+|bf16|p[0-9]+|sl?_.*)$");
  return mangling.match(piece);
}

StringRef withoutTypes(StringRef name) {
  while (isMangledType(name.rsplit('.').second))
    name = name.rsplit('.').first;
  return name;
}

/// The table finds an overloaded intrinsic by any name that starts with its own.
Intrinsic::ID lookUp(StringRef label) {
  Intrinsic::ID id = Intrinsic::lookupIntrinsicID(label);
  return id && withoutTypes(label).size() <= Intrinsic::getBaseName(id).size()
             ? id
             : Intrinsic::not_intrinsic;
}

StringRef nearestName(StringRef label) {
  StringRef nearest;
  unsigned least = label.size() / 4 + 1;
  for (Intrinsic::ID id = 1; id < Intrinsic::num_intrinsics; ++id) {
    StringRef name = Intrinsic::getBaseName(id);
    if (familyOfIntrinsic(name) != familyOfIntrinsic(label))
      continue;
    StringRef written = Intrinsic::isOverloaded(id) ? withoutTypes(label) : label;
    if (unsigned distance = written.edit_distance(name, true, least); distance < least) {
      nearest = name;
      least = distance;
    }
  }
  return nearest;
}

/// Whether the types that a label lists are among the intrinsic's, in order. Older releases named
/// fewer of them, and followed a pointer's address space with its pointee.
bool listsTypesOf(StringRef written, StringRef mangled) {
  auto pieces = split(mangled, '.');
  auto next = pieces.begin();
  for (StringRef piece : split(written, '.')) {
    if (piece.starts_with("p"))
      piece = piece.take_front(piece.find_if_not(isDigit, 1));
    if (next = std::find(next, pieces.end(), piece); next != pieces.end())
      ++next;
    else if (!piece.empty())
      return false;
  }
  return true;
}

IntrinsicMatch matchType(Intrinsic::ID id, FunctionType *type, Module &module) {
  IntrinsicMatch match = {Status::Current, id, Intrinsic::getBaseName(id).str()};
  SmallVector<Type *> overloaded;
  if (!type)
    return match;
  if (Intrinsic::getIntrinsicSignature(id, type, overloaded)) {
    match.mangledName = Intrinsic::getName(id, overloaded, &module, type);
    return match;
  }
  match.status = Status::Mismatch;
  match.fault = "is declared as '" + printed(*type) + "', but ";
  match.fault += Intrinsic::isOverloaded(id)
                     ? release() + " has no such overload of it"
                     : "in " + release() + " it is '" +
                           printed(*Intrinsic::getType(module.getContext(), id)) + "'";
  return match;
}

IntrinsicMatch matchOldName(StringRef label, FunctionType *type, Module &module) {
  // The upgrader trusts its input, and reads two operands of some names without counting them.
  FunctionType *probe = type;
  if (!type || (type->getNumParams() < 2 && familyOfIntrinsic(label) != Family::Nvptx)) {
    Type *word = Type::getInt32Ty(module.getContext());
    probe = FunctionType::get(word, {word, word}, false);
  }
  // It assumes yet more about the operands of other targets, and of names that the table has.
  bool mayAsk = familyOfIntrinsic(label) != Family::Portable &&
                Intrinsic::lookupIntrinsicID(label) == Intrinsic::not_intrinsic;
  Function *upgraded = nullptr;
  if (mayAsk && UpgradeIntrinsicFunction(
                    Function::Create(probe, Function::ExternalLinkage, label, module), upgraded)) {
    IntrinsicMatch match = {Status::Retired, 0, withoutTypes(label).str(), label.str()};
    if (upgraded && upgraded->getIntrinsicID() && upgraded->getFunctionType() == type)
      match = matchType(upgraded->getIntrinsicID(), type, module);
    match.fault = "is gone from " + release() + ", which only upgrades it in old bitcode";
    return match;
  }
  IntrinsicMatch match = {Status::Unknown};
  match.fault = "is gone from " + release() + ", or misspelt";
  if (StringRef nearest = nearestName(label); !nearest.empty())
    match.fault += "; the nearest name is '" + nearest.str() + "'";
  return match;
}

} // namespace

IntrinsicMatch matchIntrinsic(StringRef label, FunctionType *type, LLVMContext &ir) {
  Module module("", ir);
  Intrinsic::ID id = lookUp(label);
  if (!id)
    return matchOldName(label, type, module);
  IntrinsicMatch match = matchType(id, type, module);
  size_t base = match.baseName.size();
  if (!match.mangledName.empty() &&
      !listsTypesOf(label.drop_front(base), StringRef(match.mangledName).drop_front(base))) {
    match.status = Status::Mismatch;
    match.fault =
        "is declared as '" + printed(*type) + "', which is the type of '" + match.mangledName + "'";
  }
  return match;
}

Family familyOfIntrinsic(StringRef label) {
  if (label.starts_with("llvm.amdgcn."))
    return Family::Amdgcn;
  if (label.starts_with("llvm.nvvm."))
    return Family::Nvptx;
  return label.starts_with("llvm.spv.") ? Family::Spirv : Family::Portable;
}

bool isPure(unsigned id, FunctionType *type) {
  return id && Intrinsic::getAttributes(type->getContext(), id, type)
                   .getMemoryEffects()
                   .doesNotAccessMemory();
}

bool isImmediate(unsigned id, FunctionType *type, unsigned operand) {
  return id && Intrinsic::getAttributes(type->getContext(), id, type)
                   .hasParamAttr(operand, Attribute::ImmArg);
}

} // namespace intrinsify
