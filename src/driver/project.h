#pragma once

#include "driver/shard.h"
#include "driver/workers.h"
#include "edit/plan.h"
#include "frontend/cache.h"
#include "ir/configured_unit.h"

namespace intrinsify {

struct ProjectOptions {
  std::vector<std::string> paths; ///< If empty, the database's kernel files.
  std::string outputDirectory;
  BuildOptions build;
  std::string cacheDirectory; ///< Empty for no cache.
  uint64_t cacheBytes = 0;
  WorkerLimits workers;
  ShardChoice shard;
  bool showsProgress = false;
};

/// The files of one run: which they are, and what parsing them gave.
class Project {
public:
  Project(const ProjectOptions &options, SettingsStore &settings)
      : options_(options), settings_(settings) {}

  llvm::Error findTasks();
  /// Fails only where the run cannot go on. What goes wrong with one file is among `messages`.
  llvm::Error parse();
  /// Leaves what other shards report or write out of `plan`, and out of the given files.
  void keepOwnShare(Plan &plan);

  const Inputs &inputs() const { return *inputs_; }
  llvm::ArrayRef<Task> tasks() const { return tasks_; }
  /// The sources, and all else that a result rests on and that a user edits.
  std::vector<std::string> filesRead() const;
  /// Those that the configuration files name.
  std::vector<std::string> baselines() const { return {std::from_range, baselines_}; }
  /// Whether only an `#include` that was skipped names the file.
  bool isForOtherBuilds(uint32_t file) const { return forOtherBuilds_.contains(file); }

  Sources sources;
  std::vector<ConfiguredUnit> units;
  std::vector<Message> messages;
  /// What was not looked at, and why.
  std::vector<Message> skipped;

private:
  std::vector<const Task *> select(llvm::function_ref<bool(const Task &)> isWanted) const;
  llvm::Error parse(llvm::ArrayRef<const Task *> tasks);
  llvm::Error parseLoneHeaders();
  bool mayStandAlone(const Task &task) const;
  llvm::Error parseOtherUsers();
  void adopt(const Task &task, Unit unit);

  const ProjectOptions &options_;
  SettingsStore &settings_;
  std::optional<CompileDatabase> database_;
  std::optional<Inputs> inputs_;
  std::vector<Task> tasks_;
  std::optional<Shard> shard_;
  std::set<std::string> settingsFiles_;
  std::set<std::string> baselines_;
  std::set<uint32_t> forOtherBuilds_;
};

} // namespace intrinsify
