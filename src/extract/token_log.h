#pragma once

#include "rules/rules.h"

#include "clang/Basic/SourceLocation.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringSet.h"

namespace clang {
class IdentifierInfo;
class Preprocessor;
} // namespace clang

namespace intrinsify {

class OtherBuilds;

/// What only the preprocessor sees. The AST has no trace of skipped bodies or of dropped code.
struct TokenLog {
  /// Each time that a name from the tables, spelled in the user's code, reached the parser.
  std::vector<clang::SourceLocation> names;
  /// The same for floating literals, other than those that only this unit can hold, and only once.
  std::vector<clang::SourceLocation> literals;
  /// The spellings of the tokens that a macro of the user's also turns into a string or pastes,
  /// and whether it pastes them.
  llvm::DenseMap<clang::SourceLocation, bool> quotedTokens;
  /// Where the user wrote `__device__` or `__global__` on a declaration.
  std::vector<clang::SourceLocation> deviceMarks;
  /// Names from the tables that the user defines as macros.
  llvm::StringSet<> macros;
  /// The user's macros that expand to nothing.
  llvm::StringSet<> emptyMacros;
  /// The bodies that skipped `#if` regions give to macros, with no spaces.
  llvm::StringMap<std::vector<std::string>> skippedMacros;

  /// The identifiers that skipped `#if` regions use, and each region's first call of a table name.
  llvm::StringSet<> skippedNames;
  std::vector<clang::SourceLocation> skippedCandidates;
  /// Those identifiers, less the templates that are plainly given float or double.
  llvm::StringSet<> skippedOpenNames;
  /// What those regions define, and how that differs from this build.
  std::shared_ptr<OtherBuilds> otherBuilds;
  /// Where the user's code ends a macro's definition.
  llvm::StringMap<std::vector<clang::SourceLocation>> undefinitions;

  /// Every identifier of the user's code that reached the parser.
  std::vector<std::pair<const clang::IdentifierInfo *, clang::SourceLocation>> identifiers;

  struct Include {
    clang::SourceLocation name;
    uint32_t length;
    std::string header;
    bool isReplaced;
  };
  /// Of the headers that the support library can replace.
  std::vector<Include> vendorIncludes;

  struct Renamed {
    clang::SourceLocation place;
    std::string name;
    std::string value; ///< Of a macro that is defined.
  };
  /// Where the user's code has a macro or a type that some target knows by another name.
  std::vector<Renamed> renamed;

  std::vector<clang::FileID> files;
  std::vector<std::pair<clang::SourceLocation, std::string>> missingHeaders;

  void watch(clang::Preprocessor &preprocessor, const RuleSet &rules, bool skipMissingHeaders);
};

} // namespace intrinsify
