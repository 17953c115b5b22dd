#include "cli/options.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Threading.h"

using namespace llvm;

namespace intrinsify {
namespace {

constexpr StringLiteral overview =
    "rewrites the math calls of CUDA and HIP kernels to precision-correct device builtins\n";

constexpr StringLiteral moreHelp = R"(
EXAMPLES:
  intrinsify check kernel.cu                       find float code that runs in double
  intrinsify rewrite --diff kernel.cu              show the fixes
  intrinsify rewrite -i src -- -Iinclude -DN=4     fix a directory; compiler flags follow '--'
  intrinsify check -p build src                    use the flags of a CMake build
  intrinsify rewrite --target gfx942 kernel.cu     print the kernel with AMD builtins
  intrinsify rules expf                            explain one rule
  clang++ $(intrinsify flags --target gfx942) -S out.cu    compile the result with no SDK

EXIT CODES:
  0  check: no findings. rewrite: done
  1  check: findings. rewrite: written, but something cannot work on the target
  2  not done in full: bad usage, a bad file or rule table, or device code that did not parse

A '// NOLINT' comment silences a line and keeps it from being edited.
The nearest .intrinsify.yaml above a file gives it defaults.
)";

cl::SubCommand check("check", "Report findings in files or directories; write nothing");
cl::SubCommand rewrite("rewrite",
                       "Fix and lower calls: one file to stdout, or with -i, -o or --diff");
cl::SubCommand rules("rules", "List the rules, or explain one");
cl::SubCommand flags("flags",
                     "Print the Clang flags that compile rewritten device code with no SDK");
cl::SubCommandGroup analysing = {&check, &rewrite};
cl::OptionCategory category("Options");

cl::list<std::string> paths(cl::Positional, cl::desc("PATH... [-- compiler flags]"),
                            cl::sub(analysing), cl::cat(category));
cl::opt<std::string> ruleName(cl::Positional, cl::desc("[NAME]"), cl::sub(rules),
                              cl::cat(category));

cl::opt<std::string>
    target("target", cl::value_desc("target"),
           cl::desc("portable (default): fix precision, and keep the CUDA/HIP API\n"
                    "gfx90a, gfx942, gfx1100, ..., a comma list, or amdgcn for all\n"
                    "sm_70, sm_80, sm_90, ...: for Clang's CUDA mode\n"
                    "spirv64"),
           cl::sub(analysing), cl::sub(rules), cl::sub(flags), cl::cat(category));
cl::opt<std::string>
    precision("precision", cl::value_desc("class"),
              cl::desc("The loosest class of fix to apply\n"
                       "exact: the same bits for every input\n"
                       "bounded (default): within --max-ulp, or more accurate\n"
                       "relaxed: float in and float out, with a larger bound or none"),
              cl::sub(analysing), cl::cat(category));
cl::opt<std::string> maxUlp("max-ulp", cl::value_desc("n"),
                            cl::desc("The largest error of a bounded fix (default 4)"),
                            cl::sub(analysing), cl::cat(category));
cl::opt<std::string> checks("checks", cl::value_desc("globs"),
                            cl::desc("Turn checks on and off, as in -*,intrinsify-narrowing"),
                            cl::sub(analysing), cl::cat(category));
cl::opt<std::string> configFile("config", cl::value_desc("file"),
                                cl::desc("Use this in place of each .intrinsify.yaml"),
                                cl::sub(analysing), cl::cat(category));
cl::list<std::string> ruleFiles("rules", cl::value_desc("file"),
                                cl::desc("Add or override rules from a YAML table"),
                                cl::sub(analysing), cl::sub(rules), cl::cat(category));

cl::opt<std::string>
    database("p", cl::value_desc("build-dir"),
             cl::desc("Take flags from its compile_commands.json or compile_flags.txt"),
             cl::sub(analysing), cl::cat(category));
cl::opt<unsigned> jobs("j", cl::value_desc("n"), cl::Prefix,
                       cl::desc("Parse this many files at once (default: one for each core)"),
                       cl::sub(analysing), cl::cat(category));
cl::opt<unsigned> timeout("timeout", cl::value_desc("seconds"), cl::init(120),
                          cl::desc("Give up on a file after this long (default 120; 0 for never)"),
                          cl::sub(analysing), cl::cat(category));
cl::opt<unsigned> maxMemory(
    "max-memory", cl::value_desc("MiB"), cl::init(4096),
    cl::desc("Give up on a file whose parse needs more than this (default 4096; 0 for never)"),
    cl::sub(analysing), cl::cat(category));
cl::opt<std::string> shard("shard", cl::value_desc("k/n"),
                           cl::desc("Do the k-th of n parts of the job"), cl::sub(analysing),
                           cl::cat(category));

cl::opt<std::string> cudaPath("cuda-path", cl::value_desc("dir"),
                              cl::desc("The CUDA toolkit to parse with"), cl::sub(analysing),
                              cl::cat(category));
cl::opt<std::string> rocmPath("rocm-path", cl::value_desc("dir"),
                              cl::desc("The ROCm installation to parse with"), cl::sub(analysing),
                              cl::cat(category));
cl::opt<bool> noSdk("no-sdk",
                    cl::desc("Parse with the built-in declarations, even if an SDK is installed"),
                    cl::sub(analysing), cl::cat(category));
cl::opt<std::string> cacheDir("cache-dir", cl::value_desc("dir"),
                              cl::desc("Where to cache (default ~/.cache/intrinsify)"),
                              cl::sub(analysing), cl::cat(category));
cl::opt<unsigned> cacheSize("cache-size", cl::value_desc("MiB"), cl::init(1024),
                            cl::desc("Prune the cache to this size (default 1024)"),
                            cl::sub(analysing), cl::cat(category));
cl::opt<bool> noCache("no-cache", cl::desc("Neither read nor write the cache"), cl::sub(analysing),
                      cl::cat(category));

cl::opt<Format>
    format("format", cl::desc("How to print the result"),
           cl::values(clEnumValN(Format::Text, "text", "For people (default)"),
                      clEnumValN(Format::Json, "json", "JSON"),
                      clEnumValN(Format::Sarif, "sarif", "SARIF 2.1.0 (check and rewrite)"),
                      clEnumValN(Format::Github, "github",
                                 "GitHub Actions annotations (check and rewrite)")),
           cl::sub(analysing), cl::sub(rules), cl::cat(category));
cl::opt<std::string> fixesFile("export-fixes", cl::value_desc("file"),
                               cl::desc("Write the precision fixes for clang-apply-replacements"),
                               cl::sub(analysing), cl::cat(category));
cl::opt<std::string> baseline("baseline", cl::value_desc("file"),
                              cl::desc("Report only the findings that this file lacks"),
                              cl::sub(check), cl::cat(category));
cl::opt<std::string> writeBaseline("write-baseline", cl::value_desc("file"),
                                   cl::desc("Accept all findings, and list them in this file"),
                                   cl::sub(check), cl::cat(category));
cl::opt<bool> quiet("q", cl::desc("Print no notes, and from 'rewrite' only what cannot work"),
                    cl::sub(analysing), cl::cat(category));
cl::opt<bool> stats("stats", cl::desc("Summarise the run, and list what was skipped"),
                    cl::sub(analysing), cl::cat(category));
cl::opt<bool> inPlace("i", cl::desc("Edit the files in place"), cl::sub(rewrite),
                      cl::cat(category));
cl::opt<bool> diff("diff", cl::desc("Print the edits as a unified diff"), cl::sub(rewrite),
                   cl::cat(category));
cl::opt<std::string> output("o", cl::value_desc("file|dir"),
                            cl::desc("Write the result to a file, or into a directory"),
                            cl::sub(rewrite), cl::cat(category));

cl::opt<std::string>
    mirror("mirror", cl::value_desc("dir"),
           cl::desc("Write the sources and all their headers below this, for a compiler"),
           cl::sub(rewrite), cl::cat(category));
cl::opt<std::string> depfile("depfile", cl::value_desc("target.d"),
                             cl::desc("Write a Make rule that lists the files read"),
                             cl::sub(analysing), cl::cat(category));

cl::extrahelp extraHelp(moreHelp);

/// Leaves only our own options, so that LLVM's do not show up in the help or in suggestions.
void hideLlvmOptions() {
  for (cl::SubCommand *command : {&cl::SubCommand::getTopLevel(), &check, &rewrite, &rules, &flags})
    for (cl::Option *option : make_second_range(command->OptionsMap))
      if (!is_contained(option->Categories, &category) &&
          !is_contained({"help", "version"}, option->ArgStr))
        option->setHiddenFlag(cl::ReallyHidden);
}

bool isCompilerFlag(StringRef word) {
  return any_of(ArrayRef<StringRef>{"-I", "-D", "-std=", "-arch", "--offload-arch", "-isystem"},
                [word](StringRef prefix) { return word.starts_with(prefix); });
}

Error validate(const Options &options) {
  if (options.command == Command::Flags && !options.choices.target)
    return createStringError("'flags' needs a --target, such as gfx942, sm_80 or spirv64");
  if (options.command == Command::Rules && options.format > Format::Json)
    return createStringError("'rules' prints text or json");
  if (options.run.inPlace + options.run.diff + !options.run.output.empty() +
          !options.run.mirror.empty() >
      1)
    return createStringError("choose one of -i, -o, --diff and --mirror");
  if (output.getNumOccurrences() && options.run.output.empty())
    return createStringError("-o needs a file or a directory");
  if (options.format != Format::Text && (options.run.diff || options.run.writesSourceToStdout()))
    return createStringError(
        "the source and the report cannot share stdout; use -i or -o with --format");
  if (options.run.project.shard.count > 1 &&
      !(options.run.writeBaseline.empty() && options.run.mirror.empty()))
    return createStringError("--write-baseline and --mirror need the whole job, not a --shard");
  if (cacheSize == 0)
    return createStringError("--cache-size must be at least 1; --no-cache turns the cache off");
  return Error::success();
}

Expected<Choices> readChoices() {
  Choices choices{.ruleFiles = ruleFiles};
  Error error = parseChecks(checks, choices.checks);
  if (!error && target.getNumOccurrences())
    error = parseTarget(target).moveInto(choices.target);
  if (!error && precision.getNumOccurrences())
    error = parsePrecision(precision).moveInto(choices.precision);
  if (!error && maxUlp.getNumOccurrences())
    error = parseMaxUlp(maxUlp).moveInto(choices.maxUlp);
  if (error)
    return error;
  return choices;
}

Expected<ProjectOptions> readProjectOptions(ArrayRef<const char *> compilerFlags) {
  ProjectOptions project{
      .paths = paths,
      .outputDirectory = mirror.empty() ? output : mirror,
      .build = {database,
                {compilerFlags.begin(), compilerFlags.end()},
                cudaPath,
                rocmPath,
                {.useSdk = !noSdk}},
      .cacheDirectory = cacheDir,
      .cacheBytes = uint64_t(cacheSize) << 20,
      .workers = {hardware_concurrency(jobs).compute_thread_count(), timeout, maxMemory},
      .showsProgress = !quiet && errs().is_displayed()};
  if (SmallString<128> base; cacheDir.empty() && sys::path::cache_directory(base))
    project.cacheDirectory = (base + "/intrinsify").str();
  if (noCache)
    project.cacheDirectory.clear();
  if (shard.getNumOccurrences()) {
    auto [part, whole] = StringRef(shard).split('/');
    auto &[index, count] = project.shard;
    if (part.getAsInteger(10, index) || whole.getAsInteger(10, count) || index == 0 ||
        index > count)
      return createStringError("--shard takes K/N with K from 1 to N, not '" + shard + "'");
    --index;
  }
  return project;
}

} // namespace

Expected<Options> parseOptions(int argc, const char *const *argv) {
  ArrayRef<const char *> all(argv, argc);
  ArrayRef<const char *> own = all.take_until([](StringRef word) { return word == "--"; });
  cl::SetVersionPrinter(
      [](raw_ostream &stream) { stream << "intrinsify " INTRINSIFY_VERSION "\n"; });
  hideLlvmOptions();
  // Some of LLVM's messages go straight to stderr, whatever stream it is given.
  std::string problem;
  raw_string_ostream problemStream(problem);
  if (!cl::ParseCommandLineOptions(int(own.size()), own.data(), overview, &problemStream)) {
    // LLVM would take a compiler flag for a misspelt option, and suggest one of ours.
    for (StringRef word : own)
      if (isCompilerFlag(word))
        return createStringError("'" + word + "' is a compiler flag; put it after '--'");
    errs() << problem;
    return createStringError("bad usage; see 'intrinsify --help'");
  }
  if (!check && !rewrite && !rules && !flags)
    return createStringError(
        "name a command: check, rewrite, rules or flags; see 'intrinsify --help'");

  Options options{.command = check     ? Command::Check
                             : rewrite ? Command::Rewrite
                             : rules   ? Command::Rules
                                       : Command::Flags,
                  .ruleName = ruleName,
                  .configFile = configFile,
                  .run = {.rewrites = bool(rewrite),
                          .exportFixes = fixesFile,
                          .baseline = baseline,
                          .writeBaseline = writeBaseline,
                          .depfile = depfile,
                          .inPlace = inPlace,
                          .diff = diff,
                          .output = output,
                          .mirror = mirror},
                  .format = format,
                  .stats = stats,
                  .quiet = quiet};
  if (Error error = readChoices().moveInto(options.choices))
    return error;
  if (Error error = readProjectOptions(all.drop_front(std::min(own.size() + 1, all.size())))
                        .moveInto(options.run.project))
    return error;
  if (Error error = validate(options))
    return error;
  return options;
}

} // namespace intrinsify
