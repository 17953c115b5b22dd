#include "edit/token_boundary.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace intrinsify {
namespace {

bool isWordPart(char each) { return isAlnum(each) || each == '_' || each == '$' || !isASCII(each); }

bool endsInNumber(StringRef text) {
  // A number starts at a digit that continues no word, and takes in all dots and letters after it.
  for (size_t at = text.size(); at > 0 && (isWordPart(text[at - 1]) || text[at - 1] == '.'); --at)
    if (isDigit(text[at - 1]) && (at == 1 || !isWordPart(text[at - 2])))
      return true;
  return false;
}

} // namespace

bool wouldJoin(StringRef left, StringRef right) {
  // The lexer looks through a line end that a backslash escapes.
  while (left.consume_back("\\\n") || left.consume_back("\\\r\n") || right.consume_front("\\\n") ||
         right.consume_front("\\\r\n")) {
  }
  if (left.empty() || right.empty())
    return false;
  char last = left.back();
  char first = right.front();
  if ((isWordPart(last) && isWordPart(first)) || (last == '.' && isDigit(first)))
    return true;
  bool signsExponent = StringRef("eEpP").contains(last) && (first == '+' || first == '-');
  if ((isWordPart(first) || first == '.' || signsExponent) && endsInNumber(left))
    return true;
  constexpr StringRef pairs[] = {
      "++", "--", "->", "<<", ">>", "&&", "||", "::", "/*", "//", "##", ".*", "..", "<:", "<%",
      "%:", "%>", ":>", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<=", ">=", "==", "!="};
  return is_contained(pairs, std::string{last, first}) || (left.ends_with("->") && first == '*');
}

} // namespace intrinsify
