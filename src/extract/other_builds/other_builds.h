#pragma once

#include "extract/other_builds/variations.h"

#include "clang/Basic/FileEntry.h"
#include "clang/Basic/SourceLocation.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/Support/MemoryBuffer.h"

namespace clang {
class FunctionDecl;
class NamedDecl;
class Preprocessor;
} // namespace clang

namespace intrinsify {

/// What the unit's text holds for other `#if` configurations, with the user's files that only they
/// include. It reads that text when it is first asked, which must be after the parse.
class OtherBuilds {
public:
  OtherBuilds(clang::Preprocessor &preprocessor, const std::vector<clang::FileID> &files)
      : preprocessor_(preprocessor), files_(files) {}

  void addSkipped(clang::SourceRange range);

  Variations &variations();
  Variation of(const clang::NamedDecl &declaration);
  /// As the function's own body sees it.
  Variation ofResult(const clang::FunctionDecl &function);
  bool isInSplitStatement(clang::SourceLocation token);
  /// Whether skipped code names this, itself or through macros.
  bool uses(llvm::StringRef name);
  /// Whether a file that only skipped code includes does so.
  bool usesInSkippedFile(llvm::StringRef name);
  /// How many literals with an `f` suffix have this magnitude, in any arm.
  uint32_t countFloatLiterals(float value);

private:
  void read();
  void readSkippedFile(llvm::StringRef operand, clang::FileEntryRef includer);
  void addExpansions(llvm::StringSet<> &names) const;
  const char *placeOf(const clang::NamedDecl &declaration) const;

  clang::Preprocessor &preprocessor_;
  const std::vector<clang::FileID> &files_;
  /// For each file, from where a skipped range ends to where it begins.
  llvm::DenseMap<clang::FileID, std::map<uint32_t, uint32_t>> skipped_;

  DefinitionTable table_;
  std::optional<Variations> variations_;
  llvm::DenseMap<const clang::FileEntry *, llvm::StringRef> texts_;
  std::vector<std::unique_ptr<llvm::MemoryBuffer>> skippedFiles_;
  /// The operands of the `#include`s that are still to follow, each with its file.
  std::vector<std::pair<llvm::StringRef, clang::FileEntryRef>> pending_;
  llvm::StringSet<> usesInFiles_;
  std::optional<std::map<float, uint32_t>> floatLiterals_;
};

} // namespace intrinsify
