#pragma once

#include "extract/labels/definition.h"
#include "extract/labels/use_index.h"

namespace intrinsify {

/// The edits that turn a labelled declaration into an inline function, a template if it has
/// constant parameters, or a lambda inside another function. The error says why none are safe.
llvm::Expected<std::vector<LabelEdit>> editDeclaration(const clang::FunctionDecl &function,
                                                       const Definition &definition, Family family,
                                                       Locator &locator, UseIndex &uses);

} // namespace intrinsify
