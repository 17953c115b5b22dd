#pragma once

#include "ir/graph.h"

namespace intrinsify {

/// A function with its callees in place of its calls, each with variables of its own.
struct InlinedGraph {
  Graph graph;
  std::vector<Variable> variables;
};

/// A call stays where it is recursive, or where the graph has grown beyond a million steps.
InlinedGraph inlineCalls(const Program &program, uint32_t function);

} // namespace intrinsify
