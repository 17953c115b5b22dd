#include "driver/project.h"

#include "frontend/frontend.h"
#include "ir/adopt.h"
#include "ir/unit_encoding.h"

#include "llvm/ADT/DenseSet.h"

using namespace llvm;

namespace intrinsify {
namespace {

using Kind = Input::Kind;

/// Each unit that includes a header repeats what there is to say about it.
void dropRepeats(std::vector<Message> &messages) {
  std::set<std::pair<std::optional<Span>, std::string>> seen;
  erase_if(messages,
           [&](const Message &each) { return !seen.emplace(each.span, each.text).second; });
}

Message onlyOtherBuildsInclude(const SourceFile &file) {
  return {Message::Severity::Note,
          {},
          "'" + file.name +
              "' is left as it is: only a skipped '#include' names it; run again with "
              "the flags that take that branch"};
}

} // namespace

Error Project::findTasks() {
  if (!options_.build.database.empty())
    if (Error error = CompileDatabase::load(options_.build.database).moveInto(database_))
      return error;
  std::vector<std::string> paths = options_.paths;
  if (paths.empty() && database_)
    paths = database_->kernelFiles();
  if (paths.empty())
    return createStringError(database_ ? "the compilation database lists no CUDA or HIP file that "
                                         "exists; name a file or a directory"
                                       : "no input: name a file or a directory");
  inputs_.emplace(paths, options_.outputDirectory, sources, messages);
  if (Error error = makeTasks(*inputs_, sources, database_ ? &*database_ : nullptr, options_.build,
                              settings_, messages, skipped)
                        .moveInto(tasks_))
    return error;
  // With no build to ask, a source that another includes is taken for a part of it.
  if (!database_ && tasks_.size() > 1) {
    DenseSet<uint32_t> included;
    for (const Task &task : tasks_)
      if (task.kind == Kind::Kernels)
        included.insert_range(task.headers(sources));
    for (Task &task : tasks_)
      if (task.kind == Kind::Kernels && included.contains(task.file))
        task.kind = Kind::Header;
  }
  shard_.emplace(options_.shard, tasks_, sources);
  return Error::success();
}

Error Project::parse() {
  if (Error error = parse(select(
          [&](const Task &task) { return task.kind == Kind::Kernels && shard_->needs(task); })))
    return error;
  if (Error error = parseLoneHeaders())
    return error;
  if (Error error = parseOtherUsers())
    return error;
  dropRepeats(messages);
  dropRepeats(skipped);

  for (uint32_t file = 0; file < sources.size(); ++file) {
    SourceFile &source = sources[file];
    source.isGiven |= inputs_->contains(source.path);
    Expected<const Settings &> settings = settings_.configure(source);
    if (!settings)
      return settings.takeError();

    settingsFiles_.insert(settings->filesRead.begin(), settings->filesRead.end());
    baselines_.insert(settings->baseline);
  }
  return Error::success();
}

std::vector<const Task *> Project::select(function_ref<bool(const Task &)> isWanted) const {
  std::vector<const Task *> selected;
  for (const Task &task : tasks_)
    if (isWanted(task))
      selected.push_back(&task);
  return selected;
}

/// A file that only a skipped `#include` names counts on what comes before that. It is tried alone
/// only if the user asked for it, or if a port would otherwise leave it as CUDA.
bool Project::mayStandAlone(const Task &task) const {
  auto input = partition_point(inputs_->all(), [&](const Input &each) {
    return sources[each.file].path < sources[task.file].path;
  });
  return input->isNamed || task.policy->target.family != Family::Portable;
}

Error Project::parseLoneHeaders() {
  std::vector<const Task *> pending = select(
      [&](const Task &task) { return task.kind == Kind::Header && shard_->owns(task.file); });
  std::vector<const Task *> includers =
      select([&](const Task &task) { return task.kind == Kind::Kernels; });
  for (;;) {
    erase_if(pending, [&](const Task *task) { return sources[task->file].wasParsed; });
    if (pending.empty())
      return Error::success();
    for (const Task *task : includers)
      for (uint32_t header : task->headers(sources))
        if (!sources[header].wasParsed)
          forOtherBuilds_.insert(header);
    erase_if(pending, [&](const Task *task) {
      if (!isForOtherBuilds(task->file) || mayStandAlone(*task))
        return false;
      skipped.push_back(onlyOtherBuildsInclude(sources[task->file]));
      return true;
    });
    if (pending.empty())
      return Error::success();
    // A header may rely on the one that includes it, so the outer ones go first.
    DenseSet<uint32_t> included;
    for (const Task *task : pending)
      included.insert_range(task->headers(sources));
    std::vector<const Task *> outer;
    std::vector<const Task *> inner;
    for (const Task *task : pending)
      (included.contains(task->file) ? inner : outer).push_back(task);
    if (outer.empty()) {
      outer.push_back(inner.back());
      inner.pop_back();
    }
    if (Error error = parse(outer))
      return error;
    includers = std::move(outer);
    pending = std::move(inner);
  }
}

/// Host files and excluded ones have a say in the macros and templates that they share.
Error Project::parseOtherUsers() {
  DenseSet<uint32_t> shared;
  for (const ConfiguredUnit &configured : units)
    for (const Site &site : configured.unit.sites)
      for (const Node &node : site.nodes)
        if (node.anchor && site.shares(*node.anchor))
          shared.insert(node.anchor->span.file);
  for (const Task &task : tasks_)
    if (task.kind == Kind::Kernels)
      shared.erase(task.file);
  return parse(select([&](const Task &task) {
    return task.kind == Kind::Host && !shared.empty() &&
           any_of(task.headers(sources), [&](uint32_t header) { return shared.contains(header); });
  }));
}

Error Project::parse(ArrayRef<const Task *> tasks) {
  Frontend frontend(Cache(options_.cacheDirectory, options_.cacheBytes));
  std::vector<std::string> results(tasks.size());
  size_t finished = 0;
  auto done = [&](size_t index, Expected<std::string> result) {
    results[index] = result ? std::move(*result)
                            : encodeUnit(failedUnit("cannot parse '" + tasks[index]->job.name +
                                                    "': " + toString(result.takeError())));
    if (!options_.showsProgress || tasks.size() == 1)
      return;
    errs() << "\r\x1B[K";
    if (++finished < tasks.size())
      errs() << "parsed " << finished << " of " << tasks.size() << " files";
  };
  if (Error error = runInWorkers(
          tasks.size(), options_.workers,
          [&](size_t index) { return frontend.parse(tasks[index]->job); }, done))
    return error;
  for (auto [task, result] : zip(tasks, results))
    adopt(*task, decodeUnit(std::exchange(result, {})));
  return Error::success();
}

void Project::adopt(const Task &task, Unit unit) {
  if (task.kind == Kind::Header && isForOtherBuilds(task.file) &&
      is_contained(map_range(unit.messages, std::mem_fn(&Message::severity)),
                   Message::Severity::Error))
    return messages.push_back(onlyOtherBuildsInclude(sources[task.file]));
  if (Error error = adoptUnit(unit, sources)) {
    messages.push_back({.text = toString(std::move(error))});
    return;
  }
  // A host file is parsed as kernel source, which it need not be valid as.
  if (task.kind != Kind::Host && shard_->owns(task.file)) {
    append_range(messages, unit.messages);
    for (Span span : unit.skippedCandidates)
      skipped.push_back({Message::Severity::Note, span,
                         "skipped '#if' region calls '" + sources.text(span).str() + "'"});
  }
  units.push_back({std::move(unit), task.policy});
}

void Project::keepOwnShare(Plan &plan) {
  auto isOthers = [&](uint32_t file) { return !shard_->owns(file); };
  erase_if(plan.findings, [&](const Finding &each) { return isOthers(each.spelled().file); });
  erase_if(plan.kept, [&](const KeptCall &each) { return isOthers(each.span.file); });
  erase_if(plan.replacements, [&](const Replacement &each) { return isOthers(each.span.file); });
  erase_if(plan.uninstantiated, [&](Span each) { return isOthers(each.file); });
  erase_if(plan.neededFiles, isOthers);
  for (uint32_t file = 0; file < sources.size(); ++file)
    sources[file].isGiven &= !isOthers(file);
}

std::vector<std::string> Project::filesRead() const {
  std::set<std::string> files = settingsFiles_;
  if (database_)
    files.insert(database_->path());
  for (uint32_t file = 0; file < sources.size(); ++file)
    if (sources[file].wasParsed || sources[file].isGiven)
      files.insert(sources[file].path);
  return {files.begin(), files.end()};
}

} // namespace intrinsify
