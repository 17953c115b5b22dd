#pragma once

#include "extract/other_builds/definitions.h"

#include "llvm/ADT/DenseMap.h"

#include <functional>

namespace intrinsify {

/// How another build's definition of a name differs from this one's.
struct Variation {
  enum Kind : uint8_t {
    None,
    Precision, ///< Only in having double for float, or the reverse.
    Other,
    Open ///< This build has a default, which another may replace with anything.
  };
  Kind kind = None;
  llvm::StringRef name; ///< Whose definitions differ.

  bool isDoubt() const { return kind > Precision; }
  Variation &operator|=(const Variation &other) {
    return *this = other.kind > kind ? other : *this;
  }
};

/// Compares the definitions in skipped arms with those that are taken.
class Variations {
public:
  Variations(const DefinitionTable &table, std::function<bool(llvm::StringRef)> isLibraryMacro)
      : table_(table), isLibraryMacro_(std::move(isLibraryMacro)) {}

  /// Of a macro, a type or a constant, with all that it is defined by.
  Variation ofName(llvm::StringRef name);
  /// Of a macro's own text.
  Variation ofMacro(llvm::StringRef name) { return rivalriesOf(name).ofMacro; }
  /// Of the type of the variable or the function whose name stands at `place`.
  Variation ofDeclaration(llvm::StringRef name, const char *place);
  /// Of the result, for the body of the function whose name stands at `place`.
  Variation ofResult(const char *place);
  /// Whether another build may give device code a function or a macro of this name.
  bool isDefinedOnlyElsewhere(llvm::StringRef name) { return rivalriesOf(name).isOnlyElsewhere; }
  /// Whether the name stands for a value in every build, and not for a type.
  bool isNumber(llvm::StringRef name) const;

private:
  struct Rivalries {
    Variation ofMacro;
    Variation ofMeaning; ///< As a macro, a type or a constant.
    llvm::DenseMap<uint32_t, Variation> byScope;
    llvm::DenseMap<const char *, uint32_t> scopeAt;
    bool isOnlyElsewhere = false;
  };

  llvm::ArrayRef<Definition> definitionsOf(llvm::StringRef name) const;
  bool isRival(const Definition &definition) const;
  const Rivalries &rivalriesOf(llvm::StringRef name);
  void addRival(const Definition &rival, llvm::ArrayRef<const Definition *> taken, uint32_t scope,
                Rivalries &result);
  Variation::Kind compare(const Definition &left, const Definition &right);
  Variation ofWords(llvm::ArrayRef<llvm::StringRef> words);
  bool isDecoration(llvm::StringRef word);
  Words essenceOf(llvm::ArrayRef<llvm::StringRef> words);
  std::string shapeOf(llvm::StringRef word);

  const DefinitionTable &table_;
  std::function<bool(llvm::StringRef)> isLibraryMacro_;
  llvm::StringMap<Rivalries> rivalries_;
  llvm::StringMap<Variation> names_;
  llvm::StringMap<bool> decorations_;
  llvm::StringMap<std::string> shapes_;
};

} // namespace intrinsify
