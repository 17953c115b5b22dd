#include "checks/unsupported/hazards.h"

#include <set>

using namespace llvm;

namespace intrinsify {
namespace {

using Kind = Step::Kind;
using Round = ThreadValues::Round;

class ReadSearch {
public:
  explicit ReadSearch(const HazardSearch &search)
      : search_(search), kernel_(search.kernel), flow_(kernel_.flow()),
        values_(search.uniformity.values()) {}

  /// Follows each path from a write until something holds the compiler back.
  void runFrom(uint32_t write) {
    // Unrolled code has thousands of accesses with no barrier, and the plain forms are short.
    constexpr int mostAccesses = 256;
    int accesses = 0;
    std::set<std::pair<uint32_t, Round>> seen;
    uint32_t home = kernel_[write].block;
    for (std::deque<std::tuple<uint32_t, Round, uint32_t>> pending = {{home, {}, write + 1}};
         !pending.empty(); pending.pop_front()) {
      auto [block, round, first] = pending.front();
      ArrayRef<uint32_t> steps = kernel_.stepsIn(block);
      steps = steps.drop_front(lower_bound(steps, first) - steps.begin());
      const uint32_t *end = find_if(steps, [&](uint32_t step) {
        if (kernel_[step].kind != Kind::Load ||
            !kernel_.mayAlias(kernel_[step].operands.front(), kernel_[write].operands.front()))
          return keepsOrder(step);
        // The read that is found gets a fence, which serves those after it too.
        if (reported_.contains(step))
          return true;
        if (!(kernel_[step].isVolatile && kernel_[write].isVolatile) &&
            readsOtherLane(step, round, write)) {
          search_.add(Hazard::WarpSynchronous, kernel_[step].place, lanesInWarp,
                      kernel_[step].mayWrap);
          return reported_.insert(step).second;
        }
        return ++accesses > mostAccesses;
      });
      if (end != steps.end())
        continue;
      for (uint32_t next : kernel_.block(block).successors) {
        bool goesBack = flow_.goesBack(block, next);
        // Only the first round of a loop around the write, and its second, are known.
        if ((goesBack && (round != Round() || !flow_.isIn(home, next))) ||
            skipsBarrier(block, next))
          continue;
        if (Round later = goesBack ? Round{next} : round; seen.emplace(next, later).second)
          pending.emplace_back(next, later, 0);
      }
    }
  }

private:
  bool keepsOrder(uint32_t index) const {
    const Step &step = kernel_[index];
    // What a library's class does is not known, and it may well synchronize.
    return step.kind == Kind::Call ||
           (step.kind == Kind::Library &&
            (step.isVolatile || kernel_.plays(index, Role::BlockBarrier) ||
             kernel_.plays(index, Role::WarpBarrier) || kernel_.plays(index, Role::Fence) ||
             (step.name.contains("::") && !isCoordinate(index))));
  }

  bool isCoordinate(uint32_t step) const {
    return kernel_.plays(step, Role::ThreadRank) || kernel_.plays(step, Role::Lane) ||
           kernel_.plays(step, Role::SameInBlock);
  }

  /// Whether the edge goes round a barrier that the other arm has. The program then knows when it
  /// needs none, as where a loop has no rounds.
  bool skipsBarrier(uint32_t branch, uint32_t taken) {
    auto [known, isNew] = skips_.try_emplace({branch, taken});
    if (isNew)
      known->second = flow_.armOf(branch, taken).empty() &&
                      any_of(kernel_.block(branch).successors, [&](uint32_t other) {
                        return any_of(flow_.armOf(branch, other), [&](uint32_t block) {
                          return any_of(kernel_.stepsIn(block),
                                        [&](uint32_t step) { return keepsOrder(step); });
                        });
                      });
    return known->second;
  }

  /// Whether an index is `lane ^ mask`, with a mask that is not known but that all lanes share.
  bool flipsLanes(uint32_t address, Round round) {
    uint32_t index = kernel_[address].kind == Kind::Offset ? kernel_[address].operands[1] : address;
    if (kernel_[index].kind == Kind::Operator && kernel_[index].name == "*")
      index = kernel_[index].operands.front();
    const Step &step = kernel_[index];
    return step.kind == Kind::Operator && step.name == "^" &&
           all_of(step.operands, [&](uint32_t each) { return values_.of(each, round) != nullptr; });
  }

  bool readsOtherLane(uint32_t read, Round round, uint32_t write) {
    const ThreadValue *from = values_.of(kernel_[read].operands.front(), round);
    const ThreadValue *to = values_.of(kernel_[write].operands.front(), Round());
    if (!from && to && to->spread() == Spread::Lane)
      return flipsLanes(kernel_[read].operands.front(), round);
    if (!from || !to || from->unknowns != to->unknowns)
      return false;
    const ThreadSet &readers = values_.threadsIn(kernel_[read].block, round);
    const ThreadSet &writers = values_.threadsIn(kernel_[write].block, Round());
    auto overlaps = [&](uint32_t reader, uint32_t writer) {
      return writers[writer] && (*to)[writer] < (*from)[reader] + kernel_[read].number &&
             (*from)[reader] < (*to)[writer] + kernel_[write].number;
    };
    // The first two warps show the pattern.
    for (uint32_t reader = 0; reader < std::min(values_.threads(), lanesInWave); ++reader) {
      uint32_t first = reader / lanesInWarp * lanesInWarp;
      if (readers[reader] && !overlaps(reader, reader))
        for (uint32_t writer = first; writer < std::min(values_.threads(), first + lanesInWarp);
             ++writer)
          if (overlaps(reader, writer))
            return true;
    }
    return false;
  }

  const HazardSearch &search_;
  const Kernel &kernel_;
  const ControlFlow &flow_;
  ThreadValues &values_;
  DenseSet<uint32_t> reported_;
  std::map<std::pair<uint32_t, uint32_t>, bool> skips_;
};

} // namespace

void findWarpSynchronousReads(const HazardSearch &search) {
  const Kernel &kernel = search.kernel;
  ReadSearch reads(search);
  for (uint32_t write : kernel.select([&](uint32_t step) {
         return kernel[step].kind == Kind::Store &&
                kernel.isIn(Variable::Storage::Shared, kernel[step].operands.front());
       }))
    reads.runFrom(write);
}

} // namespace intrinsify
