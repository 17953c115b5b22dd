#pragma once

#include "extract/error_index.h"
#include "extract/locator.h"
#include "extract/token_log.h"

namespace intrinsify {

/// The uses of the vendors' functions, classes and enumerators that a `rename` row names. It goes
/// by tokens, since a host statement may be missing from the AST.
std::vector<NameSite> readRenamedNames(const TokenLog &tokens, const RuleSet &rules,
                                       clang::ASTContext &context, Locator &locator);

/// A type that HIP source uses and does not have, because hipify left or chose its name.
std::optional<Message> findConvertedType(const TokenLog &tokens, const RuleSet &rules,
                                         llvm::ArrayRef<ParseError> errors, Locator &locator);

} // namespace intrinsify
