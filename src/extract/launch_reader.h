#pragma once

#include "extract/program_reader.h"

namespace intrinsify {

/// The launches of the program's kernels that the user's code makes.
std::vector<Launch> readLaunches(clang::ASTContext &context, const ProgramIndex &index,
                                 const RuleSet &rules, Locator &locator);

} // namespace intrinsify
