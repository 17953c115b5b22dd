#include "driver/shard.h"

#include "frontend/include_scan.h"

#include "llvm/ADT/DenseSet.h"

using namespace llvm;

namespace intrinsify {

Shard::Shard(ShardChoice choice, ArrayRef<Task> tasks, Sources &sources)
    : choice_(choice), sources_(sources) {
  if (choice.count == 1)
    return;
  DenseSet<uint32_t> included;
  for (const Task &task : tasks)
    if (task.kind == Input::Kind::Header)
      included.insert_range(task.headers(sources));
  // As in a whole run, sources come first, and then the headers that no header includes.
  auto roundOf = [&](const Task &task) {
    return task.kind == Input::Kind::Kernels  ? 0
           : task.kind == Input::Kind::Header ? 1 + included.contains(task.file)
                                              : -1;
  };
  unsigned dealt = 0;
  for (int round : {0, 1, 2})
    for (const Task &task : tasks) {
      if (roundOf(task) != round)
        continue;
      auto [entry, isNew] = owners_.try_emplace(task.file, dealt % choice.count);
      dealt += isNew;
      unsigned owner = entry->second;
      for (uint32_t header : task.headers(sources)) {
        owners_.try_emplace(header, owner);
        if (!owns(header) || mayHaveFindings_.contains(header))
          continue;
        auto text = MemoryBuffer::getFile(sources[header].path);
        mayHaveFindings_[header] = text && mayHaveFindings((*text)->getBuffer(), *task.job.rules);
      }
    }
}

bool Shard::owns(uint32_t file) const {
  // Only a computed `#include` leads to a file with no owner. Any shard that meets it may speak.
  auto owner = owners_.find(file);
  return owner == owners_.end() || owner->second == choice_.index;
}

bool Shard::needs(const Task &task) const {
  return owns(task.file) || any_of(task.headers(sources_), [&](uint32_t header) {
           return mayHaveFindings_.lookup(header);
         });
}

} // namespace intrinsify
