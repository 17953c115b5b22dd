#pragma once

#include "ir/graph.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace intrinsify {

/// The shape of a graph: its order, dominators and loops. Blocks that cannot run are left out.
class ControlFlow {
public:
  ControlFlow(llvm::ArrayRef<Block> blocks, uint32_t exit);

  /// Each block comes before its successors, except along the edges that close a loop.
  llvm::ArrayRef<uint32_t> order() const { return order_; }
  bool runs(uint32_t block) const { return ranks_[block] != none; }
  uint32_t rank(uint32_t block) const { return ranks_[block]; }
  bool goesBack(uint32_t from, uint32_t to) const { return ranks_[to] <= ranks_[from]; }
  llvm::ArrayRef<uint32_t> predecessors(uint32_t block) const { return predecessors_[block]; }

  /// The last block before it on every path from the entry, which is its own.
  uint32_t dominator(uint32_t block) const { return dominators_[block]; }
  uint32_t commonDominator(uint32_t left, uint32_t right) const;
  /// The first block after it on every path to the exit. `none` if it never gets there.
  uint32_t meetingPoint(uint32_t block) const { return postDominators_[block]; }
  /// The blocks at which paths through different successors of `branch` come together.
  std::vector<uint32_t> joinsOf(uint32_t branch) const;

  /// A loop is known by its first block. `none` outside all loops.
  uint32_t loopOf(uint32_t block) const { return loops_[block]; }
  uint32_t outerLoop(uint32_t loop) const { return outerLoops_[loop]; }
  bool isIn(uint32_t block, uint32_t loop) const;

  /// The blocks that `start` leads to, itself included, along the edges that `follows` allows.
  llvm::DenseSet<uint32_t>
  reach(uint32_t start, llvm::function_ref<bool(uint32_t from, uint32_t to)> follows) const;

  /// The blocks that `start` leads to before the arms of `branch` meet, or it runs again.
  llvm::DenseSet<uint32_t> armOf(uint32_t branch, uint32_t start) const;

private:
  void findLoops();

  std::vector<llvm::SmallVector<uint32_t, 2>> successors_;
  std::vector<llvm::SmallVector<uint32_t, 2>> predecessors_;
  std::vector<uint32_t> order_;
  std::vector<uint32_t> ranks_;
  std::vector<uint32_t> dominators_;
  std::vector<uint32_t> postDominators_;
  std::vector<uint32_t> loops_;
  std::vector<uint32_t> outerLoops_;
};

} // namespace intrinsify
