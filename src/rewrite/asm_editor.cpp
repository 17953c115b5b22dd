#include "rewrite/asm_editor.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace intrinsify {
namespace {

/// The length of the comment, literal, word or character that `text` begins with.
size_t tokenLength(StringRef text) {
  if (text.starts_with("/*"))
    return std::min(text.find("*/", 2), text.size() - 2) + 2;
  if (text.starts_with("R\"")) {
    std::string end = (")" + text.slice(2, text.find('(')) + "\"").str();
    return std::min(text.find(end), text.size()) + end.size();
  }
  if (text.starts_with("//") || text[0] == '"' || text[0] == '\'') {
    char last = text[0] == '/' ? '\n' : text[0];
    size_t length = 1;
    while (length < text.size() && text[length] != last)
      length += text.substr(length).starts_with("\\\r\n") ? 3 : text[length] == '\\' ? 2 : 1;
    return length + (last != '\n');
  }
  // A number may have digit separators.
  bool isNumber = isDigit(text[0]);
  return std::max<size_t>(1, text.take_while([&](char each) {
                                   return isAlnum(each) || each == '_' ||
                                          (isNumber && each == '\'');
                                 })
                                 .size());
}

/// The line ends of `text`, with their backslashes, and the indentation after the last.
std::string lineBreaksOf(StringRef text) {
  std::string breaks;
  for (size_t end = text.find('\n'); end != StringRef::npos; end = text.find('\n')) {
    StringRef line = text.take_front(end);
    bool hasReturn = line.consume_back("\r");
    breaks += (Twine(line.ends_with("\\") ? " \\" : "") + (hasReturn ? "\r\n" : "\n")).str();
    text = text.drop_front(end + 1);
    if (!text.contains('\n'))
      breaks += text.take_while(isSpace);
  }
  return breaks;
}

} // namespace

std::vector<Edit> replaceAsm(StringRef text, Span keyword, size_t operands, StringRef callee) {
  // The text around the operands: from the keyword to the first, and so on to the last parenthesis.
  std::vector<Span> around = {keyword};
  unsigned depth = 0;
  unsigned colons = 0;
  bool startsLine = false;
  for (size_t at = keyword.end; at < text.size(); at += tokenLength(text.substr(at))) {
    char token = text[at];
    if ((token == '#' && startsLine) || (token == ';' && depth < 2))
      return {};
    if (!isSpace(token))
      startsLine = false;
    else if (token == '\n')
      startsLine = !text.take_front(at).rtrim('\r').ends_with("\\");
    colons += token == ':' && depth == 1;
    depth += token == '(';
    if (token == '(' && depth == 2 && colons > 0)
      around.back().end = at;
    if (token != ')' || depth == 0)
      continue;
    --depth;
    if (depth == 0) {
      around.back().end = at;
      break;
    }
    if (depth == 1 && colons > 0)
      around.push_back({keyword.file, uint32_t(at + 1), uint32_t(at + 1)});
  }
  if (depth != 0 || around.size() != operands + 1 || around.front().end == keyword.end)
    return {};

  std::vector<Edit> edits;
  for (auto [index, span] : enumerate(around)) {
    std::string breaks = lineBreaksOf(text.slice(span.begin, span.end));
    std::string replacement = index == 0          ? callee.str() + "(" + breaks
                              : index == operands ? breaks
                                                  : "," + (breaks.empty() ? " " : breaks);
    if (replacement != text.slice(span.begin, span.end))
      edits.push_back({span, replacement});
  }
  return edits;
}

} // namespace intrinsify
