#pragma once

#include "extract/call_reader.h"
#include "extract/float_kernels.h"
#include "extract/origin_finder.h"

namespace intrinsify {

/// The sites of one device function, in one instantiation.
struct FunctionSites {
  std::vector<Site> sites;
  /// The expanded tokens of the sites' callees and floating literals, each with its anchor's text.
  std::vector<std::pair<clang::SourceLocation, Span>> tokens;
  /// Names from the tables, and floating literals, that this instantiation uses in some other way.
  std::vector<clang::SourceLocation> foreignTokens;
  bool hasForeignNames = false;
};

/// What the reading of one function needs.
struct Readers {
  CallReader &calls;
  OriginFinder &origins;
  Locator &locator;
  OtherBuilds &otherBuilds;
  FloatKernels &floatKernels;
};

/// Reads a function's body, less the lambdas and local classes in it.
FunctionSites readFunction(const clang::FunctionDecl &function, Readers readers);

} // namespace intrinsify
