#pragma once

#include "extract/labels/intrinsic.h"
#include "rules/rules.h"

#include "clang/AST/Decl.h"
#include "llvm/ADT/SmallBitVector.h"

namespace intrinsify {

/// The body that does what a labelled function's intrinsic does.
struct Definition {
  std::string builtin; ///< That it calls, if there is one to name.
  bool isPtx = false;
  std::vector<std::string> statements;
  llvm::SmallBitVector used;      ///< By parameter.
  llvm::SmallBitVector constants; ///< The parameters that must be constant expressions.
};

/// A parameter's own name, or the one that the definition gives it.
std::string parameterName(const clang::ParmVarDecl &parameter);
/// As the user wrote it.
std::string typeName(clang::QualType type, const clang::ASTContext &context);

/// The rules for an intrinsic, best first, whether or not they accept its type.
std::vector<LabelRule> rulesFor(const IntrinsicMatch &intrinsic, const RuleSet &rules);

/// From the first rule that fits, or else from Clang's own builtin for the intrinsic.
std::optional<Definition> define(const clang::FunctionDecl &function, llvm::FunctionType *type,
                                 const IntrinsicMatch &intrinsic, llvm::ArrayRef<LabelRule> rules);

} // namespace intrinsify
