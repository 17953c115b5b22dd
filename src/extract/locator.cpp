#include "extract/locator.h"

#include "extract/user_code.h"

#include "clang/Lex/Lexer.h"
#include "llvm/Support/xxhash.h"

using namespace clang;

namespace intrinsify {

std::optional<uint32_t> Locator::indexOf(FileID file) {
  OptionalFileEntryRef entry = sources_.getFileEntryRefForID(file);
  if (!entry || !isUserCode(sources_.getLocForStartOfFile(file), sources_))
    return std::nullopt;
  if (auto known = indices_.find(&entry->getFileEntry()); known != indices_.end())
    return known->second;
  SmallString<256> path;
  if (llvm::sys::fs::real_path(entry->getName(), path))
    return std::nullopt;
  uint32_t index = files_.size();
  indices_[&entry->getFileEntry()] = index;
  texts_.push_back(sources_.getBufferData(file));
  files_.push_back({path.str().str(), llvm::xxh3_64bits(texts_.back()), index});
  return index;
}

std::optional<Span> Locator::spelled(SourceLocation location) {
  location = sources_.getSpellingLoc(location);
  if (!isUserCode(location, sources_))
    return std::nullopt;
  auto [file, offset] = sources_.getDecomposedLoc(location);
  std::optional<uint32_t> index = indexOf(file);
  if (!index)
    return std::nullopt;
  Span span = {*index, offset, offset + Lexer::MeasureTokenLength(location, sources_, language_)};
  if (text(span) != "::")
    return span;
  StringRef before = text({*index, 0, offset}).rtrim(" \t");
  size_t start = before.size();
  while (start > 0 && isAsciiIdentifierContinue(before[start - 1]))
    --start;
  if (emptyMacros_.contains(before.substr(start)))
    span.begin = start;
  return span;
}

std::optional<Span> Locator::seen(SourceLocation location) {
  return spelled(sources_.getFileLoc(location));
}

std::optional<Anchor> Locator::anchorOf(SourceLocation token) {
  return seen(token).transform(
      [&](Span place) { return Anchor{spelled(token).value_or(place), place}; });
}

std::optional<Locator::Text> Locator::textOf(SourceRange tokens) {
  SourceLocation begin = tokens.getBegin();
  SourceLocation end = tokens.getEnd();
  if (begin.isInvalid() || end.isInvalid())
    return std::nullopt;
  auto liftBegin = [&](SourceLocation &to) {
    return sources_.isAtStartOfImmediateMacroExpansion(begin, &to);
  };
  auto liftEnd = [&](SourceLocation &to) {
    int length = int(Lexer::MeasureTokenLength(sources_.getSpellingLoc(end), sources_, language_));
    return sources_.isAtEndOfImmediateMacroExpansion(end.getLocWithOffset(length), &to);
  };
  Text text;
  while (begin.isMacroID() || end.isMacroID()) {
    SourceLocation first;
    SourceLocation last;
    if (sources_.isMacroArgExpansion(begin, &first) && sources_.isMacroArgExpansion(end, &last) &&
        first == last) {
      begin = sources_.getImmediateSpellingLoc(begin);
      end = sources_.getImmediateSpellingLoc(end);
      text.isPlain = false;
    } else if (sources_.getFileID(begin) == sources_.getFileID(end)) {
      if (!liftBegin(first) || !liftEnd(last))
        break;
      begin = first;
      end = last;
      text.isMacroUse = true;
    } else if (end < begin) {
      // Of two expansions, the one that Clang made later is the inner one.
      if (!liftBegin(first))
        return std::nullopt;
      begin = first;
    } else {
      if (!liftEnd(last))
        return std::nullopt;
      end = last;
    }
  }
  std::optional<Span> first = spelled(begin);
  std::optional<Span> last = spelled(end);
  if (!first || !last || first->file != last->file || last->end < first->end)
    return std::nullopt;
  return Text{{first->file, first->begin, last->end},
              text.isMacroUse,
              text.isPlain && begin.isFileID(),
              begin};
}

SmallVector<Span, 2> Locator::trace(SourceLocation token) {
  SmallVector<Span, 2> places;
  for (;; token = sources_.getImmediateExpansionRange(token).getBegin()) {
    while (sources_.isMacroArgExpansion(token))
      token = sources_.getImmediateSpellingLoc(token);
    if (std::optional<Span> place = spelled(token))
      places.push_back(*place);
    if (token.isFileID())
      return places;
  }
}

std::optional<Span> Locator::argumentText(SourceRange argument, Span callee,
                                          SourceLocation closingParenthesis) {
  std::optional<Span> close = spelled(closingParenthesis);
  auto join = [&](std::optional<Span> first, std::optional<Span> last) -> std::optional<Span> {
    if (!first || !last || !close || first->file != callee.file || last->file != callee.file ||
        close->file != callee.file || first->begin < callee.end || first->begin > last->begin ||
        last->end > close->begin)
      return std::nullopt;
    return Span{callee.file, first->begin, last->end};
  };
  // Tokens that went through the same macros as the parenthesis are spelled side by side with it.
  auto sharesMacros = [&](SourceLocation token) {
    SourceLocation other = closingParenthesis;
    for (; token.isMacroID() && other.isMacroID(); token = sources_.getImmediateSpellingLoc(token),
                                                   other = sources_.getImmediateSpellingLoc(other))
      if (sources_.getImmediateExpansionRange(token).getBegin() !=
          sources_.getImmediateExpansionRange(other).getBegin())
        return false;
    return token.isFileID() && other.isFileID();
  };
  if (sharesMacros(argument.getBegin()) && sharesMacros(argument.getEnd()))
    return join(spelled(argument.getBegin()), spelled(argument.getEnd()));

  // Otherwise the argument uses a macro, and has text only if it is all of that macro's expansion.
  CharSourceRange range =
      Lexer::makeFileCharRange(CharSourceRange::getTokenRange(argument), sources_, language_);
  if (range.isInvalid() || closingParenthesis.isMacroID())
    return std::nullopt;
  std::optional<Span> whole = spelled(range.getBegin());
  if (whole)
    whole->end = sources_.getFileOffset(range.getEnd());
  return join(whole, whole);
}

} // namespace intrinsify
