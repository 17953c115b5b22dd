#include "checks/unsupported/check.h"

#include "analysis/reach.h"
#include "checks/divergent-intrinsic/check.h"
#include "checks/unsupported/hazards.h"

using namespace llvm;

namespace intrinsify {
namespace {

/// The shapes of a kernel's launches. Where one is not known, typical ones stand for it.
std::set<BlockShape> shapesOf(const Kernel &kernel, uint32_t function, ArrayRef<Launch> launches) {
  std::set<BlockShape> shapes;
  bool hasUnknown = false;
  for (const Launch &launch : launches) {
    if (launch.isRequest || launch.kernel != function)
      continue;
    hasUnknown |= !launch.shape;
    if (launch.shape)
      shapes.insert(*launch.shape);
  }
  auto uses = [&](Role role) {
    return !kernel.select([&](uint32_t step) { return kernel.plays(step, role); }).empty();
  };
  if (!hasUnknown && !shapes.empty())
    return shapes;
  if (uses(Role::ThreadZ))
    shapes.insert({lanesInWarp, 4, 4});
  else if (uses(Role::ThreadY))
    shapes.insert({lanesInWarp, 16});
  else
    shapes.insert({{lanesInWave}, {mostThreads}});
  return shapes;
}

/// By function, whether it has a step at which threads deal with each other. Most kernels reach
/// none, and need no analysis.
std::vector<bool> findCooperating(const Program &program, const RuleSet &rules) {
  StringMap<bool> byName;
  auto cooperates = [&](const Step &step) {
    if (step.kind == Step::Kind::Variable)
      return program.variables[step.number].storage == Variable::Storage::Shared;
    if (step.kind != Step::Kind::Library)
      return step.isVolatile || step.isFragmentElement;
    auto [known, isNew] = byName.try_emplace(step.name);
    if (isNew)
      known->second = any_of(ArrayRef{Role::Poll, Role::Atomic, Role::Fence, Role::BlockBarrier,
                                      Role::WarpBarrier, Role::Exchange, Role::FragmentFill},
                             [&](Role role) { return rules.plays(step.name, role); });
    return known->second;
  };
  return {std::from_range, map_range(program.functions, [&](const Graph &function) {
            return any_of(function.steps, cooperates);
          })};
}

std::vector<KernelHazard> findKernelHazards(const Unit &unit, uint32_t function,
                                            const RuleSet &rules) {
  Kernel kernel(unit.program, function, rules);
  std::vector<KernelHazard> found;
  for (BlockShape shape : shapesOf(kernel, function, unit.program.launches)) {
    Uniformity uniformity(kernel, shape);
    HazardSearch search = {kernel, uniformity, found, unit.program.functions[function].isKernel};
    findSpinLoops(search);
    // HIP source was written for waves.
    if (unit.dialect == Dialect::Hip)
      continue;
    findMeetingsInBranches(search);
    findWarpSynchronousReads(search);
    findFragmentFlows(search);
  }
  return found;
}

} // namespace

void reportUnsupported(StringRef what, StringRef reason, const Anchor &anchor, const Policy &policy,
                       Draft &draft) {
  if (draft.reports(Check::Unsupported, anchor, policy))
    draft.addFinding(Check::Unsupported, anchor,
                     std::format("{} cannot be carried to {}: {}", what,
                                 familyName(policy.target.family), reason));
}

const Difference *remediableDifference(StringRef name, StringRef firstType, const Anchor &anchor,
                                       const Policy &policy, Draft &draft) {
  // A class's name also stands for the conversions to it, and here only those are meant.
  const Difference *difference = policy.rules->findDifference(name, [&](const Difference &each) {
    return each.affects(policy.target.family, firstType) &&
           each.remedy != Difference::Remedy::Rename;
  });
  if (!difference || !difference->holdsOn(policy.target))
    return nullptr;
  if (difference->remedy != Difference::Remedy::None)
    return difference;
  reportUnsupported(quoted(name), difference->reason, anchor, policy, draft);
  return nullptr;
}

void reportHazards(const ConfiguredUnit &configured, Draft &draft) {
  const auto &[unit, policy] = configured;
  auto report = [&](Hazard hazard, int64_t size, const Anchor &anchor, bool mayWrap = false) {
    const Difference *difference = policy->rules->findDifference(hazard, size, policy->target);
    if (!difference)
      return;
    const std::string &what = difference->names.front();
    if (!mayWrap || difference->remedy != Difference::Remedy::WrapOperand)
      return reportUnsupported(what, difference->reason, anchor, *policy, draft);
    if (!mendsDivergence(anchor, *policy, draft))
      return;
    Edit edit = Edit::wrap(anchor.span, "(" + difference->replacement + "(), ", ")");
    StringRef unfixed = whyNot(draft.make(edit, {difference->header}));
    reportDivergence({what, difference->reason, anchor, {edit}, unfixed}, *policy, draft);
  };
  // The whole kernel shows again some of what one expression does.
  std::set<std::tuple<Hazard, uint32_t, uint32_t>> reported;
  auto lineOf = [&](Hazard hazard, Span place) {
    return std::tuple(hazard, place.file, draft.sources.position(place.file, place.begin).line);
  };
  for (const auto &[hazard, anchor] : unit.hazards) {
    report(hazard, 0, anchor);
    reported.insert(lineOf(hazard, anchor.seen));
  }
  if (configured.family() == Family::Nvptx)
    return;
  const Program &program = unit.program;
  for (const Launch &launch : program.launches)
    if (launch.sharedBytes)
      report(Hazard::SharedMemorySize,
             *launch.sharedBytes +
                 (launch.kernel == none ? 0 : staticSharedBytes(program, launch.kernel)),
             {launch.place, launch.place});
  std::vector<bool> cooperates = findCooperating(program, *policy->rules);
  std::vector<uint32_t> entries = entryPoints(program);
  erase_if(entries, [&](uint32_t entry) {
    return none_of(reachedFunctions(program, entry),
                   [&](uint32_t each) { return cooperates[each]; });
  });
  for (uint32_t entry : entries)
    for (auto [hazard, place, threads, mayWrap] : findKernelHazards(unit, entry, *policy->rules)) {
      // With wider waves, two warps keep step as the lanes of one do.
      bool keepStep = unit.configuration.widensWaves && threads == lanesInWave;
      if (!reported.contains(lineOf(hazard, place)))
        report(hazard, keepStep ? lanesInWarp : threads, {place, place}, mayWrap);
    }
}

} // namespace intrinsify
