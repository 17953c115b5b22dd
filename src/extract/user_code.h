#pragma once

#include "clang/AST/ASTContext.h"
#include "clang/AST/ASTLambda.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/SourceManager.h"

namespace intrinsify {

inline bool isUserCode(clang::SourceLocation location, const clang::SourceManager &sources) {
  if (location.isInvalid() || sources.isLoadedSourceLocation(location))
    return false;
  location = sources.getExpansionLoc(location);
  return !sources.isLoadedSourceLocation(location) && !sources.isInSystemHeader(location);
}

inline bool isUserCode(const clang::Decl &declaration) {
  return !declaration.isFromASTFile() &&
         isUserCode(declaration.getLocation(), declaration.getASTContext().getSourceManager());
}

/// Some releases of HIP keep their intrinsics in an unnamed namespace.
inline bool isGlobal(const clang::Decl &declaration) {
  const clang::DeclContext *scope = declaration.getDeclContext()->getRedeclContext();
  const auto *space = llvm::dyn_cast<clang::NamespaceDecl>(scope);
  return space ? space->isAnonymousNamespace() && isGlobal(*space) : scope->isTranslationUnit();
}

/// The namespace around a declaration, as in `cuda::std`, less the inline ones.
inline std::string namespaceOf(const clang::Decl &declaration) {
  std::string name;
  for (const clang::DeclContext *scope = declaration.getDeclContext()->getRedeclContext();
       !scope->isTranslationUnit(); scope = scope->getParent()->getRedeclContext()) {
    const auto *space = llvm::dyn_cast<clang::NamespaceDecl>(scope);
    if (!space)
      return "";
    if (!space->isInline())
      name = name.empty() ? space->getName().str() : (space->getName() + "::" + name).str();
  }
  return name;
}

/// The function itself, unless it is a lambda's or a local class's.
inline const clang::FunctionDecl *outermost(const clang::FunctionDecl *function) {
  const auto *outer =
      llvm::dyn_cast_or_null<clang::FunctionDecl>(function->getParentFunctionOrMethod());
  return outer ? outermost(outer) : function;
}

/// What the user wrote for it: of an instantiation, the template.
inline const clang::FunctionDecl *writtenForm(const clang::FunctionDecl *function) {
  const clang::FunctionDecl *pattern = function->getTemplateInstantiationPattern();
  return pattern ? pattern : function;
}

enum class Side { Host, Device, Both };

/// Where nvcc runs a function. Clang also puts lambdas and constexpr functions on both sides.
inline Side sideOf(const clang::FunctionDecl &function) {
  auto isWritten = [](const clang::Attr *attribute) {
    return attribute && !attribute->isImplicit();
  };
  bool host = isWritten(function.getAttr<clang::CUDAHostAttr>());
  if (isWritten(function.getAttr<clang::CUDADeviceAttr>()) ||
      function.hasAttr<clang::CUDAGlobalAttr>())
    return host ? Side::Both : Side::Device;
  if (!host && clang::isLambdaCallOperator(&function))
    if (const auto *outer =
            llvm::dyn_cast_or_null<clang::FunctionDecl>(function.getParentFunctionOrMethod()))
      return sideOf(*outer);
  return Side::Host;
}

} // namespace intrinsify
