#include "frontend/amd_builtins.h"

#include "support/format.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace intrinsify {
namespace {

struct Builtin {
  StringLiteral name;
  StringLiteral type; ///< As Clang encodes it, with the result first.
};

constexpr Builtin builtins[] = {
#define BUILTIN(name, type, attributes) {#name, type},
#include "clang/Basic/BuiltinsAMDGPU.def"
};

std::string resultType(StringRef type) {
  unsigned elements = 0;
  if (type.consume_front("V") || type.consume_front("E"))
    type.consumeInteger(10, elements);
  StringRef modifiers =
      type.take_while([](char each) { return StringRef("LWZSU").contains(each); });
  type = type.drop_front(modifiers.size());
  std::string text = modifiers.contains('U') ? "unsigned " : "";
  text += modifiers.contains('L') || modifiers.contains('W') ? "long " : "";
  text += StringSwitch<StringRef>(type.take_front())
              .Case("v", "void")
              .Case("b", "bool")
              .Case("c", "char")
              .Case("s", "short")
              .Case("i", "int")
              .Cases({"h", "x"}, "_Float16")
              .Case("y", "__bf16")
              .Case("f", "float")
              .Case("d", "double")
              .Default("void *");
  if (elements != 0)
    text += std::format(" __attribute__((ext_vector_type({})))", elements);
  return type.drop_front().starts_with("*") ? text + " *" : text;
}

} // namespace

std::string declareAmdBuiltin(StringRef name) {
  const Builtin *builtin =
      find_if(builtins, [&](const Builtin &each) { return each.name == name; });
  if (builtin == std::end(builtins))
    return "";
  return std::format("typedef {1} {0}_result;\ntemplate <class... __Arguments> "
                     "__attribute__((host, device)) {0}_result {0}(__Arguments...);\n",
                     name, resultType(builtin->type));
}

} // namespace intrinsify
