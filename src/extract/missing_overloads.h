#pragma once

#include "extract/declarations.h"
#include "extract/locator.h"
#include "extract/token_log.h"

namespace intrinsify {

/// The calls of `min` and `max` that need one of the overloads which only CUDA has.
std::vector<OperandSite> readMissingOverloads(const Declarations &found, const TokenLog &tokens,
                                              const RuleSet &rules,
                                              const clang::ASTContext &context, Locator &locator);

/// The uses of a field whose type depends on the release of the target's headers.
std::vector<OperandSite> readVendorFields(const Declarations &found, const RuleSet &rules,
                                          Locator &locator);

} // namespace intrinsify
