#include "lower/asm_editor.h"

#include "support/raw_tokens.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace intrinsify {
namespace {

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

/// The text around the operands: from the keyword to the first, and so on to the last parenthesis.
/// Empty if the statement is not all there, or holds a directive.
std::vector<Span> textAroundOperands(StringRef text, Span keyword) {
  std::vector<Span> around = {keyword};
  unsigned depth = 0;
  bool hasOperands = false;
  bool startsLine = false;
  bool isClosed = false;
  forEachToken(text, keyword.end, [&](const RawToken &token) {
    // A token may begin with an escaped line end.
    StringRef spelling = token.text.ltrim("\\\r\n");
    auto end = uint32_t(token.offset + token.text.size());
    if ((spelling == "#" && startsLine) || (spelling == ";" && depth < 2))
      return false;
    startsLine = token.kind == RawToken::Kind::LineEnd;
    hasOperands |= depth == 1 && (spelling == ":" || spelling == "::");
    if (spelling == "(" && ++depth == 2 && hasOperands)
      around.back().end = end - 1;
    if (spelling != ")" || depth == 0)
      return true;
    isClosed = --depth == 0;
    if (isClosed)
      around.back().end = end - 1;
    else if (depth == 1 && hasOperands)
      around.push_back({keyword.file, end, end});
    return !isClosed;
  });
  return isClosed ? around : std::vector<Span>();
}

} // namespace

std::vector<Edit> replaceAsm(StringRef text, Span keyword, size_t operands, StringRef callee) {
  std::vector<Span> around = textAroundOperands(text, keyword);
  if (around.size() != operands + 1)
    return {};

  std::vector<Edit> edits;
  for (auto [index, span] : enumerate(around)) {
    std::string breaks = lineBreaksOf(text.slice(span.begin, span.end));
    std::string replacement = index == 0          ? callee.str() + "(" + breaks
                              : index == operands ? breaks
                                                  : "," + (breaks.empty() ? " " : breaks);
    if (replacement != text.slice(span.begin, span.end))
      edits.push_back(Edit::replace(span, replacement));
  }
  return edits;
}

} // namespace intrinsify
