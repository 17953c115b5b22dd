#pragma once

#include "extract/call_reader.h"

namespace intrinsify {

/// What one device function does that depends on the target, whatever the precision.
struct FunctionIntrinsics {
  std::vector<IntrinsicCall> calls;
  /// The expanded token of each of those calls.
  std::vector<clang::SourceLocation> tokens;
  /// The names of intrinsics that call some other function here.
  std::vector<clang::SourceLocation> foreignTokens;
  std::vector<AssemblySite> assembly;
  std::vector<LibraryCall> libraryCalls;
  std::vector<HazardSite> hazards;
  std::vector<OperandSite> operands;
};

/// Reads a function's body, less the lambdas and local classes in it. It may be a template.
FunctionIntrinsics readIntrinsics(const clang::FunctionDecl &function, const RuleSet &rules,
                                  CallReader &calls, Locator &locator);

/// A use of a vendor's variable that has a name from the tables.
FunctionIntrinsics readVariable(const clang::DeclRefExpr &use, const RuleSet &rules,
                                CallReader &calls);

} // namespace intrinsify
