#include "cli/analysis.h"
#include "intrinsify/rule_listing.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/WithColor.h"
#include "llvm/Support/thread.h"

using namespace llvm;
using namespace intrinsify;

namespace {

/// Clang recurses over expressions, and generated code has very long ones.
constexpr unsigned stackBytes = 256 << 20;

/// The headers lie beside the program, in the build tree and in an installation alike.
Expected<Toolchain> findOwnHeaders(const char *program) {
  std::string executable = sys::fs::getMainExecutable(program, nullptr);
  StringRef prefix = sys::path::parent_path(sys::path::parent_path(executable));
  Toolchain toolchain{.includeDir = (prefix + "/include").str()};
  if (!sys::fs::exists(toolchain.includeDir + "/" + supportHeader))
    return createStringError("the installation is incomplete: there is no " + toolchain.includeDir +
                             "/" + supportHeader);
  return toolchain;
}

Expected<ExitCode> run(int argc, const char *const *argv) {
  Expected<Options> options = parseOptions(argc, argv);
  if (!options)
    return options.takeError();

  RuleSet rules = RuleSet::builtIn();
  for (const std::string &path : options->ruleFiles) {
    auto table = MemoryBuffer::getFile(path);
    if (!table)
      return createStringError("cannot read '" + path + "': " + table.getError().message());
    if (Error error = rules.add(path, (*table)->getBuffer())) {
      errs() << toString(std::move(error)) << '\n';
      return Incomplete;
    }
  }
  if (options->command == Command::Rules) {
    if (Error error = listRules(rules, options->ruleName, options->target,
                                options->format == Format::Json, outs()))
      return error;
    return Clean;
  }

  Expected<Toolchain> toolchain = findOwnHeaders(argv[0]);
  if (!toolchain)
    return toolchain.takeError();
  if (options->command != Command::Flags)
    return analyse(*options, rules, *toolchain);
  auto flags = deviceCompileFlags(*options->target, *toolchain);
  if (!flags)
    return flags.takeError();
  outs() << join(*flags, " ") << '\n';
  return Clean;
}

ExitCode runAndReport(int argc, const char *const *argv) {
  Expected<ExitCode> code = run(argc, argv);
  if (!code)
    WithColor::error(errs(), "intrinsify") << toString(code.takeError()) << '\n';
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
  ExitCode code = Incomplete;
  llvm::thread(std::optional(stackBytes), [&] { code = runAndReport(argc, argv); }).join();
  return code;
}
