#include "cli/options.h"
#include "frontend/clang_arguments.h"
#include "report/rule_listing.h"
#include "support/large_stack.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/WithColor.h"

#include <csignal>

using namespace llvm;
using namespace intrinsify;

namespace {

/// The headers lie beside the program, in the build tree and in an installation alike.
Error findOwnHeaders(const char *program, Toolchain &toolchain) {
  std::string executable = sys::fs::getMainExecutable(program, nullptr);
  StringRef prefix = sys::path::parent_path(sys::path::parent_path(executable));
  toolchain.includeDir = (prefix + "/include").str();
  if (!sys::fs::exists(toolchain.includeDir + "/" + supportPath(mathHeader)))
    return createStringError("the installation is incomplete: there is no " + toolchain.includeDir +
                             "/" + supportPath(mathHeader));
  return Error::success();
}

void print(const Report &report, const Options &options) {
  // Unbuffered, a long report would take longer than the analysis.
  errs().SetBuffered();
  switch (options.format) {
  case Format::Text:
    printText(report, errs(), options.quiet);
    break;
  case Format::Json:
    printJson(report, outs());
    break;
  case Format::Sarif:
    printSarif(report, outs());
    break;
  case Format::Github:
    printGithub(report, outs());
    break;
  }
  // Whoever reads the log should not have to open the report to learn why the run failed.
  if (options.format == Format::Json || options.format == Format::Sarif)
    printText({report.sources, {}, report.messages}, errs(), /*isQuiet=*/true);
  if (options.stats)
    printStats(report, errs());
  errs().SetUnbuffered();
}

Expected<ExitCode> run(int argc, const char *const *argv) {
  Expected<Options> options = parseOptions(argc, argv);
  if (!options)
    return options.takeError();

  options->choices.needsEveryRule = options->command == Command::Rules;
  SettingsStore store(options->choices, options->configFile);
  if (options->command == Command::Rules) {
    Expected<const Settings &> settings = store.forFile(realPath(".") + "/-");
    if (!settings)
      return settings.takeError();
    if (Error error = listRules(*settings->policy.rules, options->ruleName, options->choices.target,
                                options->format == Format::Json, outs()))
      return error;
    return Clean;
  }

  Toolchain &toolchain = options->run.project.build.toolchain;
  if (Error error = findOwnHeaders(argv[0], toolchain))
    return error;
  if (options->command != Command::Flags)
    return runJob(options->run, store, [&](const Report &report) { print(report, *options); });
  auto flags = deviceCompileFlags(*options->choices.target, toolchain);
  if (!flags)
    return flags.takeError();
  interleave(
      *flags, outs(), [](StringRef flag) { sys::printArg(outs(), flag, /*Quote=*/false); }, " ");
  outs() << '\n';
  return Clean;
}

ExitCode runAndReport(int argc, const char *const *argv) {
  Expected<ExitCode> code = run(argc, argv);
  if (!code) {
    std::string message = toString(code.takeError());
    // An error in a YAML file comes with its place.
    (StringRef(message).contains(": error: ") ? errs() : WithColor::error(errs(), "intrinsify"))
        << message << '\n';
  }
  outs().flush();
  if (std::error_code error = outs().error()) {
    outs().clear_error();
    WithColor::error(errs(), "intrinsify") << "cannot write to stdout: " << error.message() << '\n';
    return Incomplete;
  }
  return code ? *code : Incomplete;
}

} // namespace

int main(int argc, char **argv) {
  // A file size limit then fails a write as a full disk does. LLVM would undo ignoring the signal.
  sigset_t blocked;
  sigemptyset(&blocked);
  sigaddset(&blocked, SIGXFSZ);
  sigprocmask(SIG_BLOCK, &blocked, nullptr);
  ExitCode code = Incomplete;
  runOnLargeStack([&] { code = runAndReport(argc, argv); });
  return code;
}
