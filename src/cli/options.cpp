#include "cli/options.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Path.h"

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
  intrinsify rewrite --target gfx942 kernel.cu     print the kernel with AMD builtins
  intrinsify rules expf                            explain one rule
  clang++ $(intrinsify flags --target gfx942) -S out.cu    compile the result with no SDK

EXIT CODES:
  0  check: no findings. rewrite: done
  1  check: findings. rewrite: written, but something cannot work on the target
  2  not done in full: bad usage, a bad file or rule table, or device code that did not parse

A '// NOLINT' comment silences a line and keeps it from being edited.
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
cl::opt<FixClass>
    precision("precision", cl::desc("The loosest class of fix to apply"),
              cl::init(FixClass::Bounded),
              cl::values(clEnumValN(FixClass::Exact, "exact", "The same bits for every input"),
                         clEnumValN(FixClass::Bounded, "bounded",
                                    "Within --max-ulp, or more accurate (default)"),
                         clEnumValN(FixClass::Relaxed, "relaxed",
                                    "Float in and float out, with a larger bound or none")),
              cl::sub(analysing), cl::cat(category));
cl::opt<double> maxUlp("max-ulp", cl::value_desc("n"), cl::init(4),
                       cl::desc("The largest error of a bounded fix (default 4)"),
                       cl::sub(analysing), cl::cat(category));
cl::list<std::string> ruleFiles("rules", cl::value_desc("file"),
                                cl::desc("Add or override rules from a YAML table"),
                                cl::sub(analysing), cl::sub(rules), cl::cat(category));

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
cl::opt<bool> noCache("no-cache", cl::desc("Neither read nor write the cache"), cl::sub(analysing),
                      cl::cat(category));

cl::opt<Format> format("format", cl::desc("How to print the result"),
                       cl::values(clEnumValN(Format::Text, "text", "For people (default)"),
                                  clEnumValN(Format::Json, "json", "JSON")),
                       cl::sub(rules), cl::cat(category));
cl::opt<bool> stats("stats", cl::desc("Summarise the run, and list what was skipped"),
                    cl::sub(analysing), cl::cat(category));
cl::opt<bool> inPlace("i", cl::desc("Edit the files in place"), cl::sub(rewrite),
                      cl::cat(category));
cl::opt<bool> diff("diff", cl::desc("Print the edits as a unified diff"), cl::sub(rewrite),
                   cl::cat(category));
cl::opt<std::string> output("o", cl::value_desc("file|dir"),
                            cl::desc("Write the result to a file, or into a directory"),
                            cl::sub(rewrite), cl::cat(category));

cl::extrahelp extraHelp(moreHelp);

/// Leaves only our own options, so that LLVM's do not show up in the help or in suggestions.
void hideLlvmOptions() {
  for (cl::SubCommand *command : {&cl::SubCommand::getTopLevel(), &check, &rewrite, &rules, &flags})
    for (cl::Option *option : make_second_range(command->OptionsMap))
      if (!is_contained(option->Categories, &category) &&
          !is_contained({"help", "version"}, option->ArgStr))
        option->setHiddenFlag(cl::ReallyHidden);
}

Error validate(const Options &options) {
  bool isAnalysis = options.command == Command::Check || options.command == Command::Rewrite;
  if (isAnalysis && options.paths.empty())
    return createStringError("no input: name a file or a directory");
  if (options.command == Command::Flags && !options.target)
    return createStringError("'flags' needs a --target, such as gfx942, sm_80 or spirv64");
  if (options.inPlace + options.diff + !options.output.empty() > 1)
    return createStringError("choose one of -i, -o and --diff");
  if (output.getNumOccurrences() && options.output.empty())
    return createStringError("-o needs a file or a directory");
  if (!(options.maxUlp >= 0))
    return createStringError("--max-ulp must be a number that is not negative");
  return Error::success();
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
                  .paths = paths,
                  .ruleName = ruleName,
                  .precision = precision,
                  .maxUlp = maxUlp,
                  .ruleFiles = ruleFiles,
                  .cudaPath = cudaPath,
                  .rocmPath = rocmPath,
                  .noSdk = noSdk,
                  .cacheDir = cacheDir,
                  .format = format,
                  .stats = stats,
                  .inPlace = inPlace,
                  .diff = diff,
                  .output = output};
  if (own.size() < all.size())
    options.compilerFlags.assign(own.end() + 1, all.end());
  if (target.getNumOccurrences())
    if (Error error = parseTarget(target).moveInto(options.target))
      return error;
  if (SmallString<128> base; options.cacheDir.empty() && sys::path::cache_directory(base))
    options.cacheDir = (base + "/intrinsify").str();
  if (noCache)
    options.cacheDir.clear();
  if (Error error = validate(options))
    return error;
  return options;
}

} // namespace intrinsify
