#include "checks/unsupported/hazards.h"

using namespace llvm;

namespace intrinsify {

using Kind = Step::Kind;

void findFragmentFlows(const HazardSearch &search) {
  const Kernel &kernel = search.kernel;
  Uniformity &uniformity = search.uniformity;
  for (uint32_t fill :
       kernel.select([&](uint32_t step) { return kernel.plays(step, Role::FragmentFill); }))
    if (!kernel[fill].operands.empty() &&
        uniformity.at(kernel[fill].operands.back(), kernel[fill].block) == Spread::Lane)
      search.add(Hazard::FragmentPosition, kernel[fill].place);
  if (kernel.select([&](uint32_t step) { return kernel[step].isFragmentElement; }).empty())
    return;
  auto spansWarp = [&](uint32_t step) {
    const ThreadValue *distance =
        kernel.plays(step, Role::Butterfly) && kernel[step].operands.size() > 2
            ? uniformity.values().of(kernel[step].operands[2], ThreadValues::Round())
            : nullptr;
    return kernel.plays(step, Role::SameInWarp) ||
           (distance && distance->constant() == lanesInWarp / 2);
  };
  auto splitsWarp = [&](uint32_t block) {
    const ThreadSet &inside = uniformity.values().threadsIn(block);
    ThreadSet outside = uniformity.values().threadsIn(0) & ~inside;
    return closestPair(inside, outside, [](uint32_t, uint32_t) { return true; }) == lanesInWarp;
  };
  // A reduction over the whole warp, which has a step of 16 lanes, takes in every element.
  std::vector<bool> isPartial(kernel.size());
  std::vector<bool> isWhole(kernel.size());
  std::vector<uint32_t> steps = kernel.select([](uint32_t) { return true; });
  for (bool changed = true; std::exchange(changed, false);)
    for (uint32_t index : steps) {
      const Step &step = kernel[index];
      auto anyOperand = [&](const std::vector<bool> &facts) {
        return any_of(step.operands, [&](uint32_t each) { return facts[each]; });
      };
      bool partial = step.kind == Kind::Load ? step.isFragmentElement : anyOperand(isPartial);
      bool whole = partial && (spansWarp(index) || anyOperand(isWhole));
      changed |= partial != isPartial[index] || whole != isWhole[index];
      isPartial[index] = partial;
      isWhole[index] = whole;
    }

  for (uint32_t index : steps) {
    const Step &step = kernel[index];
    if (!kernel.writes(index) || step.operands.size() < 2)
      continue;
    uint32_t address = step.operands[0];
    uint32_t value = step.operands[1];
    bool leaves = isPartial[value] && !isWhole[value] &&
                  !kernel.isIn(Variable::Storage::Local, address) &&
                  (step.kind == Kind::Store || uniformity.at(address, step.block) == Spread::Lane);
    if (step.isFragmentElement
            ? uniformity.at(value, step.block) == Spread::Lane || splitsWarp(step.block)
            : leaves)
      search.add(Hazard::FragmentPosition, step.place);
  }
}

} // namespace intrinsify
