#pragma once

#include "extract/locator.h"
#include "extract/token_log.h"
#include "extract/unit_reader.h"

#include "clang/AST/Decl.h"

namespace intrinsify {

/// The `llvm.…` label that is written on this very declaration, or empty.
llvm::StringRef llvmLabelOf(const clang::FunctionDecl &function);

/// What the rest of the parse knows.
struct LabelContext {
  const RuleSet &rules;
  const TokenLog &tokens;
  llvm::ArrayRef<const clang::FunctionDecl *> deviceFunctions;
  llvm::ArrayRef<ParseError> errors;
  Locator &locator;
};

/// Checks each declaration against LLVM's intrinsic table, and works out its definition.
std::vector<LabelledFunction> readLabels(llvm::ArrayRef<const clang::FunctionDecl *> functions,
                                         const LabelContext &context);

} // namespace intrinsify
