#include "driver/tasks.h"

#include "extract/wave_arms.h"
#include "frontend/user_macros.h"

using namespace llvm;

namespace intrinsify {
namespace {

using Command = CompileDatabase::Command;
using Kind = Input::Kind;

class JobMaker {
public:
  explicit JobMaker(const BuildOptions &options) : options_(options) {}

  /// The build's own flags come first, then the configuration's, then the command line's.
  Expected<ParseJob> make(const Command &command, const Settings &settings, StringRef path) {
    Expected<CompileFlags> flags = CompileFlags();
    auto addVariable = [&](StringRef name) {
      if (flags && !path.ends_with(".hip"))
        flags = readNvccVariable(name, command.words, command.directory, std::move(*flags));
    };
    addVariable("NVCC_PREPEND_FLAGS");
    if (flags)
      flags = readCompileCommand(command.words, command.directory, std::move(*flags));
    if (flags)
      flags = readCompileFlags(settings.flags, settings.directory, std::move(*flags));
    if (flags)
      flags = readCompileFlags(options_.compilerFlags, here_, std::move(*flags));
    addVariable("NVCC_APPEND_FLAGS");
    if (!flags)
      return flags.takeError();

    std::pair roots(options_.cudaPath.empty() ? flags->cudaPath : options_.cudaPath,
                    options_.rocmPath.empty() ? flags->rocmPath : options_.rocmPath);
    auto [toolchain, isNew] = toolchains_.try_emplace(roots, options_.toolchain);
    if (isNew)
      if (Error error = findSdks(toolchain->second, roots.first, roots.second)) {
        toolchains_.erase(toolchain);
        return error;
      }
    ParseJob job{.flags = std::move(*flags),
                 .toolchain = toolchain->second,
                 .target = &settings.policy.target,
                 .rules = settings.policy.rules};
    adoptStandIns(job.flags, job.toolchain);
    return job;
  }

private:
  const BuildOptions &options_;
  std::string here_ = absolutePath("");
  std::map<std::pair<std::string, std::string>, Toolchain> toolchains_;
};

/// One of the target's architectures for each set of them that may take other arms of the file.
/// An empty name stands for all.
std::vector<std::string> architecturesToRead(const ParseJob &job) {
  const Target &target = *job.target;
  std::optional<IncludeScan> scan;
  if (target.family == Family::Amdgcn && target.architectures.size() > 1)
    scan = expectedToOptional(scanIncludes(job));
  if (!scan || none_of(scan->compilerWords, namesAmdArchitecture))
    return {""};
  std::vector<std::string> chosen;
  std::set<std::pair<bool, std::vector<std::string>>> kinds;
  for (const std::string &architecture : target.architectures) {
    std::vector<std::string> tested = macrosOfAmdArchitecture(architecture);
    erase_if(tested,
             [&](const std::string &macro) { return !scan->compilerWords.contains(macro); });
    if (kinds.emplace(job.rules->definitions().guards.at("wave64").holds(architecture), tested)
            .second)
      chosen.push_back(architecture);
  }
  return chosen;
}

} // namespace

ArrayRef<uint32_t> Task::headers(Sources &sources) const {
  if (!scannedHeaders) {
    scannedHeaders.emplace();
    // The parse says what is wrong with a file that cannot be scanned.
    if (std::optional<IncludeScan> scan = expectedToOptional(scanIncludes(job)))
      for (const std::string &path : scan->userHeaders)
        scannedHeaders->push_back(sources.add(realPath(path)));
  }
  return *scannedHeaders;
}

Expected<std::vector<Task>> makeTasks(const Inputs &inputs, const Sources &sources,
                                      const CompileDatabase *database, const BuildOptions &options,
                                      SettingsStore &store, std::vector<Message> &messages,
                                      std::vector<Message> &skipped) {
  JobMaker jobs(options);
  std::vector<Task> tasks;
  size_t unlisted = 0;
  for (const Input &input : inputs.all()) {
    const SourceFile &file = sources[input.file];
    Expected<const Settings &> settings = store.forFile(file.path);
    if (!settings)
      return settings.takeError();
    auto skip = [&](StringRef reason) {
      skipped.push_back({Message::Severity::Note, {}, "'" + file.name + "' " + reason.str()});
    };

    Kind kind = input.kind;
    ArrayRef<Command> commands = database ? database->commandsFor(file.path) : ArrayRef<Command>();
    if (database && database->listsFiles()) {
      if (commands.empty() && !input.isNamed) {
        if (kind == Kind::Kernels) {
          skip("is not in the compilation database");
          ++unlisted;
        }
        continue;
      }
      if (commands.empty())
        commands = database->commandsNear(file.path);
      else if (!input.isNamed)
        kind = database->compilesKernels(file.path) ? Kind::Kernels : Kind::Host;
    }
    if (kind != Kind::Host && settings->excludes(file.path)) {
      skip("is excluded");
      if (kind == Kind::Header)
        continue;
      kind = Kind::Host;
    }

    const Command none;
    for (const Command &command : commands.empty() ? ArrayRef(none) : commands) {
      Expected<ParseJob> job = jobs.make(command, *settings, input.path);
      if (!job && commands.empty())
        return job.takeError();
      if (!job) {
        messages.push_back(
            {.text = "cannot use the flags of '" + file.name + "': " + toString(job.takeError())});
        continue;
      }
      job->path = input.path;
      job->name = file.name;
      job->headers = database ? nullptr : &inputs.headers();
      for (const std::string &architecture : architecturesToRead(*job)) {
        job->architecture = architecture;
        tasks.push_back({*job, input.file, kind, &settings->policy});
      }
    }
  }
  if (unlisted != 0)
    messages.push_back({Message::Severity::Note,
                        {},
                        "kernel files skipped since the compilation database lacks them: " +
                            std::to_string(unlisted) + "; --stats lists them"});
  return tasks;
}

} // namespace intrinsify
