#include "analysis/kernel.h"

#include "analysis/variable_flow.h"

using namespace llvm;

namespace intrinsify {

using Kind = Step::Kind;

Kernel::Kernel(const Program &program, uint32_t function, const RuleSet &rules)
    : inlined_(inlineCalls(program, function)), flow_(inlined_.graph.blocks, inlined_.graph.exit),
      stepsByBlock_(blockCount()) {
  StringMap<Roles> rolesByName;
  for (Step &step : inlined_.graph.steps) {
    auto [entry, isNew] = rolesByName.try_emplace(step.kind == Kind::Library ? step.name : "");
    for (size_t role = 0; isNew && role < entry->second.size(); ++role)
      entry->second[role] = rules.plays(entry->first(), Role(role));
    roles_.push_back(entry->second);
    if (plays(roles_.size() - 1, Role::Identity) && step.operands.size() == 1)
      step.kind = Kind::Copy;
  }
  promoteVariables(inlined_, flow_);
  roles_.resize(size());
  for (auto [index, step] : enumerate(inlined_.graph.steps))
    if (step.kind != Kind::Copy && flow_.runs(step.block))
      stepsByBlock_[step.block].push_back(index);
}

std::vector<uint32_t> Kernel::select(function_ref<bool(uint32_t)> predicate) const {
  std::vector<uint32_t> selected;
  for (uint32_t block : flow_.order())
    copy_if(stepsByBlock_[block], std::back_inserter(selected), predicate);
  return selected;
}

bool Kernel::writes(uint32_t step) const {
  return !(*this)[step].operands.empty() && ((*this)[step].kind == Kind::Store ||
                                             plays(step, Role::Atomic) || plays(step, Role::Write));
}

uint32_t Kernel::baseOf(uint32_t address) const {
  // A pointer that moves in a loop has its first value first.
  constexpr int farthest = 256;
  for (int hops = 0; hops < farthest; ++hops) {
    const Step &step = (*this)[address];
    bool wraps = step.kind == Kind::Opaque && step.operands.size() == 1;
    if (!wraps && !is_contained({Kind::Offset, Kind::Phi, Kind::Copy}, step.kind))
      break;
    address = step.operands.front();
  }
  return address;
}

bool Kernel::mayAlias(uint32_t leftAddress, uint32_t rightAddress) const {
  auto same = [&](this auto &again, uint32_t first, uint32_t second, int depth) -> bool {
    const Step &left = (*this)[baseOf(first)];
    const Step &right = (*this)[baseOf(second)];
    if (&left == &right || left.kind != right.kind || left.number != right.number)
      return &left == &right;
    // A pointer that is read twice from one place is the same.
    if (left.kind == Kind::Load || left.kind == Kind::Extract)
      return depth > 0 && again(left.operands.front(), right.operands.front(), depth - 1);
    return left.kind == Kind::Variable || left.kind == Kind::Parameter;
  };
  return same(leftAddress, rightAddress, 4);
}

bool Kernel::isIn(Variable::Storage storage, uint32_t address) const {
  const Step &base = (*this)[baseOf(address)];
  return base.kind == Kind::Variable && inlined_.variables[base.number].storage == storage;
}

} // namespace intrinsify
