#include "checks/unsupported/hazards.h"

#include "llvm/ADT/DenseMap.h"

using namespace llvm;

namespace intrinsify {
namespace {

class BranchSearch {
public:
  explicit BranchSearch(const HazardSearch &search)
      : search_(search), kernel_(search.kernel), flow_(kernel_.flow()) {}

  /// Reports the branches that part threads, if two of the `calls` that `meet` lie in different
  /// arms.
  void run(Hazard hazard, Spread least, ArrayRef<uint32_t> calls,
           function_ref<bool(uint32_t, uint32_t)> meet) const {
    if (calls.size() < 2)
      return;
    DenseMap<uint32_t, SmallVector<uint32_t>> callsByBlock;
    for (uint32_t call : calls)
      callsByBlock[kernel_[call].block].push_back(call);
    for (uint32_t branch : flow_.order())
      if (Spread spread = search_.uniformity.ofBranch(branch);
          spread >= least && partsCalls(branch, callsByBlock, meet))
        search_.add(hazard, kernel_.block(branch).place, threadsThatDiffer(spread));
    findSequences(hazard, least, calls, meet);
  }

private:
  /// The same where one `if` follows another, and each thread takes only one of them.
  void findSequences(Hazard hazard, Spread least, ArrayRef<uint32_t> calls,
                     function_ref<bool(uint32_t, uint32_t)> meet) const {
    ThreadValues &values = search_.uniformity.values();
    auto threadsOf = [&](uint32_t call) -> const ThreadSet & {
      return values.threadsIn(kernel_[call].block);
    };
    // One call stands for all of its name that the same threads make.
    SmallVector<uint32_t> firsts;
    for (uint32_t call : calls) {
      for (uint32_t first : firsts) {
        if ((threadsOf(first) & threadsOf(call)).any() || !meet(first, call))
          continue;
        std::optional<int64_t> threads =
            closestPair(threadsOf(first), threadsOf(call), [](uint32_t, uint32_t) { return true; });
        if (threads.value_or(mostThreads) <= threadsThatDiffer(least) && threadsOf(call).any() &&
            flow_
                .reach(kernel_[first].block,
                       [&](uint32_t from, uint32_t to) { return !flow_.goesBack(from, to); })
                .contains(kernel_[call].block))
          search_.add(hazard, kernel_[call].place, threads.value_or(mostThreads));
      }
      if (threadsOf(call).any() && none_of(firsts, [&](uint32_t first) {
            return kernel_[first].name == kernel_[call].name && threadsOf(first) == threadsOf(call);
          }))
        firsts.push_back(call);
    }
  }

  bool partsCalls(uint32_t branch, const DenseMap<uint32_t, SmallVector<uint32_t>> &calls,
                  function_ref<bool(uint32_t, uint32_t)> meet) const {
    auto armFrom = [&](uint32_t start) { return flow_.armOf(branch, start); };
    ArrayRef<uint32_t> starts = kernel_.block(branch).successors;
    // Most branches, such as an early return, have only one arm that does anything.
    if (count_if(starts,
                 [&](uint32_t start) { return !isPlainPathToMeeting(start, branch, calls); }) < 2)
      return false;
    SmallVector<DenseSet<uint32_t>, 2> arms(map_range(starts, armFrom));
    for (const DenseSet<uint32_t> &arm : arms)
      for (uint32_t own : arm) {
        if (!calls.contains(own))
          continue;
        DenseSet<uint32_t> later = armFrom(own);
        for (const DenseSet<uint32_t> &otherArm : arms)
          for (uint32_t other : otherArm)
            if (!otherArm.contains(own) && calls.contains(other) && !later.contains(other) &&
                anyPair(calls.at(own), calls.at(other), meet))
              return true;
      }
    return false;
  }

  bool isPlainPathToMeeting(uint32_t block, uint32_t branch,
                            const DenseMap<uint32_t, SmallVector<uint32_t>> &calls) const {
    while (block != flow_.meetingPoint(branch)) {
      ArrayRef<uint32_t> next = kernel_.block(block).successors;
      if (calls.contains(block) || next.size() != 1 || flow_.goesBack(block, next.front()))
        return next.empty() && !calls.contains(block);
      block = next.front();
    }
    return true;
  }

  static bool anyPair(ArrayRef<uint32_t> firsts, ArrayRef<uint32_t> seconds,
                      function_ref<bool(uint32_t, uint32_t)> holds) {
    return any_of(firsts, [&](uint32_t first) {
      return any_of(seconds, [&](uint32_t second) { return holds(first, second); });
    });
  }

  const HazardSearch &search_;
  const Kernel &kernel_;
  const ControlFlow &flow_;
};

/// Calls of one warp function wait for each other if they name the same lanes.
bool haveSameLanes(uint32_t first, uint32_t second, const HazardSearch &search) {
  const Kernel &kernel = search.kernel;
  if (kernel[first].name != kernel[second].name)
    return false;
  // A group's own function names all its lanes, and PTX has the mask last.
  if (kernel[first].operands.empty() || kernel[second].operands.empty() ||
      kernel[first].name.contains("::"))
    return true;
  auto maskOf = [&](uint32_t call) {
    return kernel.plays(call, Role::TakesLaneMask) ? kernel[call].operands.front()
                                                   : kernel[call].operands.back();
  };
  const ThreadValue *left = search.uniformity.values().of(maskOf(first));
  const ThreadValue *right = search.uniformity.values().of(maskOf(second));
  if (left && right && left->constant() && right->constant())
    return uint32_t(*left->constant()) == uint32_t(*right->constant());
  return maskOf(first) == maskOf(second) &&
         search.uniformity.at(maskOf(first), kernel[first].block) != Spread::Lane;
}

} // namespace

void findMeetingsInBranches(const HazardSearch &search) {
  const Kernel &kernel = search.kernel;
  BranchSearch branches(search);
  branches.run(Hazard::BarrierInBranches, Spread::Wave,
               kernel.select([&](uint32_t step) { return kernel.plays(step, Role::BlockBarrier); }),
               [](uint32_t, uint32_t) { return true; });
  branches.run(
      Hazard::ExchangeInBranches, Spread::Lane, kernel.select([&](uint32_t step) {
        return kernel.plays(step, Role::Exchange) || kernel.plays(step, Role::WarpBarrier);
      }),
      [&](uint32_t first, uint32_t second) { return haveSameLanes(first, second, search); });
}

} // namespace intrinsify
