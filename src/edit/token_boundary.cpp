#include "edit/token_boundary.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace intrinsify {
namespace {

bool isWordPart(char each) { return isAlnum(each) || each == '_' || each == '$' || !isASCII(each); }

bool endsInNumber(StringRef text) {
  size_t start = text.size();
  while (start > 0 && (isWordPart(text[start - 1]) || text[start - 1] == '.'))
    --start;
  StringRef word = text.drop_front(start).ltrim('.');
  return !word.empty() && isDigit(word.front());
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
  return is_contained(pairs, std::string{last, first});
}

} // namespace intrinsify
