#include "rules/signature.h"

#include "llvm/ADT/StringExtras.h"

using llvm::createStringError;
using llvm::StringRef;

namespace intrinsify::tables {
namespace {

constexpr llvm::StringLiteral knownTypes[] = {
    "float",          "double", "int",           "unsigned int",  "void",
    "bool",           "char",   "signed char",   "unsigned char", "short",
    "unsigned short", "long",   "unsigned long", "long long",     "unsigned long long"};

bool isIdentifierCharacter(char c) { return llvm::isAlnum(c) || c == '_'; }

bool isTypeWord(StringRef word) {
  return word == "const" || word == "signed" || word == "unsigned" ||
         llvm::is_contained(knownTypes, word);
}

/// Spells a type as Clang prints it.
llvm::Expected<std::string> parseType(StringRef written, const Definitions &definitions) {
  StringRef text = written;
  bool isPointer = text.consume_back("*");
  bool isConst = false;
  std::string type;
  for (auto word = llvm::getToken(text); !word.first.empty(); word = llvm::getToken(word.second)) {
    if (word.first == "const") {
      isConst = true;
      continue;
    }
    if (!type.empty())
      type += ' ';
    type += word.first;
  }
  if (type == "unsigned")
    type = "unsigned int";
  if (!llvm::is_contained(knownTypes, type) && !definitions.types.contains(type))
    return createStringError("unknown type '" + written + "'");
  if (!isPointer)
    return type;
  return (isConst ? "const " : "") + type + " *";
}

llvm::Expected<Parameter> parseDeclaration(StringRef declaration, const Definitions &definitions) {
  auto [text, defaultValue] = declaration.split('=');
  text = text.trim();
  size_t start = text.size();
  while (start > 0 && isIdentifierCharacter(text[start - 1]))
    --start;
  StringRef name = text.drop_front(start);
  if (start == 0 || !isIdentifier(name) || isTypeWord(name))
    return createStringError("bad signature: expected a type and a name, found '" + text + "'");
  llvm::Expected<std::string> type = parseType(text.take_front(start).rtrim(), definitions);
  if (!type)
    return type.takeError();
  return Parameter{std::move(*type), name.str(), defaultValue.trim().str()};
}

} // namespace

bool isIdentifier(StringRef text) {
  return !text.empty() && !llvm::isDigit(text[0]) && llvm::all_of(text, isIdentifierCharacter);
}

std::string mapIdentifiers(StringRef code, llvm::function_ref<std::string(StringRef)> replace) {
  std::string result;
  while (!code.empty()) {
    // A number takes its dot and suffix with it.
    bool isNumber = llvm::isDigit(code[0]);
    StringRef token =
        code.take_while([&](char c) { return isIdentifierCharacter(c) || (isNumber && c == '.'); });
    if (token.empty())
      token = code.take_front();
    result += isIdentifier(token) ? replace(token) : token.str();
    code = code.drop_front(token.size());
  }
  return result;
}

llvm::Expected<Rule> parseSignature(StringRef text, const Definitions &definitions) {
  auto [head, parameters] = text.split('(');
  if (!parameters.consume_back(")"))
    return createStringError("bad signature: expected the form 'float name(float x)', found '" +
                             text + "'");
  llvm::Expected<Parameter> function = parseDeclaration(head, definitions);
  if (!function)
    return function.takeError();

  Rule rule;
  rule.result = std::move(function->type);
  rule.name = std::move(function->name);
  if (parameters.trim().empty())
    return rule;
  for (StringRef item : llvm::split(parameters, ',')) {
    llvm::Expected<Parameter> parameter = parseDeclaration(item, definitions);
    if (!parameter)
      return parameter.takeError();
    if (parameter->type == "void")
      return createStringError("bad signature: parameter '" + parameter->name + "' is void");
    if (llvm::any_of(rule.parameters,
                     [&](const Parameter &p) { return p.name == parameter->name; }))
      return createStringError("bad signature: two parameters are named '" + parameter->name + "'");
    rule.parameters.push_back(std::move(*parameter));
  }
  return rule;
}

std::string declare(const Parameter &parameter) {
  return parameter.type + (parameter.type.ends_with('*') ? "" : " ") + parameter.name +
         (parameter.defaultValue.empty() ? "" : " = " + parameter.defaultValue);
}

} // namespace intrinsify::tables
