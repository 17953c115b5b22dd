#include "rules/pattern.h"
#include "rules/signature.h"

#include "llvm/ADT/StringExtras.h"

using llvm::StringRef;

namespace intrinsify {
namespace {

/// The alternative that each architecture of `target` takes.
llvm::SmallVector<const Lowering *> loweringsInUse(const Rule &rule, const Target &target) {
  auto found = rule.lowerings.find(target.family);
  if (found == rule.lowerings.end())
    return {};
  const std::vector<Lowering> &alternatives = found->second;
  // The loader sees to it that some architecture reaches each alternative.
  if (alternatives.size() == 1 || target.wholeFamily || target.architectures.empty())
    return llvm::to_vector_of<const Lowering *>(llvm::make_pointer_range(alternatives));

  llvm::SmallVector<const Lowering *> used;
  for (const std::string &architecture : target.architectures)
    used.push_back(&*llvm::find_if(alternatives, [&](const Lowering &lowering) {
      return !lowering.guard || lowering.guard->holds(architecture);
    }));
  return used;
}

} // namespace

bool Guard::holds(StringRef architecture) const {
  return llvm::any_of(architectures, [&](const std::string &glob) {
    return llvm::cantFail(tables::compileGlob(glob)).match(architecture);
  });
}

bool Guard::holdsForAll(const Target &target) const {
  return !target.architectures.empty() &&
         llvm::all_of(target.architectures, [&](StringRef each) { return holds(each); });
}

bool Guard::holdsForAny(const Target &target) const {
  return llvm::any_of(target.architectures, [&](StringRef each) { return holds(each); });
}

std::string Rule::signature() const {
  return tables::declare({result, name}) + "(" +
         llvm::join(llvm::map_range(parameters, tables::declare), ", ") + ")";
}

std::string Rule::lambda(const Lowering &lowering) const {
  std::string body = lowering.text;
  if (lowering.kind == Lowering::Kind::Builtin)
    body +=
        "(" + llvm::join(llvm::map_range(parameters, std::mem_fn(&Parameter::name)), ", ") + ")";
  // A line end would cut a macro short.
  llvm::replace(body, '\n', ' ');
  return std::format("([]({}) -> {} {{ return {}; }})",
                     llvm::join(llvm::map_range(parameters, tables::declare), ", "), result, body);
}

std::string Rule::weakDeclaration(llvm::StringRef function) const {
  return "template <int...> __attribute__((device)) " + result + " " + function.str() + "(" +
         llvm::join(llvm::map_range(parameters, std::mem_fn(&Parameter::type)), ", ") + ");\n";
}

std::string Rule::builtinDeclarations() const {
  std::string text;
  for (const auto &[family, alternatives] : lowerings)
    for (const Lowering &lowering : alternatives)
      if (lowering.kind == Lowering::Kind::Builtin && !lowering.text.starts_with("intrinsify_"))
        text += "#if !__has_builtin(" + lowering.text + ")\n" + weakDeclaration(lowering.text) +
                "#endif\n";
  return text;
}

bool Rule::takesAnyType() const {
  return !parameters.empty() && pointeeOf(parameters.front().type) == anyType;
}

bool Rule::hasParameterTypesOf(const Rule &other) const {
  return llvm::equal(parameters, other.parameters,
                     [](const Parameter &a, const Parameter &b) { return a.type == b.type; });
}

const Lowering *Rule::uniformLowering(const Target &target) const {
  llvm::SmallVector<const Lowering *> used = loweringsInUse(*this, target);
  if (used.empty() || !llvm::all_equal(llvm::make_pointee_range(used)))
    return nullptr;
  return used.front();
}

StringRef Rule::unsupportedReason(const Target &target) const {
  for (const Lowering *lowering : loweringsInUse(*this, target))
    if (lowering->kind == Lowering::Kind::Unsupported)
      return lowering->text;
  return {};
}

} // namespace intrinsify
