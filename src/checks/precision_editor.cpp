#include "checks/precision_editor.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace intrinsify {

/// The literal that an argument is, but for a sign.
const Node *PrecisionEditor::literalOf(const Node &argument) const {
  const Node &literal = argument.name == "-" && argument.operands.size() == 1
                            ? nodes_[argument.operands.front()]
                            : argument;
  std::optional<Span> whole = argument.argumentText;
  return literal.traits.isLiteral && whole && literal.text->file == whole->file &&
                 literal.text->begin >= whole->begin && literal.text->end <= whole->end
             ? &literal
             : nullptr;
}

/// An argument of a float call that becomes a double one is no longer rounded. Code that has the
/// same constant as a float may count on meeting it, as a test does after a clamp.
bool PrecisionEditor::mayRestoreDigits(NodeEdit &edit, const Node &literal) const {
  if (literal.type != ValueType::Float ||
      valueOfDigits(literal, context_.sources) == *literal.value)
    return true;
  if (literal.traits.dropsDigits)
    edit.widened.push_back(&literal);
  return literal.traits.dropsDigits || literal.floatCopies <= 1;
}

void PrecisionEditor::convert(NodeEdit &edit, const Node &argument, StringRef type,
                              bool restoresDigits) const {
  const Node *literal = literalOf(argument);
  bool isFloat = type == "float";
  std::optional<std::string> digits =
      literal ? respell(*literal, isFloat ? ValueType::Float : ValueType::Double) : std::nullopt;
  if (digits && !isFloat && restoresDigits && !mayRestoreDigits(edit, *literal))
    digits.reset();
  if (digits && (isFloat || type == "double")) {
    edit.edits.push_back(Edit::replace(*literal->text, *digits));
  } else if (digits && restoresDigits && literal->type == ValueType::Float &&
             *literal->value != 0) {
    edit.edits.push_back(Edit::replace(*literal->text, castOf(*literal, type, *digits)));
  } else if (literal) {
    edit.edits.push_back(cast(*literal, type));
  } else if (std::optional<Span> text = argument.argumentText) {
    edit.edits.push_back(Edit::wrap(*text, castName(type, text->file) + "(", ")"));
  } else {
    edit.obstacle = "an argument that needs a cast comes from a macro";
  }
}

void PrecisionEditor::rename(NodeEdit &edit, StringRef name, bool keepsStd) const {
  const Node &call = *edit.node;
  if (is_contained(context_.unit.userOverloads, name) ||
      (name != call.name && is_contained(context_.unit.userNames, name)))
    edit.obstacle = std::format("your code also declares '{}'", name);
  if (!call.anchor->obstacle.empty())
    edit.obstacle = call.anchor->obstacle;
  if (name == call.name)
    return;
  // libstdc++ leaves most suffixed names out of std.
  Span span = call.anchor->span;
  if (keepsStd || !call.traits.spelledStd)
    span.begin = span.end - call.name.size();
  edit.edits.push_back(Edit::replace(span, name.str()));
}

NodeEdit PrecisionEditor::toFloat(const Node &call, const Rule &narrow) const {
  NodeEdit edit{&call, {&narrow}};
  SmallVector<const Node *> others;
  for (uint32_t operand : realOperands(call, narrow))
    if (typed_[operand].type != ValueType::Float)
      others.push_back(&nodes_[operand]);
  auto hasFloatSpelling = [&](const Node *each) {
    return literalOf(*each) && respell(*literalOf(*each), ValueType::Float);
  };

  // A suffixed name converts its arguments by itself, so there the literals change only for looks.
  bool keepsName = narrow.name == call.name ||
                   (call.traits.spelledStd && narrow.overloadedIn(context_.unit.dialect) &&
                    all_of(others, hasFloatSpelling));
  for (const Node *argument : others)
    if (keepsName || hasFloatSpelling(argument))
      convert(edit, *argument, "float");
  rename(edit, keepsName ? call.name : narrow.name, false);
  return edit;
}

NodeEdit PrecisionEditor::toDouble(const Node &call, const Rule &wide) const {
  NodeEdit edit{&call, {&wide}};
  // nvcc has no device overload for most mixed arguments.
  for (uint32_t operand : realOperands(call, wide))
    if (typed_[operand].type != ValueType::Double)
      convert(edit, nodes_[operand], "double");
  rename(edit, wide.name, wide.inStd);
  return edit;
}

NodeEdit PrecisionEditor::toGeneric(const Node &call, const Origin &origin, const Rule &narrow,
                                    const Rule &bound, bool restoresDigits) const {
  NodeEdit edit{&call, {&bound, true}};
  const Typed *first = nullptr;
  for (uint32_t operand : realOperands(call, narrow)) {
    const Typed &typed = typed_[operand];
    const Node &argument = nodes_[operand];
    if (typed.origin.generic && !typed.holdsDouble) {
      first = first ? first : &typed;
      bool isNamedOtherwise = !typed.origin.name.empty() && !first->origin.name.empty() &&
                              typed.origin.name != first->origin.name;
      if (typed.binding != first->binding || typed.binding == ValueType::Integer ||
          isNamedOtherwise)
        edit.obstacle = "its arguments follow different types, or one that is an integer";
      continue;
    }
    convert(edit, argument, origin.name, restoresDigits);
    double value = argument.value.value_or(-1);
    checkCast(edit, origin, value >= 0 && value < 128 && value == std::trunc(value));
  }
  if (narrow.name != narrow.overload && !narrow.overloadedIn(context_.unit.dialect))
    edit.obstacle = "its type may be float or double, and no one name serves both";
  rename(edit, narrow.overload, narrow.inStd);
  return edit;
}

} // namespace intrinsify
