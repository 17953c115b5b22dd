#pragma once

#include "driver/tasks.h"

#include "llvm/ADT/DenseMap.h"

namespace intrinsify {

struct ShardChoice {
  unsigned index = 0; ///< Counts from 0.
  unsigned count = 1;
};

/// Gives each file to one shard, so that the shards' results add up to those of a whole run. A
/// header goes to the shard of its first includer, which has to parse all the others too.
class Shard {
public:
  Shard(ShardChoice choice, llvm::ArrayRef<Task> tasks, Sources &sources);

  bool owns(uint32_t file) const;
  bool needs(const Task &task) const;

private:
  ShardChoice choice_;
  Sources &sources_;
  llvm::DenseMap<uint32_t, unsigned> owners_;
  llvm::DenseMap<uint32_t, bool> mayHaveFindings_; ///< Of the headers that this shard owns.
};

} // namespace intrinsify
