#include "analysis/reach.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;

namespace intrinsify {

std::vector<uint32_t> reachedFunctions(const Program &program, uint32_t root) {
  SetVector<uint32_t, std::vector<uint32_t>> reached;
  reached.insert(root);
  for (size_t next = 0; next < reached.size(); ++next)
    for (const Step &step : program.functions[reached[next]].steps)
      if (step.kind == Step::Kind::Call)
        reached.insert(step.number);
  return reached.takeVector();
}

std::vector<uint32_t> entryPoints(const Program &program) {
  std::vector<bool> isCalled(program.functions.size());
  for (const Graph &function : program.functions)
    for (const Step &step : function.steps)
      if (step.kind == Step::Kind::Call)
        isCalled[step.number] = true;
  std::vector<uint32_t> entries;
  for (auto [index, function] : enumerate(program.functions))
    if (function.isKernel || (function.isExported && !isCalled[index]))
      entries.push_back(index);
  return entries;
}

int64_t staticSharedBytes(const Program &program, uint32_t kernel) {
  DenseSet<int64_t> counted;
  int64_t bytes = 0;
  for (uint32_t function : reachedFunctions(program, kernel))
    for (const Step &step : program.functions[function].steps)
      if (step.kind == Step::Kind::Variable &&
          program.variables[step.number].storage == Variable::Storage::Shared &&
          counted.insert(step.number).second)
        bytes += program.variables[step.number].bytes;
  return bytes;
}

} // namespace intrinsify
