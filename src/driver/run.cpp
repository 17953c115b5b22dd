#include "driver/run.h"

#include "driver/baseline.h"
#include "driver/mirror.h"
#include "driver/output_guard.h"
#include "driver/planner.h"
#include "support/output_files.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace intrinsify {
namespace {

class Run {
public:
  Run(const RunOptions &options, SettingsStore &settings)
      : options_(options), settings_(settings), project_(options.project, settings),
        sources_(project_.sources) {}

  Expected<ExitCode> run(function_ref<void(const Report &)> show) {
    if (Error error = claimReports())
      return error;
    if (Error error = project_.findTasks())
      return error;
    if (options_.writesSourceToStdout() && hasSeveralInputs())
      return createStringError("several files cannot go to stdout; add -i, -o DIR or --diff");
    if (Error error = project_.parse())
      return error;

    std::optional<Mirror> mirror;
    if (!options_.mirror.empty())
      mirror.emplace(options_.mirror, project_.tasks(), sources_);
    bool isRewrite = options_.rewrites;
    plan_ = makePlan(project_.units, sources_, isRewrite ? Goal::Lower : Goal::Fix);
    project_.keepOwnShare(plan_);
    size_t found = plan_.findings.size();
    if (Error error = claimReports())
      return error;
    if (mirror)
      note(mirror->write(plan_, guard_));
    else if (Error error = isRewrite ? write() : applyBaselines())
      return error;

    for (Span call : plan_.uninstantiated)
      project_.skipped.push_back({Message::Severity::Note, call,
                                  "its template is never instantiated, so its types are unknown"});
    Report report{sources_,
                  plan_,
                  {},
                  project_.skipped,
                  isRewrite,
                  project_.units.size(),
                  found - plan_.findings.size()};
    if (!options_.exportFixes.empty())
      note(writeAtomically(options_.exportFixes, exportFixes(report)));
    if (!options_.depfile.empty())
      note(writeDepfile(options_.depfile, project_.filesRead()));
    report.messages = project_.messages;
    show(report);

    if (!report.isComplete())
      return Incomplete;
    auto fails = [&](const Finding &each) { return !isRewrite || each.breaksTarget(); };
    return any_of(plan_.findings, fails) ? Findings : Clean;
  }

private:
  bool hasSeveralInputs() const {
    return project_.inputs().hasDirectory() || options_.project.paths.size() != 1;
  }

  void note(Error error) {
    if (error)
      project_.messages.push_back({.text = toString(std::move(error))});
  }

  /// Starts the guard anew, with the inputs that are known so far.
  Error claimReports() {
    guard_ = {};
    guard_.addInputs(options_.project.paths);
    guard_.addInputs(project_.filesRead());
    for (StringRef flag : options_.project.build.compilerFlags)
      if (flag.consume_front("@"))
        guard_.addInputs(flag.str());
    if (options_.writeBaseline.empty()) {
      guard_.addInputs(options_.baseline);
      guard_.addInputs(project_.baselines());
    }
    for (auto [option, path] : {std::pair("--write-baseline", &options_.writeBaseline),
                                {"--export-fixes", &options_.exportFixes},
                                {"--depfile", &options_.depfile}})
      if (Error error = guard_.claimReport(option, *path))
        return error;
    return Error::success();
  }

  Error applyBaselines() {
    if (!options_.writeBaseline.empty())
      return Baseline::write(options_.writeBaseline, std::exchange(plan_.findings, {}), sources_);
    std::map<std::string, std::optional<Baseline>> baselines;
    auto load = [&](const std::string &path) {
      auto [entry, isNew] = baselines.try_emplace(path);
      return isNew && !path.empty() ? Baseline::load(path).moveInto(entry->second)
                                    : Error::success();
    };
    if (Error error = load(options_.baseline))
      return error;
    std::vector<Finding> fresh;
    for (Finding &finding : plan_.findings) {
      const std::string &path =
          options_.baseline.empty()
              ? cantFail(settings_.forFile(sources_[finding.span.file].path)).baseline
              : options_.baseline;
      if (Error error = load(path))
        return error;
      if (path.empty() || !baselines[path]->accept(finding, sources_))
        fresh.push_back(std::move(finding));
    }
    plan_.findings = std::move(fresh);
    return Error::success();
  }

  Error write() {
    if (options_.diff) {
      printDiff(sources_, plan_, outs());
      return Error::success();
    }
    std::vector<std::pair<const SourceFile *, std::string>> results;
    for (uint32_t file = 0; file < sources_.size(); ++file) {
      ArrayRef<Replacement> edits = replacementsIn(plan_.replacements, file);
      const SourceFile &source = sources_[file];
      // A file that is excluded, or that only another configuration includes, is not parsed. A
      // build still needs it.
      if (!source.isGiven ||
          !(source.wasParsed || source.isIgnored || project_.isForOtherBuilds(file)) ||
          (options_.inPlace && edits.empty()))
        continue;
      if (Error error = sources_.load(file))
        note(std::move(error));
      else
        results.emplace_back(&source, applyReplacements(sources_.text(file), edits));
    }
    if (!options_.inPlace && !options_.writesSourceToStdout())
      for (const auto &[source, text] : results)
        if (Error error =
                guard_.claimRewritten("-o", outputFor(*source), source->buffer->getBuffer(), text))
          return error;
    for (const auto &[source, text] : results)
      note(write(*source, text));
    return Error::success();
  }

  std::string outputFor(const SourceFile &file) const {
    SmallString<256> path(options_.output);
    if (hasSeveralInputs() || path.ends_with("/") || sys::fs::is_directory(path))
      sys::path::append(path, project_.inputs().relativePath(file.path));
    return path.str().str();
  }

  Error write(const SourceFile &file, StringRef text) {
    if (options_.inPlace)
      return replaceSource(file, text);
    if (options_.writesSourceToStdout()) {
      outs() << text;
      return Error::success();
    }
    std::string path = outputFor(file);
    if (Error error = writeAtomically(path, text, file.path))
      return error;
    markAsOutput(path);
    return Error::success();
  }

  const RunOptions &options_;
  SettingsStore &settings_;
  Project project_;
  Sources &sources_;
  Plan plan_;
  OutputGuard guard_;
};

} // namespace

Expected<ExitCode> runJob(const RunOptions &options, SettingsStore &settings,
                          function_ref<void(const Report &)> show) {
  return Run(options, settings).run(show);
}

} // namespace intrinsify
