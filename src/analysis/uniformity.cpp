#include "analysis/uniformity.h"

using namespace llvm;

namespace intrinsify {

using Kind = Step::Kind;

Uniformity::Uniformity(const Kernel &kernel, BlockShape shape)
    : kernel_(kernel), coarse_(kernel.size()), values_(kernel, shape, coarse_) {
  // `threadIdx.x / 32` is the same in a warp, but to see such things takes knowing what a block
  // shares.
  solve(/*usesValues=*/false);
  copy(steps_, coarse_.begin());
  solve(/*usesValues=*/true);
}

void Uniformity::solve(bool usesValues) {
  const ControlFlow &flow = kernel_.flow();
  steps_.assign(kernel_.size(), Spread::Block);
  joins_.assign(kernel_.blockCount(), Spread::Block);
  loops_ = joins_;
  std::vector<Spread> branches = joins_;
  for (bool changed = true; std::exchange(changed, false);) {
    auto raise = [&](Spread &spread, Spread to) {
      bool rises = to > spread;
      spread = std::max(spread, to);
      changed |= rises;
      return rises;
    };
    for (uint32_t block : flow.order()) {
      for (uint32_t step : kernel_.stepsIn(block))
        if (steps_[step] != Spread::Lane)
          raise(steps_[step], transfer(step, usesValues));
      if (!raise(branches[block], ofBranch(block)))
        continue;
      for (uint32_t join : flow.joinsOf(block))
        raise(joins_[join], branches[block]);
      uint32_t meeting = flow.meetingPoint(block);
      for (uint32_t loop = flow.loopOf(block);
           loop != none && meeting != none && !flow.isIn(meeting, loop);
           loop = flow.outerLoop(loop))
        raise(loops_[loop], branches[block]);
    }
  }
}

Spread Uniformity::at(uint32_t value, uint32_t block) const {
  const ControlFlow &flow = kernel_.flow();
  Spread spread = steps_[value];
  if (kernel_[value].kind != Kind::Constant)
    for (uint32_t loop = flow.loopOf(kernel_[value].block); loop != none && !flow.isIn(block, loop);
         loop = flow.outerLoop(loop))
      spread = std::max(spread, loops_[loop]);
  return spread;
}

Spread Uniformity::ofBranch(uint32_t block) const {
  uint32_t condition = kernel_.block(block).condition;
  return condition == none ? Spread::Block : at(condition, block);
}

Spread Uniformity::transfer(uint32_t index, bool usesValues) {
  const Step &step = kernel_[index];
  Spread spread = step.kind == Kind::Phi ? joins_[step.block] : Spread::Block;
  for (uint32_t operand : step.operands)
    spread = std::max(spread, at(operand, step.block));
  // Which lane holds an element is not the kernel's to know, so it counts as no difference.
  if (step.kind == Kind::Load && step.isFragmentElement)
    return Spread::Warp;
  if (step.kind == Kind::Call ||
      (step.kind == Kind::Load && kernel_.isIn(Variable::Storage::Local, step.operands.front())))
    return Spread::Lane;
  if (step.kind == Kind::Library)
    spread = ofLibrary(index, spread);
  // A sum or a product of values that differ differs too.
  bool mayEvenOut = step.kind == Kind::Library ||
                    (step.kind == Kind::Operator && step.name != "+" && step.name != "*");
  const ThreadValue *value =
      usesValues && mayEvenOut && spread != Spread::Block ? values_.of(index) : nullptr;
  return value ? std::min(spread, value->spread()) : spread;
}

Spread Uniformity::ofLibrary(uint32_t index, Spread ofOperands) const {
  const Step &step = kernel_[index];
  auto playsAny = [&](ArrayRef<Role> roles) {
    return any_of(roles, [&](Role role) { return kernel_.plays(index, role); });
  };
  if (playsAny({Role::SameInBlock, Role::BlockSizeX, Role::BlockSizeY, Role::BlockSizeZ}))
    return Spread::Block;
  if (kernel_.plays(index, Role::SameInWarp))
    return Spread::Warp;
  if (kernel_.plays(index, Role::Broadcast) && step.operands.size() > 2) {
    const Step &width = kernel_[step.operands.back()];
    if (step.operands.size() == 3 || (width.kind == Kind::Constant && width.number == lanesInWarp))
      return std::min(ofOperands, std::max(Spread::Warp, at(step.operands[2], step.block)));
  }
  return step.operands.empty() || playsAny({Role::Atomic, Role::ThreadRank, Role::Lane})
             ? Spread::Lane
             : ofOperands;
}

} // namespace intrinsify
