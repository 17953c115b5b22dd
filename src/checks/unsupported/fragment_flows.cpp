#include "checks/unsupported/hazards.h"

using namespace llvm;

namespace intrinsify {

using Kind = Step::Kind;

void findFragmentFlows(const HazardSearch &search) {
  const Kernel &kernel = search.kernel;
  Uniformity &uniformity = search.uniformity;
  if (kernel
          .select([&](uint32_t step) {
            return kernel[step].isFragmentElement || kernel.plays(step, Role::FragmentFill);
          })
          .empty())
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
  // What the analysis cannot follow may differ by lane too, but that is no cause to refuse.
  std::vector<bool> followsThread(kernel.size());
  std::vector<uint32_t> steps = kernel.select([](uint32_t) { return true; });
  for (bool changed = true; std::exchange(changed, false);)
    for (uint32_t index : steps) {
      const Step &step = kernel[index];
      auto anyOperand = [&](const std::vector<bool> &facts) {
        return any_of(step.operands, [&](uint32_t each) { return facts[each]; });
      };
      bool partial = step.kind == Kind::Load ? step.isFragmentElement : anyOperand(isPartial);
      bool whole = partial && (spansWarp(index) || anyOperand(isWhole));
      bool follows = any_of(ArrayRef{Role::ThreadX, Role::ThreadY, Role::ThreadRank, Role::Lane},
                            [&](Role role) { return kernel.plays(index, role); }) ||
                     (!step.isFragmentElement && anyOperand(followsThread));
      changed |=
          partial != isPartial[index] || whole != isWhole[index] || follows != followsThread[index];
      followsThread[index] = follows;
      isPartial[index] = partial;
      isWhole[index] = whole;
    }

  for (uint32_t index : steps) {
    const Step &step = kernel[index];
    auto differs = [&](uint32_t value) {
      return followsThread[value] && uniformity.at(value, step.block) == Spread::Lane;
    };
    if (kernel.plays(index, Role::FragmentFill) && !step.operands.empty() &&
        differs(step.operands.back()))
      search.add(Hazard::FragmentPosition, step.place);
    if (!kernel.writes(index) || step.operands.size() < 2)
      continue;
    uint32_t address = step.operands[0];
    uint32_t value = step.operands[1];
    bool leaves = isPartial[value] && !isWhole[value] &&
                  !kernel.isIn(Variable::Storage::Local, address) &&
                  (step.kind == Kind::Store || uniformity.at(address, step.block) == Spread::Lane);
    if (step.isFragmentElement ? differs(value) || splitsWarp(step.block) : leaves)
      search.add(Hazard::FragmentPosition, step.place);
  }
}

} // namespace intrinsify
