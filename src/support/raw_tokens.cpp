#include "support/raw_tokens.h"

#include "clang/Lex/Lexer.h"

using namespace clang;

namespace intrinsify {

void forEachToken(StringRef text, uint32_t offset,
                  llvm::function_ref<bool(const RawToken &)> visit) {
  static const LangOptions language = [] {
    LangOptions options;
    options.LineComment = options.CPlusPlus = options.CPlusPlus11 = options.CPlusPlus14 = true;
    options.RawStringLiterals = true;
    return options;
  }();
  Lexer lexer({}, language, text.begin(), text.begin() + offset, text.end());
  for (Token token;;) {
    // Only in a directive does the lexer give line ends, and each one ends that mode.
    lexer.setParsingPreprocessorDirective(true);
    lexer.SetCommentRetentionState(true);
    lexer.LexFromRawLexer(token);
    if (token.getLength() == 0)
      return;
    uint32_t end = lexer.getCurrentBufferOffset();
    uint32_t begin = end - token.getLength();
    if (!visit({token.is(tok::eod)       ? RawToken::Kind::LineEnd
                : token.is(tok::comment) ? RawToken::Kind::Comment
                                         : RawToken::Kind::Code,
                text.slice(begin, end), begin}))
      return;
  }
}

} // namespace intrinsify
