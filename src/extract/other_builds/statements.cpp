#include "extract/other_builds/statements.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace intrinsify {
namespace {

using Kind = Definition::Kind;

bool isPointerMark(StringRef word) { return word == "*" || word == "&" || word == "&&"; }

bool isTypeKeyword(StringRef word) {
  return is_contained({"float", "double", "int", "long", "short", "char", "unsigned", "bool"},
                      word);
}

/// The length of the type and the name that a declaration starts with, or 0 if it is none.
size_t afterName(ArrayRef<StringRef> words) {
  if (words.empty() || is_contained({"return", "else", "case", "do", "goto", "delete", "throw",
                                     "new", "asm", "if", "friend"},
                                    words.front()))
    return 0;
  size_t index = 0;
  size_t names = 0; // A qualified one counts once.
  while (index < words.size()) {
    StringRef word = words[index];
    StringRef previous = index == 0 ? "" : words[index - 1];
    names += isIdentifier(word) && previous != "::";
    if (word == "<" || (word == "(" && (isSpecifier(previous) || previous == "decltype")) ||
        (index == 0 && word == "["))
      index = afterGroup(words, index);
    else if (isIdentifier(word) || word == "::" || (index > 0 && isPointerMark(word)))
      ++index;
    else
      break;
  }
  bool ends = index == words.size() || is_contained({"=", "(", "[", ",", ":"}, words[index]);
  return ends && names > 1 && isIdentifier(words[index - 1]) && !isTypeKeyword(words[index - 1])
             ? index
             : 0;
}

std::vector<ArrayRef<StringRef>> parametersAt(ArrayRef<StringRef> words, size_t open) {
  return splitAtCommas(words.take_front(afterGroup(words, open) - 1)
                           .drop_front(std::min(open + 1, words.size() - 1)));
}

Definition readFunction(ArrayRef<StringRef> words, size_t open) {
  Definition function{Kind::Function, words[open - 1], words.take_front(open - 1).vec()};
  for (ArrayRef<StringRef> parameter : parametersAt(words, open)) {
    size_t length = afterName(parameter);
    function.type.emplace_back(",");
    function.type.append_range(length == 0 ? parameter : parameter.take_front(length - 1));
  }
  return function;
}

} // namespace

bool isIdentifier(StringRef word) {
  return !word.empty() && (isAlpha(word.front()) || word.front() == '_') && !word.ends_with("\"");
}

bool isSpecifier(StringRef word) {
  return (word.starts_with("__") && word.ends_with("__")) ||
         is_contained({"const", "constexpr", "static", "extern", "inline", "volatile", "register",
                       "mutable", "typedef", "typename", "alignas", "restrict", "__restrict",
                       "__inline", "__forceinline", "__declspec", "_Pragma"},
                      word);
}

size_t afterGroup(ArrayRef<StringRef> words, size_t open) {
  bool isAngle = words[open] == "<";
  int depth = 0;
  for (size_t index = open; index < words.size(); ++index) {
    StringRef word = words[index];
    if (isAngle)
      depth += word == "<" ? 1 : word.ltrim('>').empty() ? -int(word.size()) : 0;
    else
      depth += (word == "(" || word == "[") - (word == ")" || word == "]");
    if (depth <= 0)
      return index + 1;
  }
  return words.size();
}

ArrayRef<StringRef> withoutPreamble(ArrayRef<StringRef> statement) {
  while (statement.size() > 2) {
    if (statement[0] == "template" && statement[1] == "<")
      statement = statement.drop_front(afterGroup(statement, 1));
    else if (statement[1] == ":" && statement[0] != "enum")
      statement = statement.drop_front(2);
    else if (statement[0] == "for")
      return statement.drop_front(2);
    else
      break;
  }
  return statement;
}

std::vector<ArrayRef<StringRef>> splitAtCommas(ArrayRef<StringRef> words) {
  std::vector<ArrayRef<StringRef>> pieces;
  size_t begin = 0;
  bool isInValue = false;
  for (size_t index = 0; index < words.size();) {
    StringRef word = words[index];
    if (word == ",") {
      pieces.push_back(words.slice(begin, index - begin));
      begin = index + 1;
    }
    isInValue = word == "=" || (isInValue && word != ",");
    index = word == "(" || word == "[" || (word == "<" && !isInValue) ? afterGroup(words, index)
                                                                      : index + 1;
  }
  if (begin < words.size())
    pieces.push_back(words.drop_front(begin));
  return pieces;
}

std::vector<Definition> readStatement(ArrayRef<StringRef> statement) {
  statement = withoutPreamble(statement);
  if (statement.size() > 2 && statement[0] == "using")
    return {statement[2] == "="
                ? Definition{Kind::Type, statement[1], statement.drop_front(3).vec()}
                : Definition{Kind::Type, statement.back(), statement.drop_front().vec()}};
  size_t length = afterName(statement);
  if (length == 0)
    return {};
  ArrayRef<StringRef> type = statement.take_front(length - 1);
  bool isType = is_contained(type, "typedef");
  if (!isType && length < statement.size() && statement[length] == "(")
    return {readFunction(statement, length)};

  std::vector<Definition> definitions;
  for (ArrayRef<StringRef> declarator : splitAtCommas(statement.drop_front(length - 1))) {
    declarator = declarator.drop_while(
        [](StringRef word) { return !isIdentifier(word) || isSpecifier(word); });
    if (declarator.empty())
      continue;
    definitions.push_back({isType ? Kind::Type : Kind::Variable, declarator.front(), type.vec()});
    if (is_contained(type, "const") || is_contained(type, "constexpr"))
      definitions.back().value =
          declarator.drop_until([](StringRef word) { return word == "="; }).vec();
  }
  return definitions;
}

std::vector<Definition> readParameters(ArrayRef<StringRef> head) {
  head = withoutPreamble(head);
  size_t open = afterName(head);
  if (open == 0 || open == head.size() || head[open] != "(") {
    // A lambda's list follows its captures, and an operator's or a constructor's is the last.
    open = head.size();
    for (size_t index = 0; index < head.size() && head[index] != ":"; ++index)
      open = head[index] == "(" ? index : open;
  }
  std::vector<Definition> parameters;
  if (open < head.size())
    for (ArrayRef<StringRef> parameter : parametersAt(head, open))
      parameters.append_range(readStatement(parameter));
  return parameters;
}

} // namespace intrinsify
