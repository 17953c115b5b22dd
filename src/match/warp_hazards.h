#pragma once

#include "clang/AST/DeclTemplate.h"

namespace intrinsify {

/// Code that rests on how NVIDIA lays out or schedules warps. The tables list it by `name`.
struct Hazard {
  llvm::StringRef name;
  clang::SourceLocation place;
};

std::vector<Hazard> findWarpHazards(const clang::FunctionDecl &function);

/// Null unless `type` is a `wmma::fragment`, or points to one.
const clang::ClassTemplateSpecializationDecl *asFragment(clang::QualType type);

} // namespace intrinsify
