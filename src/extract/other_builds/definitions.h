#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"

#include <map>
#include <vector>

// What a text defines in all of its `#if` arms. Clang parses only those that are taken, so this
// goes by the tokens alone.
namespace intrinsify {

using Words = std::vector<llvm::StringRef>;

bool isIdentifier(llvm::StringRef word);
/// Whether it is a keyword or an attribute that has no bearing on what a value is.
bool isSpecifier(llvm::StringRef word);
/// The index after the bracket that closes the one at `open`.
size_t afterGroup(llvm::ArrayRef<llvm::StringRef> words, size_t open);

struct Definition {
  enum class Kind : uint8_t { Macro, Type, Variable, Function };
  Kind kind = Kind::Variable;
  llvm::StringRef name; ///< Points into the text.
  /// Of a macro, its body. Of a function, its result and its parameters' types.
  Words type;
  Words value; ///< A constant's initializer, or a macro's parameter list.
  uint32_t scope = 0;
  bool isSkipped = false;
  bool isDefault = false; ///< A macro under an `#ifndef` of its own name, which `-D` overrides.
  /// A type under a conditional that is no include guard, and holds no code to use it.
  bool isConditional = false;
};

/// A namespace, a class or a block.
struct Scope {
  uint32_t parent = 0;
  /// The scope whose names it shares. A namespace's are its parent's, and a function that opens in
  /// several arms has one body.
  uint32_t sharesWith = 0;
  bool isTaken = false; ///< This build has it too.
  llvm::StringRef space;
  bool isEnumeration = false;
  Words head; ///< Of a class, what the declarators after its body go with.
};

struct DefinitionTable {
  /// A function's body has its result under this name.
  static constexpr llvm::StringLiteral result = "return";

  llvm::StringMap<std::vector<Definition>> byName;
  std::vector<Scope> scopes = {{.isTaken = true}};
  std::map<std::pair<uint32_t, std::string>, uint32_t> classes;
  /// The body of each function, by its name in the text.
  std::map<const char *, uint32_t> bodies;
  /// From the end to the start of each statement that the arms inside it spell differently.
  std::map<const char *, const char *> splitStatements;
  /// The identifiers that skipped arms use.
  llvm::StringSet<> skippedUses;
  /// The namespaces that they bring into view.
  llvm::StringSet<> skippedSpaces;

  uint32_t ownerOf(uint32_t scope) const {
    while (scopes[scope].sharesWith != scope)
      scope = scopes[scope].sharesWith;
    return scope;
  }
};

/// Adds what `text` defines. `include` gets the operand of each `#include` that is skipped or
/// computed. A zero must follow the text.
void readDefinitions(llvm::StringRef text, llvm::function_ref<bool(uint32_t offset)> isSkipped,
                     llvm::function_ref<void(llvm::StringRef operand)> include,
                     DefinitionTable &table);

} // namespace intrinsify
