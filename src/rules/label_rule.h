#pragma once

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace intrinsify {

/// How to write an LLVM intrinsic that has no builtin of its own in Clang's tables.
struct LabelRule {
  enum class Kind : uint8_t {
    Builtin,    ///< `text` names builtins, of which the one with the same types is meant.
    Expression, ///< `text` is the result.
    Statements, ///< `text` is a body, with a statement on each line.
    Ptx,        ///< `text` is one instruction.
    Keep        ///< `text` says why no definition would do.
  };
  Kind kind = Kind::Builtin;
  std::string name; ///< With its alternations.
  std::string type; ///< As LLVM prints it. May have alternations too, or be empty.
  std::string text;
  std::map<std::string, std::string, std::less<>> bindings;

  /// The rule with its variables replaced, if it is for an intrinsic of this name.
  std::optional<LabelRule> resolve(llvm::StringRef intrinsic) const;
  /// Of a resolved rule: whether it is for a function of this type.
  bool accepts(llvm::StringRef functionType) const;
  /// Of a resolved `Builtin` rule.
  std::vector<std::string> builtins() const;
};

/// What follows an `@` in a rule's text.
struct LabelReference {
  enum class Kind : uint8_t { Operands, ResultType, ResultRegisters, Bits };
  enum class View : uint8_t { Declared, Signed, Unsigned, Words };
  Kind kind = Kind::Operands;
  View view = View::Declared;
  unsigned first = 0;
  std::optional<unsigned> last; ///< None for all the rest.
};

/// Replaces each reference in `text` with what `spell` makes of it.
llvm::Expected<std::string>
expandReferences(llvm::StringRef text,
                 llvm::function_ref<std::string(const LabelReference &)> spell);

} // namespace intrinsify
