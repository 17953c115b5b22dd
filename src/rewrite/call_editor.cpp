#include "rewrite/call_editor.h"

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace intrinsify {

/// The literal as a float or a double, unless its digits would then give another float.
std::optional<std::string> CallEditor::respell(const Node &literal, ValueType type) const {
  if (!literal.isLiteral)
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

void CallEditor::convert(CallEdit &edit, const Node &argument, StringRef type) const {
  bool isPlain = type == "float" || type == "double";
  ValueType literalType = type == "float" ? ValueType::Float : ValueType::Double;
  std::optional<std::string> literal = respell(argument, literalType);
  if (literal && isPlain) {
    edit.edits.push_back({*argument.text, *literal});
  } else if (argument.isLiteral) {
    StringRef digits = literal && argument.type == ValueType::Float
                           ? StringRef(*literal)
                           : context_.sources.text(*argument.text);
    edit.edits.push_back({*argument.text, (type + "(" + digits + ")").str()});
  } else if (std::optional<Span> text = argument.text) {
    edit.edits.push_back({{text->file, text->begin, text->begin}, (type + "(").str()});
    edit.edits.push_back({{text->file, text->end, text->end}, ")"});
  } else {
    edit.obstacle = "an argument that needs a cast comes from a macro";
  }
}

void CallEditor::rename(CallEdit &edit, StringRef name, bool keepsStd) const {
  const Callee &callee = edit.call->callee;
  if (is_contained(context_.unit.userOverloads, name) ||
      (name != callee.name && is_contained(context_.unit.userNames, name)))
    edit.obstacle = ("your code also declares '" + name + "'").str();
  if (!callee.obstacle.empty())
    edit.obstacle = callee.obstacle;
  if (name == callee.name)
    return;
  // libstdc++ leaves most suffixed names out of std.
  Span span = callee.span;
  if (keepsStd || !callee.spelledStd)
    span.begin = span.end - callee.name.size();
  edit.edits.push_back({span, name.str()});
}

CallEdit CallEditor::toFloat(const Node &call, const Rule &narrow) const {
  CallEdit edit{&call, {&narrow}};
  SmallVector<const Node *> others;
  for (uint32_t operand : realOperands(call, narrow))
    if (typed_[operand].type != ValueType::Float)
      others.push_back(&context_.site.nodes[operand]);
  auto hasFloatSpelling = [&](const Node *each) { return respell(*each, ValueType::Float); };

  // A suffixed name converts its arguments by itself, so there the literals change only for looks.
  bool keepsName = narrow.name == call.callee.name ||
                   (call.callee.spelledStd && narrow.overloadedIn(context_.unit.dialect) &&
                    all_of(others, hasFloatSpelling));
  for (const Node *argument : others)
    if (keepsName || hasFloatSpelling(argument))
      convert(edit, *argument, "float");
  rename(edit, keepsName ? call.callee.name : narrow.name, false);
  return edit;
}

CallEdit CallEditor::toDouble(const Node &call, const Rule &wide) const {
  CallEdit edit{&call, {&wide}};
  // nvcc has no device overload for most mixed arguments.
  for (uint32_t operand : realOperands(call, wide))
    if (typed_[operand].type != ValueType::Double)
      convert(edit, context_.site.nodes[operand], "double");
  rename(edit, wide.name, wide.inStd);
  return edit;
}

CallEdit CallEditor::toGeneric(const Node &call, const Origin &origin, const Rule &narrow,
                               const Rule &bound) const {
  CallEdit edit{&call, {&bound, true}};
  const Typed *first = nullptr;
  for (uint32_t operand : realOperands(call, narrow)) {
    const Typed &typed = typed_[operand];
    const Node &argument = context_.site.nodes[operand];
    if (typed.origin.generic && !typed.holdsDouble) {
      first = first ? first : &typed;
      bool isNamedOtherwise = !typed.origin.name.empty() && !first->origin.name.empty() &&
                              typed.origin.name != first->origin.name;
      if (typed.binding != first->binding || typed.binding == ValueType::Integer ||
          isNamedOtherwise)
        edit.obstacle = "its arguments follow different types, or one that is an integer";
      continue;
    }
    convert(edit, argument, origin.name);
    bool fitsAnyInteger = argument.kind == Node::Kind::Constant && argument.value >= 0 &&
                          argument.value < 128 && argument.value == int(argument.value);
    if (origin.name.empty())
      edit.obstacle = "its type may be float or double, and has no name here";
    else if (context_.site.mayLackInstantiations && !fitsAnyInteger)
      edit.obstacle =
          "code that was skipped or did not parse may make '" + origin.name + "' an integer";
  }
  if (narrow.name != narrow.overload && !narrow.overloadedIn(context_.unit.dialect))
    edit.obstacle = "its type may be float or double, and no one name serves both";
  rename(edit, narrow.overload, narrow.inStd);
  return edit;
}

} // namespace intrinsify
