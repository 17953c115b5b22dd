#pragma once

#include "rules/rules.h"
#include "support/arms.h"

namespace intrinsify {

/// Whether a row renames a macro that describes nvcc or its flags.
inline bool renamesCompilersMacro(const Difference &renaming) { return renaming.header == "arch"; }

/// Where some text that was not parsed stands.
enum class Place : uint8_t { HostFunction, MaybeHost, Device };

/// Tells from its words whether text that was not parsed can stay as it is on a target.
class CulpritFinder {
public:
  CulpritFinder(const RuleSet &rules, const Target &target, Dialect dialect)
      : rules_(rules), target_(target), dialect_(dialect) {}

  /// The names from the tables that the user gives to something else.
  llvm::StringSet<> userNames;
  /// The texts of the user's files, which show what types a call may have.
  std::vector<llvm::StringRef> texts;

  /// Calls `visit` for each token that cannot stay, and `visitOther` for each other use of a name.
  void search(llvm::ArrayRef<TokenLine> lines, Place place,
              llvm::function_ref<void(const RawToken &, const std::string &what)> visit,
              llvm::function_ref<void(const RawToken &)> visitOther);

private:
  enum class Kind : uint8_t { Harmless, Type, Variable, DeviceFunction, SharedFunction };
  Kind kindOf(llvm::StringRef name);
  Kind classify(llvm::StringRef name) const;
  bool mayHaveType(llvm::StringRef type) const;
  /// Whether code needs edits where it converts this type, which has its name or a shorter one.
  bool hasOtherOperators(llvm::StringRef name) const;

  const RuleSet &rules_;
  const Target &target_;
  Dialect dialect_;
  llvm::StringMap<Kind> kinds_;
};

/// The operand of an `#include`, with its quotes or brackets. Empty for any other line.
std::string includedBy(const TokenLine &line);

} // namespace intrinsify
