#include "rules/label_rule.h"

#include "rules/pattern.h"

#include "llvm/ADT/StringExtras.h"

using llvm::StringRef;

namespace intrinsify {
namespace {

/// Loading has checked the braces.
std::vector<tables::Variant> variantsOf(StringRef pattern) {
  return llvm::expectedToOptional(tables::expandAlternations(pattern))
      .value_or(std::vector<tables::Variant>());
}

std::optional<LabelReference> readReference(StringRef &text) {
  using Kind = LabelReference::Kind;
  using View = LabelReference::View;
  if (text.consume_front("R"))
    return {{Kind::ResultType}};
  if (text.consume_front("d"))
    return {{Kind::ResultRegisters}};
  if (text.consume_front("bits"))
    return {{Kind::Bits}};
  LabelReference operands;
  if (text.consume_front("s"))
    operands.view = View::Signed;
  else if (text.consume_front("u"))
    operands.view = View::Unsigned;
  else if (text.consume_front("w"))
    operands.view = View::Words;
  if (text.consumeInteger(10, operands.first))
    return std::nullopt;
  unsigned last = operands.first;
  if (!text.consume_front("..") || !text.consumeInteger(10, last))
    operands.last = last;
  return operands;
}

} // namespace

std::optional<LabelRule> LabelRule::resolve(StringRef intrinsic) const {
  if (!intrinsic.starts_with(StringRef(name).split('{').first))
    return std::nullopt;
  for (const tables::Variant &variant : variantsOf(name)) {
    if (variant.text != intrinsic)
      continue;
    Bindings all = bindings;
    tables::bindChoices(variant, all);
    return LabelRule{kind, variant.text, llvm::cantFail(tables::substitute(type, all)),
                     llvm::cantFail(tables::substitute(text, all))};
  }
  return std::nullopt;
}

bool LabelRule::accepts(StringRef functionType) const {
  return type.empty() || llvm::any_of(variantsOf(type), [&](const tables::Variant &variant) {
           return variant.text == functionType;
         });
}

std::vector<std::string> LabelRule::builtins() const {
  std::vector<std::string> names;
  for (tables::Variant &variant : variantsOf(text))
    names.push_back(std::move(variant.text));
  return names;
}

llvm::Expected<std::string>
expandReferences(StringRef text, llvm::function_ref<std::string(const LabelReference &)> spell) {
  std::string result;
  for (size_t at = text.find('@'); at != StringRef::npos; at = text.find('@')) {
    result += text.take_front(at);
    text = text.drop_front(at + 1);
    std::optional<LabelReference> reference = readReference(text);
    if (!reference)
      return llvm::createStringError("expected an operand's number, R, d or bits after '@'");
    result += spell(*reference);
  }
  return result + text.str();
}

} // namespace intrinsify
