#include "extract/labels/builtins.h"

#include "extract/labels/ir_types.h"

#include "clang/Basic/Builtins.h"
#include "clang/Basic/Diagnostic.h"
#include "clang/Basic/TargetInfo.h"
#include "llvm/IR/Intrinsics.h"

#include <map>

using namespace llvm;

namespace intrinsify {
namespace {

struct Catalogue {
  StringMap<StringRef> types; ///< In the notation of Clang's `Builtins.def`.
  std::map<unsigned, std::vector<std::string>> callers;
};

Catalogue readCatalogue(StringRef triple, StringRef prefix) {
  clang::DiagnosticOptions diagnosticOptions;
  clang::DiagnosticsEngine diagnostics(clang::DiagnosticIDs::create(), diagnosticOptions,
                                       new clang::IgnoringDiagConsumer);
  clang::TargetOptions options;
  options.Triple = triple;
  IntrusiveRefCntPtr<clang::TargetInfo> target =
      clang::TargetInfo::CreateTargetInfo(diagnostics, options);
  Catalogue catalogue;
  for (const clang::Builtin::InfosShard &shard : target->getTargetBuiltins())
    for (const clang::Builtin::Info &info : shard.Infos) {
      std::string name = info.getName(shard);
      catalogue.types[name] = (*shard.Strings)[info.Offsets.Type];
      if (Intrinsic::ID id = Intrinsic::getIntrinsicForClangBuiltin(prefix, name))
        catalogue.callers[id].push_back(name);
    }
  return catalogue;
}

const Catalogue &catalogueOf(Family family) {
  if (family == Family::Amdgcn) {
    static const Catalogue amdgcn = readCatalogue("amdgcn-amd-amdhsa", "amdgcn");
    return amdgcn;
  }
  if (family == Family::Nvptx) {
    static const Catalogue nvptx = readCatalogue("nvptx64-nvidia-cuda", "nvvm");
    return nvptx;
  }
  static const Catalogue none;
  return none;
}

/// Clang's own decoder needs an AST for the builtin's target, and CUDA source has none for AMD.
BuiltinType readType(StringRef &text, LLVMContext &ir) {
  BuiltinType result;
  unsigned lanes = 0;
  result.isConstant = text.consume_front("I");
  if (text.consume_front("V") || text.consume_front("E"))
    text.consumeInteger(10, lanes);
  StringRef modifiers = text.take_while([](char c) { return StringRef("ISULWZO").contains(c); });
  text = text.drop_front(modifiers.size());
  result.isConstant |= modifiers.contains('I');
  char base = text.empty() ? '\0' : text.front();
  text = text.substr(1);

  const std::pair<char, Type *> bases[] = {
      {'v', Type::getVoidTy(ir)},
      {'b', Type::getInt1Ty(ir)},
      {'c', Type::getInt8Ty(ir)},
      {'s', Type::getInt16Ty(ir)},
      {'i', Type::getIntNTy(ir, modifiers.find_first_of("LWO") == StringRef::npos ? 32 : 64)},
      {'h', Type::getHalfTy(ir)},
      {'x', Type::getHalfTy(ir)},
      {'y', Type::getBFloatTy(ir)},
      {'f', Type::getFloatTy(ir)},
      {'d', Type::getDoubleTy(ir)}};
  const auto *known = find_if(bases, [&](const auto &each) { return each.first == base; });
  if (known == std::end(bases))
    return {};
  result.type = known->second;
  result.scalar = spelling(result.type, !modifiers.contains('U'));
  if (base == 'h')
    result.scalar = "__fp16";
  else if (base == 'c' && modifiers.empty())
    result.scalar = "char";
  else if (modifiers.count('L') == 1 || modifiers.contains('W'))
    result.scalar.resize(result.scalar.size() - StringRef(" long").size());
  result.spelling = lanes ? vectorSpelling(result.scalar, lanes) : result.scalar;
  if (lanes)
    result.type = FixedVectorType::get(result.type, lanes);

  text = text.ltrim("CD");
  if (text.consume_front("*")) {
    unsigned space = 0;
    if (!text.consumeInteger(10, space) && space != 0)
      result.spelling += " __attribute__((address_space(" + std::to_string(space) + ")))";
    result.spelling += " *";
    result.type = PointerType::get(ir, space);
  }
  return result;
}

} // namespace

std::vector<std::string> Builtins::callersOf(unsigned intrinsic) const {
  const auto &callers = catalogueOf(family_).callers;
  if (auto found = callers.find(intrinsic); found != callers.end())
    return found->second;
  // The builtins of an overloaded intrinsic follow no one pattern.
  if (!intrinsic || Intrinsic::isOverloaded(intrinsic) || family_ == Family::Portable)
    return {};
  std::string name = (family_ == Family::Amdgcn ? "__builtin_" : "__") +
                     Intrinsic::getBaseName(intrinsic).split('.').second.str();
  std::ranges::replace(name, '.', '_');
  return {name};
}

bool Builtins::lacks(StringRef name) const {
  return (name.starts_with("__builtin_amdgcn_") || name.starts_with("__nvvm_")) &&
         !catalogueOf(family_).types.contains(name);
}

std::vector<BuiltinType> Builtins::typesOf(StringRef name, LLVMContext &ir) const {
  std::vector<BuiltinType> types;
  for (StringRef text = catalogueOf(family_).types.lookup(name); !text.empty();)
    if (!types.emplace_back(readType(text, ir)).type)
      return {};
  return types;
}

} // namespace intrinsify
