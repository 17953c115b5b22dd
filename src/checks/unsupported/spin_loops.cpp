#include "checks/unsupported/hazards.h"

#include <set>

using namespace llvm;

namespace intrinsify {
namespace {

using Kind = Step::Kind;

class LoopSearch {
public:
  LoopSearch(const HazardSearch &search, uint32_t loop, ArrayRef<uint32_t> writes)
      : search_(search), kernel_(search.kernel), flow_(kernel_.flow()),
        values_(search.uniformity.values()), loop_(loop), writes_(writes),
        blocks_(flow_.reach(loop, [&](uint32_t, uint32_t to) { return flow_.isIn(to, loop); })) {}

  void run() {
    if (any_of(blocks_, [&](uint32_t block) { return hasBarrier(block); }))
      return;
    auto has = [&](auto predicate) {
      return any_of(blocks_,
                    [&](uint32_t block) { return any_of(kernel_.stepsIn(block), predicate); });
    };
    isIdle_ = !has([&](uint32_t step) { return kernel_.writes(step); });
    readsAnew_ = isIdle_ && has([&](uint32_t step) { return kernel_.plays(step, Role::Fence); });
    std::map<uint32_t, uint32_t> exitsByPoll;
    for (uint32_t block : blocks_) {
      if (!isExit(block))
        continue;
      std::set<uint32_t> polls = pollsBehind(kernel_.block(block).condition);
      // The loop ends by itself.
      if (polls.empty() && runsEveryRound(block) && !mayStay(kernel_.block(block).condition, true))
        return;
      for (uint32_t poll : polls)
        if (uint32_t &exit = exitsByPoll.try_emplace(poll, block).first->second;
            flow_.rank(block) < flow_.rank(exit))
          exit = block;
    }
    for (auto [poll, exit] : exitsByPoll)
      if (std::optional<int64_t> threads = threadsInDeadlock(poll))
        search_.add(Hazard::SpinLoop, kernel_.block(exit).place, *threads);
  }

private:
  bool hasBarrier(uint32_t block, uint32_t before = none) const {
    return any_of(kernel_.stepsIn(block), [&](uint32_t step) {
      return step < before && kernel_.plays(step, Role::BlockBarrier);
    });
  }

  /// A trap is no way out.
  bool isExit(uint32_t block) const {
    return kernel_.block(block).condition != none &&
           any_of(kernel_.block(block).successors, [&](uint32_t next) {
             return !blocks_.contains(next) && flow_.meetingPoint(next) != none;
           });
  }

  bool runsEveryRound(uint32_t block) const {
    return all_of(flow_.predecessors(loop_), [&](uint32_t from) {
      return !blocks_.contains(from) || flow_.commonDominator(from, block) == block;
    });
  }

  /// Whether a value can be the same in round after round. What a plain load gives counts as such
  /// only with `trustsLoads`, since a retry reads anew what it will compare.
  bool mayStay(uint32_t value, bool trustsLoads) {
    const Step &step = kernel_[value];
    if (!blocks_.contains(step.block))
      return true;
    auto [known, isNew] = stays_.try_emplace({value, trustsLoads}, false);
    if (!isNew)
      return known->second;
    auto stays = [&](uint32_t operand) { return mayStay(operand, trustsLoads); };
    if (step.kind == Kind::Phi)
      return known->second = flow_.loopOf(step.block) == step.block
                                 ? mayBe(value, value) || isReset(step)
                                 : any_of(step.operands, stays);
    bool changes = isPoll(value) || kernel_.plays(value, Role::Atomic) || step.kind == Kind::Call ||
                   (step.kind == Kind::Load && !trustsLoads);
    return known->second = !changes && all_of(step.operands, stays);
  }

  /// Whether each round hands a constant on to `phi`.
  bool isReset(const Step &phi) const {
    return all_of(zip(flow_.predecessors(phi.block), phi.operands), [&](auto edge) {
      auto [from, operand] = edge;
      return !flow_.goesBack(from, phi.block) || kernel_[operand].kind == Kind::Constant;
    });
  }

  /// Whether the loop may hand `source` on to `phi`.
  bool mayBe(uint32_t phi, uint32_t source) const {
    DenseSet<uint32_t> seen;
    for (SmallVector<uint32_t, 2> pending = kernel_[phi].operands; !pending.empty();) {
      uint32_t value = pending.pop_back_val();
      if (value == source)
        return true;
      if (kernel_[value].kind == Kind::Phi && blocks_.contains(kernel_[value].block) &&
          seen.insert(value).second)
        pending.append(kernel_[value].operands);
    }
    return false;
  }

  bool isZero(uint32_t value) const {
    return kernel_[value].kind == Kind::Constant && kernel_[value].number == 0;
  }

  /// Whether it only looks at memory that others may change.
  bool isPoll(uint32_t index) const {
    const Step &step = kernel_[index];
    if (step.operands.empty() || !kernel_.plays(index, Role::Atomic) || step.operands.size() == 1)
      return !step.operands.empty() &&
             (kernel_.plays(index, Role::Poll) ||
              (step.kind == Kind::Load && (step.isVolatile || readsAnew_)));
    if (kernel_.plays(index, Role::CompareAndSwap)) {
      const ThreadValue *expected = values_.of(step.operands[1]);
      const ThreadValue *desired = values_.of(step.operands.back());
      return expected && desired && expected->constant() &&
             expected->constant() == desired->constant();
    }
    return !kernel_.plays(index, Role::Swap) && isZero(step.operands[1]);
  }

  /// Whether its next attempt goes by what this one found.
  bool learns(uint32_t attempt) const {
    uint32_t expected = kernel_[attempt].operands[1];
    return kernel_[expected].kind == Kind::Phi && mayBe(expected, attempt);
  }

  /// Whether it succeeds only while some bits are clear, whatever it has read.
  bool expectsClearBits(uint32_t attempt) const {
    const Step &expected = kernel_[kernel_[attempt].operands[1]];
    const ThreadValue *mask = expected.kind == Kind::Operator && expected.name == "&"
                                  ? values_.of(expected.operands.back())
                                  : nullptr;
    return kernel_.plays(attempt, Role::CompareAndSwap) && mask && mask->constant();
  }

  /// Whether the lanes meet after `release` in each round, which keeps it inside the loop.
  bool isPinned(uint32_t release) const {
    auto isInRound = [&](uint32_t from, uint32_t to) {
      return blocks_.contains(to) && !flow_.goesBack(from, to);
    };
    return blocks_.contains(kernel_[release].block) &&
           any_of(flow_.reach(kernel_[release].block, isInRound), [&](uint32_t block) {
             return runsEveryRound(block) && any_of(kernel_.stepsIn(block), [&](uint32_t step) {
                      return kernel_.plays(step, Role::WarpBarrier) ||
                             kernel_.plays(step, Role::Exchange);
                    });
           });
  }

  /// Whether it makes the same attempt until that succeeds.
  bool takesLock(uint32_t index) {
    const Step &step = kernel_[index];
    bool repeats = kernel_.plays(index, Role::CompareAndSwap) || kernel_.plays(index, Role::Swap) ||
                   kernel_.plays(index, Role::Lock);
    return repeats && kernel_.plays(index, Role::Atomic) && !isPoll(index) &&
           !step.operands.empty() &&
           (step.operands.size() == 1
                ? !kernel_.plays(index, Role::CompareAndSwap)
                : (mayStay(step.operands[1], false) && !learns(index)) || expectsClearBits(index));
  }

  /// The polls and locks of one place that decide a condition, through its operands or through
  /// branches.
  std::set<uint32_t> pollsBehind(uint32_t condition) {
    std::set<uint32_t> polls;
    DenseSet<uint32_t> seen;
    for (SmallVector<uint32_t> pending = {condition}; !pending.empty();) {
      uint32_t value = pending.pop_back_val();
      const Step &step = kernel_[value];
      if (!blocks_.contains(step.block) || !seen.insert(value).second)
        continue;
      if ((isPoll(value) || takesLock(value)) && mayStay(step.operands.front(), true))
        polls.insert(value);
      pending.append(step.operands);
      auto isInside = [&](uint32_t from) { return blocks_.contains(from); };
      if (step.kind == Kind::Phi && count_if(flow_.predecessors(step.block), isInside) > 1)
        for (uint32_t from : flow_.predecessors(step.block))
          for (; blocks_.contains(from); from = flow_.dominator(from)) {
            if (uint32_t choice = kernel_.block(from).condition; choice != none && !isExit(from))
              pending.push_back(choice);
            if (from == flow_.dominator(step.block) || from == loop_)
              break;
          }
    }
    return polls;
  }

  std::optional<int64_t> threadsInDeadlock(uint32_t poll) {
    uint32_t address = kernel_[poll].operands.front();
    if (kernel_.isIn(Variable::Storage::Local, address))
      return std::nullopt;
    SmallVector<uint32_t> releases;
    copy_if(writes_, std::back_inserter(releases), [&](uint32_t write) {
      return write != poll && !isPoll(write) &&
             kernel_.mayAlias(address, kernel_[write].operands.front());
    });
    // The write is out of sight, and may well be the neighbouring warp's.
    if (releases.empty() && (isIdle_ || takesLock(poll)) &&
        (!search_.isWhole || kernel_.isIn(Variable::Storage::Shared, address)))
      return lanesInWave;
    auto isInside = [&](uint32_t write) { return blocks_.contains(kernel_[write].block); };
    // The compiler moves the release of a lock out of its loop, so that one is no help.
    if (takesLock(poll)) {
      if (any_of(releases, [&](uint32_t write) { return isPinned(write); }))
        return std::nullopt;
      if (std::optional<int64_t> threads =
              releases.empty() ? std::nullopt : closestUsers(poll, poll))
        return threads;
    } else if (any_of(releases, isInside)) {
      return std::nullopt;
    }

    std::optional<int64_t> fewest;
    for (uint32_t write : releases) {
      Spread spread = isInside(write) ? Spread::Block : spreadThatHoldsBack(write);
      if (std::optional<int64_t> threads =
              spread < Spread::Warp ? std::nullopt : closestUsers(poll, write))
        fewest =
            std::min(fewest.value_or(mostThreads), std::max(*threads, threadsThatDiffer(spread)));
    }
    return fewest;
  }

  /// The smallest group in which one thread may poll what another accesses.
  std::optional<int64_t> closestUsers(uint32_t poll, uint32_t access) {
    uint32_t address = kernel_[access].operands.front();
    const ThreadValue *polled = values_.of(kernel_[poll].operands.front());
    const ThreadValue *accessed = values_.of(address);
    bool isComparable = polled && accessed && polled->unknowns == accessed->unknowns;
    // A block that waits for its neighbour's flag has one of its own.
    if (!isComparable && accessed && accessed->spread() == Spread::Block &&
        !kernel_.isIn(Variable::Storage::Shared, address))
      return std::nullopt;
    return closestPair(values_.threadsIn(kernel_[poll].block),
                       values_.threadsIn(kernel_[access].block), [&](uint32_t one, uint32_t other) {
                         return !isComparable || (*polled)[one] == (*accessed)[other];
                       });
  }

  /// How the threads differ that would make the write while others are still in the loop.
  Spread spreadThatHoldsBack(uint32_t write) const {
    uint32_t block = kernel_[write].block;
    auto leadsTo = [&](uint32_t start, uint32_t goal, bool passesBarriers) {
      return flow_
          .reach(start,
                 [&](uint32_t from, uint32_t to) {
                   return passesBarriers ? !flow_.goesBack(from, to) : !hasBarrier(from);
                 })
          .contains(goal);
    };
    uint32_t fork = flow_.commonDominator(loop_, block);
    if (leadsTo(block, loop_, true))
      return Spread::Block;
    if (!leadsTo(loop_, block, false) || hasBarrier(block, write))
      return leadsTo(loop_, block, true) ? Spread::Block : search_.uniformity.ofBranch(fork);
    // After the loop. Those who skip it wait for it too.
    Spread spread = search_.uniformity.ofLoop(loop_);
    for (uint32_t above = loop_; above != fork;) {
      above = flow_.dominator(above);
      spread = std::max(spread, search_.uniformity.ofBranch(above));
    }
    return spread;
  }

  const HazardSearch &search_;
  const Kernel &kernel_;
  const ControlFlow &flow_;
  ThreadValues &values_;
  uint32_t loop_;
  ArrayRef<uint32_t> writes_;
  DenseSet<uint32_t> blocks_;
  bool isIdle_ = false;
  bool readsAnew_ = false; ///< A fence makes the plain loads of an idle loop into polls.
  std::map<std::pair<uint32_t, bool>, bool> stays_;
};

} // namespace

void findSpinLoops(const HazardSearch &search) {
  const Kernel &kernel = search.kernel;
  std::set<uint32_t> loops;
  for (uint32_t poll : kernel.select([&](uint32_t step) {
         return (kernel[step].kind == Kind::Load && kernel[step].isVolatile) ||
                kernel.plays(step, Role::Poll) || kernel.plays(step, Role::Atomic) ||
                kernel.plays(step, Role::Fence);
       }))
    for (uint32_t loop = kernel.flow().loopOf(kernel[poll].block); loop != none;
         loop = kernel.flow().outerLoop(loop))
      loops.insert(loop);
  std::vector<uint32_t> writes = kernel.select([&](uint32_t step) { return kernel.writes(step); });
  for (uint32_t loop : loops)
    LoopSearch(search, loop, writes).run();
}

} // namespace intrinsify
