#include "cli/analysis.h"

#include "cli/inputs.h"
#include "intrinsify/output.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <set>

using namespace llvm;

namespace intrinsify {
namespace {

class Analysis {
public:
  Analysis(const Options &options, const RuleSet &rules)
      : options_(options), rules_(rules), inputs_(options.paths, sources_, messages_) {}

  Expected<ExitCode> run(Toolchain toolchain) {
    bool isRewrite = options_.command == Command::Rewrite;
    if (isRewrite && writesToStdout() && (inputs_.hasDirectory() || options_.paths.size() > 1))
      return createStringError("several files cannot go to stdout; add -i, -o DIR or --diff");
    if (Error error = parse(std::move(toolchain)))
      return error;
    inputs_.markGiven(sources_);
    plan_ = makePlan(
        units_, sources_, rules_,
        {options_.target.value_or(Target()), options_.precision, options_.maxUlp, isRewrite});
    if (isRewrite)
      write();

    dropRepeatedMessages();
    printText({sources_, plan_, messages_, isRewrite}, errs());
    if (options_.stats)
      printStats();
    if (any_of(messages_,
               [](const Message &each) { return each.severity == Message::Severity::Error; }))
      return Incomplete;
    return any_of(
               plan_.findings,
               [&](const Finding &each) { return !isRewrite || each.check == Check::Unsupported; })
               ? Findings
               : Clean;
  }

private:
  bool writesToStdout() const {
    return !options_.inPlace && !options_.diff &&
           (options_.output.empty() || options_.output == "-");
  }

  void note(Error error) {
    if (error)
      messages_.push_back({.text = toString(std::move(error))});
  }

  Error parse(Toolchain toolchain) {
    SmallString<256> here;
    if (std::error_code error = sys::fs::current_path(here))
      return errorCodeToError(error);
    Expected<CompileFlags> flags = readCompileFlags(options_.compilerFlags, here);
    if (!flags)
      return flags.takeError();
    toolchain.useSdk = !options_.noSdk;
    if (Error error =
            findSdks(toolchain, options_.cudaPath.empty() ? flags->cudaPath : options_.cudaPath,
                     options_.rocmPath.empty() ? flags->rocmPath : options_.rocmPath))
      return error;

    ParseOptions parseOptions = {toolchain, options_.target.value_or(Target()), options_.cacheDir};
    for (bool headers : {false, true})
      for (const Input &input : inputs_.all()) {
        if (input.isHeader != headers || (headers && sources_[input.file].wasParsed))
          continue;
        Unit unit = parseFile(input.path, *flags, parseOptions, rules_);
        if (Error error = sources_.adopt(unit)) {
          note(std::move(error));
          continue;
        }
        append_range(messages_, unit.messages);
        units_.push_back(std::move(unit));
      }
    return Error::success();
  }

  /// Each unit that includes a broken header reports it.
  void dropRepeatedMessages() {
    std::set<std::pair<std::optional<Span>, std::string>> seen;
    erase_if(messages_,
             [&](const Message &each) { return !seen.emplace(each.span, each.text).second; });
  }

  void write() {
    if (options_.diff)
      return printDiff(sources_, plan_, outs());
    for (uint32_t file = 0; file < sources_.size(); ++file) {
      ArrayRef<Edit> edits = editsIn(plan_.edits, file);
      if (!sources_[file].isGiven || !sources_[file].wasParsed ||
          (options_.inPlace && edits.empty()))
        continue;
      if (Error error = sources_.load(file))
        note(std::move(error));
      else
        note(write(sources_[file], applyEdits(sources_.text(file), edits)));
    }
  }

  Error write(const SourceFile &file, StringRef text) {
    if (options_.inPlace)
      return replaceSource(file, text);
    if (writesToStdout()) {
      outs() << text;
      return Error::success();
    }
    SmallString<256> path(options_.output);
    if (inputs_.hasDirectory() || options_.paths.size() > 1 || path.ends_with("/") ||
        sys::fs::is_directory(path))
      sys::path::append(path, inputs_.relativePath(file.path));
    if (StringRef parent = sys::path::parent_path(path); !parent.empty())
      if (std::error_code error = sys::fs::create_directories(parent))
        return createStringError("cannot create '" + parent + "': " + error.message());
    return writeAtomically(path, text, file.path);
  }

  void printStats() const {
    std::map<StringRef, std::pair<size_t, size_t>> counts;
    for (const Finding &finding : plan_.findings) {
      ++counts[checkName(finding.check)].first;
      counts[checkName(finding.check)].second += finding.isFixed();
    }
    errs() << "files parsed: " << units_.size() << "\n";
    for (auto [check, count] : counts)
      errs() << check << ": " << count.first << " found, " << count.second << " fixable\n";
    errs() << "calls lowered: " << plan_.loweredCalls << ", kept: " << plan_.kept.size() << "\n";
    std::set<Span> skipped;
    for (const Unit &unit : units_)
      skipped.insert(unit.skippedCandidates.begin(), unit.skippedCandidates.end());
    for (Span span : skipped)
      errs() << sources_[span.file].name << ":" << sources_.position(span.file, span.begin).line
             << ": skipped '#if' region calls '" << sources_.text(span) << "'\n";
  }

  const Options &options_;
  const RuleSet &rules_;
  Sources sources_;
  std::vector<Message> messages_;
  Inputs inputs_;
  std::vector<Unit> units_;
  Plan plan_;
};

} // namespace

Expected<ExitCode> analyse(const Options &options, const RuleSet &rules, Toolchain toolchain) {
  return Analysis(options, rules).run(std::move(toolchain));
}

} // namespace intrinsify
