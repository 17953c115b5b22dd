#include "checks/precision_editor.h"

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/StringExtras.h"

#include <charconv>

using namespace llvm;

namespace intrinsify {

std::string shortestDigits(float value) {
  char digits[32];
  std::string text(digits, std::to_chars(digits, std::end(digits), value).ptr);
  for (StringRef padded : {"e-0", "e+0", "e+"})
    if (size_t at = text.find(padded); at != std::string::npos)
      text.replace(at, padded.size(), padded == "e-0" ? "e-" : "e");
  return text;
}

double valueOfDigits(const Node &literal, const Sources &sources) {
  std::string digits = sources.text(*literal.text).drop_back().str();
  erase(digits, '\'');
  double value = *literal.value;
  to_float(digits, value);
  return value;
}

/// The literal as a float or a double, unless its digits would then give another float.
std::optional<std::string> PrecisionEditor::respell(const Node &literal, ValueType type) const {
  if (!literal.traits.isLiteral)
    return std::nullopt;
  StringRef text = context_.sources.text(*literal.text);
  std::string digits = text.str();
  if (literal.type == ValueType::Integer) {
    // A leading zero means octal, and an integer's zero has no sign.
    StringRef magnitude = text.ltrim('-');
    if (!all_of(magnitude, isDigit) || (magnitude.starts_with("0") && text != "0"))
      return std::nullopt;
    digits += ".0";
  } else if (literal.type == ValueType::Float) {
    digits.pop_back();
  }

  std::string plain = digits;
  erase(plain, '\'');
  APFloat asFloat(APFloat::IEEEsingle());
  APFloat asDouble(APFloat::IEEEdouble());
  for (APFloat *number : {&asFloat, &asDouble})
    if (!expectedToOptional(number->convertFromString(plain, APFloat::rmNearestTiesToEven)))
      return std::nullopt;
  if (asFloat.convertToFloat() != float(asDouble.convertToDouble()))
    return std::nullopt;
  return type == ValueType::Float ? digits + "f" : digits;
}

/// What goes before a parenthesised operand. C has no casts in the form of a call.
std::string PrecisionEditor::castName(StringRef type, uint32_t file) const {
  return context_.sources.mayBeC(file) ? "(" + type.str() + ")" : type.str();
}

std::string PrecisionEditor::castOf(const Node &literal, StringRef type, StringRef digits) const {
  return std::format("{}({})", castName(type, literal.text->file), digits);
}

Edit PrecisionEditor::cast(const Node &constant, StringRef type) const {
  Span span = *constant.text;
  return constant.traits.isLiteral && *constant.value == 0
             ? Edit::replace(span, castOf(constant, type, "0"))
             : Edit::rebuild(span, span, {castName(type, span.file) + "(", ")"});
}

void PrecisionEditor::checkCast(NodeEdit &edit, const Origin &origin, bool fitsAnyInteger) const {
  if (origin.name.empty())
    edit.obstacle = "its type may be float or double, and has no name here";
  else if (context_.site.mayLackInstantiations && !fitsAnyInteger)
    edit.obstacle =
        "code that was skipped or did not parse may make '" + origin.name + "' an integer";
}

/// What the constant would be if each of its `doubles` were a float.
float PrecisionEditor::valueInFloat(const Node &constant,
                                    std::vector<const Node *> &doubles) const {
  if (constant.operands.empty()) {
    if (constant.type == ValueType::Double)
      doubles.push_back(&constant);
    return float(*constant.value);
  }
  float first = valueInFloat(nodes_[constant.operands.front()], doubles);
  float last = constant.operands.size() == 1
                   ? first
                   : valueInFloat(nodes_[constant.operands.back()], doubles);
  return constant.apply(first, last);
}

void PrecisionEditor::narrowConstant(const Node &constant, const Origin &origin,
                                     std::vector<NodeEdit> &parts) const {
  std::vector<const Node *> doubles;
  bool leavesSuffice = valueInFloat(constant, doubles) == float(*constant.value);
  // A float that is exact serves either precision, so it needs no name for the type.
  bool isCast =
      origin.generic &&
      (!origin.name.empty() || float(*constant.value) != *constant.value ||
       any_of(doubles, [](const Node *each) { return float(*each->value) != *each->value; }));
  auto suffixed = [&](const Node *leaf) {
    return isCast ? std::nullopt : respell(*leaf, ValueType::Float);
  };
  leavesSuffice &= count_if(doubles, [&](const Node *leaf) { return !suffixed(leaf); }) <= 1;

  for (const Node *leaf : doubles) {
    NodeEdit &part = parts.emplace_back(NodeEdit{.node = leaf, .obstacle = leaf->anchor->obstacle});
    const Node &whole = leavesSuffice ? *leaf : constant;
    if (!leaf->text || !whole.text || leaf->text->file != whole.text->file ||
        leaf->text->begin < whole.text->begin || leaf->text->end > whole.text->end) {
      if (part.obstacle.empty())
        part.obstacle = "a macro splits a constant that needs a cast";
    } else if (std::optional<std::string> text = leavesSuffice ? suffixed(leaf) : std::nullopt) {
      part.edits.push_back(Edit::replace(*leaf->text, *text));
    } else if (leavesSuffice || leaf == doubles.front()) {
      part.edits.push_back(cast(whole, isCast ? origin.name : "float"));
    }
    if (isCast)
      checkCast(part, origin, /*fitsAnyInteger=*/false);
    else if (origin.generic && context_.site.mayLackInstantiations)
      part.obstacle = "code that was skipped or did not parse may make its type an integer";
  }
}

void PrecisionEditor::narrowComparand(const Node &comparison, bool isLeft, const Origin &origin,
                                      std::vector<NodeEdit> &parts) const {
  const Node &constant = nodes_[comparison.operands[isLeft ? 0 : 1]];
  size_t first = parts.size();
  narrowConstant(constant, origin, parts);
  float nearest = float(*constant.value);
  // No float lies between the constant and `nearest`, so only `x == nearest` can change.
  bool isStrict = comparison.name.size() == 1;
  bool heldAtNearest =
      (comparison.name[0] == '>') != isLeft ? nearest > *constant.value : nearest < *constant.value;
  if (nearest == *constant.value || heldAtNearest != isStrict)
    return;

  NodeEdit &part = parts[first];
  bool isSigned = constant.operands.size() == 1;
  if (origin.generic) {
    part.obstacle = "no one comparison is exact in both float and double";
  } else if (!context_.site.isSpelledOut(constant)) {
    part.obstacle = "float needs another comparison, which would be wrong if the constant's macro "
                    "or template argument changed";
  } else if (comparison.text && part.node->traits.isPlain) {
    part.edits.push_back(
        Edit::replace(*comparison.text, comparison.name.substr(0, 1) + (isStrict ? "=" : "")));
  } else if (part.node->traits.isLiteral &&
             part.node == (isSigned ? &nodes_[constant.operands.front()] : &constant)) {
    float other = std::nextafter(nearest, nearest < *constant.value ? INFINITY : -INFINITY);
    std::string digits = shortestDigits(std::abs(other));
    part.edits = {Edit::replace(
        *part.node->text,
        digits + (StringRef(digits).find_first_of(".e") == StringRef::npos ? ".0f" : "f"))};
  } else {
    part.obstacle = "it needs another comparison, and that is in a macro";
  }
}

NodeEdit PrecisionEditor::widenLiteral(const Node &literal, const Origin &origin) const {
  NodeEdit edit{.node = &literal, .obstacle = literal.anchor->obstacle};
  if (literal.traits.isLiteral)
    edit.widened = {&literal};
  if (std::optional<std::string> digits = respell(literal, ValueType::Double))
    edit.edits.push_back(Edit::replace(
        *literal.text, origin.generic ? castOf(literal, origin.name, *digits) : *digits));
  else
    edit.obstacle = "its suffix is in a macro, which float code may use too";
  if (origin.generic)
    checkCast(edit, origin, /*fitsAnyInteger=*/false);
  return edit;
}

} // namespace intrinsify
