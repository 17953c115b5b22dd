#pragma once

#include "rules/signature.h"

namespace intrinsify::generate {

inline constexpr llvm::StringLiteral generatedNotice =
    "// Generated from rules/ by the build. Do not edit.\n"
    "// clang-format off\n";

/// A function to be written out. Its parameters get reserved names, which no user macro may have.
struct Function {
  std::string result;
  std::string name;
  std::vector<Parameter> parameters;

  Function(const Rule &rule, llvm::StringRef name)
      : result(rule.result), name(name), parameters(rule.parameters) {}

  /// `float name(float __x)`
  std::string head() const;
  /// `callee(__x)`
  std::string call(llvm::StringRef callee) const;
};

inline auto libraryRules(const RuleSet &set) {
  return llvm::make_filter_range(set.rules(), [](const Rule &rule) { return !rule.isIntrinsic(); });
}

/// The body of a helper.
std::string statementFor(const Rule &rule, const Lowering &lowering);

/// The rules that share an unsuffixed name.
struct OverloadSet {
  std::string name;
  std::vector<const Rule *> rules;
  /// The rule that has the name itself; the double one, where two have.
  const Rule *widest = nullptr;
};

std::vector<OverloadSet> overloadSets(const RuleSet &set);

using tables::mapIdentifiers;

/// The traits that `promotingTemplate` needs.
std::string promotionTraits(llvm::StringRef namespaceName);

/// A template that takes any mix of numbers where `function` takes doubles, and converts them.
struct PromotingTemplate {
  std::string declaration;
  std::string body;
};
std::optional<PromotingTemplate> promotingTemplate(Function function, llvm::StringRef specifiers,
                                                   llvm::StringRef traitsNamespace,
                                                   llvm::StringRef callee);

} // namespace intrinsify::generate
