#pragma once

#include "ir/unit.h"

#include "clang/Basic/LangOptions.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringSet.h"

namespace intrinsify {

/// Turns Clang's locations into spans, and keeps the unit's list of files.
class Locator {
public:
  Locator(const clang::SourceManager &sources, const clang::LangOptions &language,
          const llvm::StringSet<> &emptyMacros, std::vector<UnitFile> &files)
      : sources_(sources), language_(language), emptyMacros_(emptyMacros), files_(files) {}

  /// The index of a file of the user's. None for the libraries' and for text with no file.
  std::optional<uint32_t> indexOf(clang::FileID file);

  /// Where the token at `location` is spelled. A `::` takes in an empty macro before it, which may
  /// be a namespace in another pass.
  std::optional<Span> spelled(clang::SourceLocation location);
  /// Where the user sees it: at the use of the macro whose body holds it.
  std::optional<Span> seen(clang::SourceLocation location);

  /// Both of those, for a token that is reported but not edited.
  std::optional<Anchor> anchorOf(clang::SourceLocation token);

  struct Text {
    Span span;
    bool isMacroUse = false;     ///< It is all one use of a macro.
    bool isPlain = true;         ///< It is in no macro's body or argument.
    clang::SourceLocation start; ///< Of its first token, in the expansion that holds the text.
  };
  /// The outermost text that expands to exactly these tokens, if the user wrote any.
  std::optional<Text> textOf(clang::SourceRange tokens);
  /// Where the token is spelled, and where each macro that brought it there is named.
  llvm::SmallVector<Span, 2> trace(clang::SourceLocation token);

  /// The text of an argument, if it stands whole between `callee` and `closingParenthesis`.
  std::optional<Span> argumentText(clang::SourceRange argument, Span callee,
                                   clang::SourceLocation closingParenthesis);

  llvm::StringRef text(Span span) const { return texts_[span.file].slice(span.begin, span.end); }

private:
  const clang::SourceManager &sources_;
  const clang::LangOptions &language_;
  const llvm::StringSet<> &emptyMacros_;
  std::vector<UnitFile> &files_;
  std::vector<llvm::StringRef> texts_;
  llvm::DenseMap<const clang::FileEntry *, uint32_t> indices_;
};

} // namespace intrinsify
