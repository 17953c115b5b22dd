#pragma once

#include "extract/program_reader.h"

#include "clang/AST/Expr.h"

namespace intrinsify {

/// How the roles name what a call of a vendor's function reaches.
std::string libraryName(const clang::CallExpr &call);

Graph readGraph(const clang::FunctionDecl &function, ProgramIndex &index, const RuleSet &rules,
                Locator &locator);

} // namespace intrinsify
