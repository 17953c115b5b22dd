#pragma once

#include "extract/declarations.h"
#include "extract/locator.h"

namespace intrinsify {

/// Where CUDA source leaves out something that HIP fills in otherwise: the lanes of a vector in
/// braces, and the arguments of a library's template.
std::vector<OperandSite> readOmittedValues(const Declarations &found, const RuleSet &rules,
                                           clang::ASTContext &context, Locator &locator);

} // namespace intrinsify
