#include "analysis/variable_flow.h"

#include "ir/integer_operators.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace intrinsify {
namespace {

using Kind = Step::Kind;

/// A place in a local variable.
struct Place {
  uint32_t variable = none;
  int64_t offset = 0;               ///< -1 unless it is a constant.
  SmallVector<uint32_t, 1> indices; ///< What it then depends on.
};

class Promoter {
public:
  Promoter(InlinedGraph &inlined, const ControlFlow &flow)
      : steps_(inlined.graph.steps), blocks_(inlined.graph.blocks), variables_(inlined.variables),
        flow_(flow) {}

  /// False if there was nothing to do.
  bool run() {
    if (!findCandidates())
      return false;
    // A load that no earlier store of its block serves must wait until all blocks are read.
    std::vector<std::pair<uint32_t, uint32_t>> waiting;
    for (uint32_t index = 0, count = steps_.size(); index < count; ++index) {
      if (!flow_.runs(steps_[index].block))
        continue;
      auto current = [&](uint32_t variable) {
        uint32_t block = steps_[index].block;
        auto [known, isNew] = lastValues_.try_emplace({variable, block}, steps_.size());
        if (isNew)
          waiting.emplace_back(add({.kind = Kind::Copy, .block = block}), variable);
        return known->second;
      };
      rewrite(index, current);
    }
    for (auto [copy, variable] : waiting) {
      uint32_t value = valueOnEntry(variable, steps_[copy].block);
      steps_[copy].operands = {value};
    }
    simplify();
    return true;
  }

private:
  uint32_t add(Step step) {
    steps_.push_back(std::move(step));
    return steps_.size() - 1;
  }

  std::optional<int64_t> constantOf(uint32_t value) const {
    const Step &step = steps_[value];
    auto number = [&](size_t index) { return steps_[step.operands[index]].number; };
    if (step.kind == Kind::Operator && step.operands.size() == 2 &&
        all_of(step.operands, [&](uint32_t each) { return steps_[each].kind == Kind::Constant; }))
      return foldOperator(step.name, number(0), number(1));
    return step.kind == Kind::Constant ? std::optional(step.number) : std::nullopt;
  }

  Place placeOf(uint32_t address) const {
    Place place;
    for (; steps_[address].kind == Kind::Offset; address = steps_[address].operands[0])
      if (std::optional<int64_t> bytes = constantOf(steps_[address].operands[1]))
        place.offset += *bytes;
      else
        place.indices.push_back(steps_[address].operands[1]);
    if (!place.indices.empty())
      place.offset = -1;
    if (const Step &root = steps_[address];
        root.kind == Kind::Variable && variables_[root.number].storage == Variable::Storage::Local)
      place.variable = root.number;
    return place;
  }

  bool findCandidates() {
    std::vector<bool> isUsed(variables_.size());
    std::vector<bool> escapes(variables_.size());
    for (const Step &step : steps_)
      for (auto [position, operand] : enumerate(step.operands)) {
        uint32_t variable =
            step.kind == Kind::Copy || !flow_.runs(step.block) ? none : placeOf(operand).variable;
        if (variable == none || (step.kind == Kind::Offset && position == 0))
          continue;
        bool isAccess = (step.kind == Kind::Load || step.kind == Kind::Store) && position == 0;
        isUsed[variable] = true;
        if (step.isFragmentElement || (!isAccess && step.kind != Kind::Library))
          escapes[variable] = true;
      }
    for (size_t variable = 0; variable < variables_.size(); ++variable)
      isCandidate_.push_back(isUsed[variable] && !escapes[variable]);
    return is_contained(isCandidate_, true);
  }

  void rewrite(uint32_t index, function_ref<uint32_t(uint32_t variable)> current) {
    Kind kind = steps_[index].kind;
    if (kind != Kind::Load && kind != Kind::Store && kind != Kind::Library)
      return;
    uint32_t block = steps_[index].block;
    for (size_t position = 0;
         position < (kind == Kind::Library ? steps_[index].operands.size() : 1); ++position) {
      Place place = placeOf(steps_[index].operands[position]);
      if (place.variable == none || !isCandidate_[place.variable])
        continue;
      bool isWhole = place.offset == 0 && steps_[index].number == variables_[place.variable].bytes;
      Step step = {.kind = Kind::Copy, .number = place.offset, .block = block};
      if (kind != Kind::Store || !isWhole)
        step.operands.push_back(current(place.variable));
      if (kind == Kind::Library) {
        // It may read the variable, and write to it.
        steps_[index].operands[position] = step.operands.front();
        define(place.variable, add({.kind = Kind::Opaque,
                                    .operands = {step.operands.front(), index},
                                    .block = block}));
        continue;
      }
      if (kind == Kind::Store)
        step.operands.push_back(steps_[index].operands[1]);
      if (!isWhole) {
        step.kind = kind == Kind::Load ? Kind::Extract : Kind::Insert;
        step.operands.append(place.indices);
      }
      partBytes_[index] = steps_[index].number;
      steps_[index] = std::move(step);
      if (kind == Kind::Store)
        define(place.variable, index);
    }
  }

  void define(uint32_t variable, uint32_t value) {
    lastValues_[{variable, steps_[value].block}] = value;
    auto [only, isFirst] = onlyValues_.try_emplace(variable, value);
    if (!isFirst || steps_[value].kind != Kind::Copy)
      only->second = none;
  }

  uint32_t valueOnEntry(uint32_t variable, uint32_t block) {
    // Most variables are set once, and then no path matters.
    if (uint32_t only = onlyValues_.lookup_or(variable, none); only != none)
      return only;
    auto valueOnExit = [&](uint32_t from) {
      auto known = lastValues_.find({variable, from});
      return known != lastValues_.end() ? known->second : valueOnEntry(variable, from);
    };
    ArrayRef<uint32_t> predecessors = flow_.predecessors(block);
    if (auto known = entryValues_.find({variable, block}); known != entryValues_.end())
      return known->second;
    if (predecessors.size() == 1) {
      uint32_t value = valueOnExit(predecessors.front());
      return entryValues_[{variable, block}] = value;
    }
    uint32_t phi = entryValues_[{variable, block}] =
        add({.kind = predecessors.empty() ? Kind::Opaque : Kind::Phi, .block = block});
    for (uint32_t from : predecessors) {
      uint32_t value = valueOnExit(from);
      steps_[phi].operands.push_back(value);
    }
    return phi;
  }

  uint32_t resolved(uint32_t value) {
    uint32_t source = value;
    while (steps_[source].kind == Kind::Copy)
      source = steps_[source].operands.front();
    while (value != source)
      value = std::exchange(steps_[value].operands.front(), source);
    return source;
  }

  /// The one value that a step must have, or `none`.
  uint32_t equivalentOf(uint32_t index) {
    const Step &step = steps_[index];
    if (step.kind == Kind::Phi) {
      auto others = make_filter_range(step.operands, [&](uint32_t each) { return each != index; });
      return !others.empty() && all_equal(others) ? *others.begin() : none;
    }
    if (step.kind != Kind::Extract || step.number < 0)
      return none;
    int64_t bytes = partBytes_[index];
    constexpr int farthest = 64;
    uint32_t whole = step.operands.front();
    for (int skipped = 0;
         skipped < farthest && steps_[whole].kind == Kind::Insert && steps_[whole].number >= 0;
         ++skipped) {
      const Step &write = steps_[whole];
      if (write.number == step.number && partBytes_[whole] == bytes)
        return write.operands[1];
      if (write.number < step.number + bytes && step.number < write.number + partBytes_[whole])
        break;
      whole = steps_[index].operands.front() = resolved(write.operands.front());
    }
    return none;
  }

  /// Copies of each other, as in `int x = x` in a loop, hold no value at all.
  void breakCycles() {
    std::vector<uint32_t> seenFrom(steps_.size(), none);
    for (uint32_t start = 0; start < steps_.size(); ++start) {
      uint32_t value = start;
      for (; steps_[value].kind == Kind::Copy && seenFrom[value] == none;
           value = steps_[value].operands.front())
        seenFrom[value] = start;
      if (steps_[value].kind == Kind::Copy && seenFrom[value] == start)
        steps_[value] = {.block = steps_[value].block};
    }
  }

  void simplify() {
    breakCycles();
    for (bool changed = true; std::exchange(changed, false);)
      for (uint32_t index = steps_.size(); index-- > 0;) {
        for (uint32_t &operand : steps_[index].operands)
          operand = resolved(operand);
        if (uint32_t same = equivalentOf(index); same != none && resolved(same) != index) {
          steps_[index] = {.kind = Kind::Copy, .operands = {same}, .block = steps_[index].block};
          changed = true;
        }
      }
    for (Block &block : blocks_)
      if (block.condition != none)
        block.condition = resolved(block.condition);
  }

  std::vector<Step> &steps_;
  std::vector<Block> &blocks_;
  ArrayRef<Variable> variables_;
  const ControlFlow &flow_;
  std::vector<bool> isCandidate_;
  DenseMap<uint32_t, int64_t> partBytes_;
  DenseMap<uint32_t, uint32_t> onlyValues_;
  /// By variable and block.
  DenseMap<std::pair<uint32_t, uint32_t>, uint32_t> lastValues_;
  DenseMap<std::pair<uint32_t, uint32_t>, uint32_t> entryValues_;
};

} // namespace

void promoteVariables(InlinedGraph &inlined, const ControlFlow &flow) {
  // A round frees the variables whose addresses only the last round's variables held.
  constexpr int mostRounds = 4;
  for (int round = 0; round < mostRounds && Promoter(inlined, flow).run(); ++round) {
  }
}

} // namespace intrinsify
