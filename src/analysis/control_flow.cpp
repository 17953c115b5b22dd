#include "analysis/control_flow.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"

#include <map>

using namespace llvm;

namespace intrinsify {
namespace {

using Edges = ArrayRef<SmallVector<uint32_t, 2>>;

std::vector<uint32_t> reversePostOrder(Edges edges, uint32_t start) {
  std::vector<uint32_t> order;
  std::vector<bool> isSeen(edges.size());
  isSeen[start] = true;
  for (std::vector<std::pair<uint32_t, size_t>> path = {{start, 0}}; !path.empty();) {
    auto &[block, taken] = path.back();
    if (taken == edges[block].size()) {
      order.push_back(block);
      path.pop_back();
      // Going to the last successor first puts the body of a loop before what follows it.
    } else if (uint32_t next = edges[block][edges[block].size() - ++taken]; !isSeen[next]) {
      isSeen[next] = true;
      path.emplace_back(next, 0);
    }
  }
  std::ranges::reverse(order);
  return order;
}

std::vector<uint32_t> ranksIn(ArrayRef<uint32_t> order, size_t count) {
  std::vector<uint32_t> ranks(count, none);
  for (auto [rank, block] : enumerate(order))
    ranks[block] = rank;
  return ranks;
}

uint32_t commonAncestor(uint32_t left, uint32_t right, ArrayRef<uint32_t> parents,
                        ArrayRef<uint32_t> ranks) {
  while (left != right)
    if (ranks[left] > ranks[right])
      left = parents[left];
    else
      right = parents[right];
  return left;
}

/// Refines a guess until it holds, which in this order takes few rounds.
std::vector<uint32_t> dominatorsOf(ArrayRef<uint32_t> order, Edges incoming) {
  std::vector<uint32_t> ranks = ranksIn(order, incoming.size());
  std::vector<uint32_t> parents(incoming.size(), none);
  parents[order.front()] = order.front();
  for (bool changed = true; std::exchange(changed, false);)
    for (uint32_t block : order.drop_front()) {
      uint32_t parent = none;
      for (uint32_t from : incoming[block])
        if (parents[from] != none)
          parent = parent == none ? from : commonAncestor(parent, from, parents, ranks);
      changed |= std::exchange(parents[block], parent) != parent;
    }
  return parents;
}

} // namespace

ControlFlow::ControlFlow(ArrayRef<Block> blocks, uint32_t exit) : predecessors_(blocks.size()) {
  append_range(successors_, map_range(blocks, std::mem_fn(&Block::successors)));
  order_ = reversePostOrder(successors_, 0);
  ranks_ = ranksIn(order_, blocks.size());
  for (uint32_t block : order_)
    for (uint32_t next : successors_[block])
      predecessors_[next].push_back(block);
  dominators_ = dominatorsOf(order_, predecessors_);
  postDominators_ = dominatorsOf(reversePostOrder(predecessors_, exit), successors_);
  findLoops();
}

uint32_t ControlFlow::commonDominator(uint32_t left, uint32_t right) const {
  return commonAncestor(left, right, dominators_, ranks_);
}

void ControlFlow::findLoops() {
  loops_.assign(ranks_.size(), none);
  outerLoops_ = loops_;
  // Inner loops come first, and then stand for all their blocks.
  for (uint32_t head : reverse(order_)) {
    SmallVector<uint32_t> pending;
    copy_if(predecessors_[head], std::back_inserter(pending), [&](uint32_t from) {
      return goesBack(from, head) && commonDominator(from, head) == head;
    });
    if (!pending.empty())
      loops_[head] = head;
    while (!pending.empty()) {
      uint32_t block = pending.pop_back_val();
      if (loops_[block] == none) {
        loops_[block] = head;
      } else {
        for (block = loops_[block]; outerLoops_[block] != none;)
          block = outerLoops_[block];
        if (block == head)
          continue;
        outerLoops_[block] = head;
      }
      pending.append(predecessors_[block]);
    }
  }
}

bool ControlFlow::isIn(uint32_t block, uint32_t loop) const {
  uint32_t around = loops_[block];
  while (around != none && around != loop)
    around = outerLoops_[around];
  return around == loop;
}

std::vector<uint32_t> ControlFlow::joinsOf(uint32_t branch) const {
  // Each path carries the label of its successor, or of the last join on it.
  std::vector<uint32_t> joins;
  DenseMap<uint32_t, uint32_t> labels;
  std::map<uint32_t, uint32_t> pending; // By rank.
  size_t loopsClosed = 0;
  auto arrive = [&](uint32_t from, uint32_t to, uint32_t label) {
    auto [known, isNew] = labels.try_emplace(to, label);
    if (!isNew && known->second != label && (!goesBack(from, to) || isIn(branch, to)))
      joins.push_back(known->second = to);
    if (!goesBack(from, to))
      pending.emplace(ranks_[to], to);
    else
      loopsClosed += isIn(branch, to);
  };
  for (uint32_t next : successors_[branch])
    arrive(branch, next, next);
  // A path that goes round a loop comes to the loop's exits again, so one is enough to go on.
  while (pending.size() + std::min<size_t>(loopsClosed, 1) > 1) {
    uint32_t block = pending.extract(pending.begin()).mapped();
    if (block != postDominators_[branch])
      for (uint32_t next : successors_[block])
        arrive(block, next, labels[block]);
  }
  if (uint32_t meeting = postDominators_[branch];
      loopsClosed != 0 && meeting != none && !isIn(meeting, loops_[branch]))
    joins.push_back(meeting);
  return joins;
}

DenseSet<uint32_t> ControlFlow::reach(uint32_t start,
                                      function_ref<bool(uint32_t, uint32_t)> follows) const {
  DenseSet<uint32_t> reached = {start};
  for (SmallVector<uint32_t> pending = {start}; !pending.empty();) {
    uint32_t block = pending.pop_back_val();
    for (uint32_t next : successors_[block])
      if (follows(block, next) && reached.insert(next).second)
        pending.push_back(next);
  }
  return reached;
}

DenseSet<uint32_t> ControlFlow::armOf(uint32_t branch, uint32_t start) const {
  auto isInside = [&](uint32_t, uint32_t to) { return to != branch && to != meetingPoint(branch); };
  return isInside(branch, start) ? reach(start, isInside) : DenseSet<uint32_t>();
}

} // namespace intrinsify
