#include "analysis/inlining.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace intrinsify {
namespace {

constexpr size_t mostSteps = 1'000'000;

class Inliner {
public:
  explicit Inliner(const Program &program) : program_(program) {}

  InlinedGraph run(uint32_t function) {
    result_.graph.exit = expand(function, nullptr).exit;
    return std::move(result_);
  }

private:
  struct Expansion {
    uint32_t entry;
    uint32_t exit;
    uint32_t result; ///< A variable.
  };

  uint32_t addBlock() {
    result_.graph.blocks.emplace_back();
    return result_.graph.blocks.size() - 1;
  }

  uint32_t add(Step step, uint32_t block) {
    step.block = block;
    result_.graph.steps.push_back(std::move(step));
    return result_.graph.steps.size() - 1;
  }

  /// A local belongs to the call of its function that is under way.
  uint32_t variableFor(uint32_t variable) {
    const Variable &original = program_.variables[variable];
    uint32_t call = original.storage == Variable::Storage::Local && original.function != none
                        ? activeCalls_.lookup(original.function)
                        : 0;
    auto [entry, isNew] = variables_.try_emplace({variable, call}, result_.variables.size());
    if (isNew)
      result_.variables.push_back(original);
    return entry->second;
  }

  Expansion expand(uint32_t function, const Step *call) {
    const Graph &source = program_.functions[function];
    activeCalls_[function] = ++calls_;
    // A call splits its block, so each has a first and a last part.
    std::vector<uint32_t> firsts(source.blocks.size());
    std::ranges::generate(firsts, [&] { return addBlock(); });
    std::vector<uint32_t> lasts = firsts;
    std::vector<uint32_t> values;
    for (Step step : source.steps) {
      for (uint32_t &operand : step.operands)
        operand = values[operand];
      uint32_t &block = lasts[step.block];
      if (step.kind == Step::Kind::Variable)
        step.number = variableFor(step.number);
      if (step.kind == Step::Kind::Parameter && call && size_t(step.number) < call->operands.size())
        values.push_back(call->operands[step.number]);
      else if (step.kind == Step::Kind::Call && !activeCalls_.contains(step.number) &&
               result_.graph.steps.size() < mostSteps)
        values.push_back(expandCall(step, block));
      else
        values.push_back(add(std::move(step), block));
    }
    for (auto [block, last] : zip(source.blocks, lasts)) {
      Block &copy = result_.graph.blocks[last] = block;
      for (uint32_t &next : copy.successors)
        next = firsts[next];
      if (copy.condition != none)
        copy.condition = values[copy.condition];
    }
    uint32_t result = source.result == none ? none : variableFor(source.result);
    activeCalls_.erase(function);
    return {firsts.front(), lasts[source.exit], result};
  }

  /// Moves `block` on to where the call returns.
  uint32_t expandCall(const Step &call, uint32_t &block) {
    auto [entry, exit, result] = expand(call.number, &call);
    result_.graph.blocks[std::exchange(block, exit)].successors = {entry};
    if (result == none)
      return add({}, block);
    return add({Step::Kind::Load,
                {add({Step::Kind::Variable, {}, result}, block)},
                result_.variables[result].bytes},
               block);
  }

  const Program &program_;
  DenseMap<uint32_t, uint32_t> activeCalls_; ///< By function.
  uint32_t calls_ = 0;
  DenseMap<std::pair<uint32_t, uint32_t>, uint32_t> variables_;
  InlinedGraph result_;
};

} // namespace

InlinedGraph inlineCalls(const Program &program, uint32_t function) {
  return Inliner(program).run(function);
}

} // namespace intrinsify
