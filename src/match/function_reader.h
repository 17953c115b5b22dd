#pragma once

#include "match/call_reader.h"
#include "match/origin_finder.h"

namespace intrinsify {

/// The sites of one device function, in one instantiation.
struct FunctionSites {
  std::vector<Site> sites;
  /// For each site, the expanded name tokens of its calls.
  std::vector<std::vector<clang::SourceLocation>> names;
  /// Name tokens that this instantiation resolves to something other than the library's function.
  std::vector<clang::SourceLocation> foreignNames;
  std::vector<GapSite> gaps;
};

/// Reads a function's body, less the lambdas and local classes in it.
FunctionSites readFunction(const clang::FunctionDecl &function, CallReader &calls,
                           OriginFinder &origins, Locator &locator);

} // namespace intrinsify
