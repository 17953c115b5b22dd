#pragma once

#include "extract/locator.h"
#include "rules/rules.h"

#include "clang/AST/Decl.h"

namespace intrinsify {

/// Numbers the functions and variables of one program, as its readers meet them.
class ProgramIndex {
public:
  ProgramIndex(llvm::ArrayRef<const clang::FunctionDecl *> functions, Program &program);

  /// `none` unless the program has a graph for it.
  uint32_t functionOf(const clang::FunctionDecl *function) const;
  uint32_t variableOf(const clang::VarDecl &variable);
  /// The variable that holds `this`, in a member function or in a lambda inside one.
  uint32_t thisOf(const clang::FunctionDecl &function);
  uint32_t addTemporary(const clang::FunctionDecl &function, int64_t bytes);

private:
  Program &program_;
  llvm::DenseMap<const clang::Decl *, uint32_t> functions_;
  llvm::DenseMap<const clang::Decl *, uint32_t> variables_;
};

/// A reference counts as a pointer. 0 where the size is not known.
int64_t bytesOf(clang::QualType type, const clang::ASTContext &context);

/// `functions` are those on the device that parsed, with no template among them.
Program readProgram(llvm::ArrayRef<const clang::FunctionDecl *> functions,
                    clang::ASTContext &context, const RuleSet &rules, Locator &locator);

} // namespace intrinsify
