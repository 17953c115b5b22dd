// Writes the checked-in files that derive from rules/, or checks that they are current.

#include "generate/generate.h"

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/MemoryBuffer.h"

#include <set>

using namespace intrinsify;
namespace cl = llvm::cl;

namespace {

cl::opt<std::string> root(cl::Positional, cl::Required, cl::desc("<source directory>"));
cl::opt<bool> checkOnly("check", cl::desc("Write nothing, and fail if a file is stale"));

bool update(const llvm::Twine &file, llvm::function_ref<void(llvm::raw_ostream &)> write) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  write(stream);

  std::string path = (root + "/" + file).str();
  if (auto old = llvm::MemoryBuffer::getFile(path); old && (*old)->getBuffer() == text)
    return true;
  if (checkOnly) {
    llvm::errs() << file << " is stale; build the target 'generate'\n";
    return false;
  }
  llvm::Error error = llvm::writeToOutput(path, [&](llvm::raw_ostream &out) {
    out << text;
    return llvm::Error::success();
  });
  if (!error)
    return true;
  llvm::errs() << "error: " << llvm::toString(std::move(error)) << '\n';
  return false;
}

} // namespace

int main(int argc, char **argv) {
  cl::ParseCommandLineOptions(argc, argv);
  const RuleSet set = RuleSet::builtIn();

  bool ok = update("include/" + supportPath(mathHeader),
                   [&](llvm::raw_ostream &out) { generate::writeSupportHeader(set, out); });
  for (Family family : deviceFamilies)
    ok &= update("include/intrinsify/device/math_" + familyName(family) + ".h",
                 [&](llvm::raw_ostream &out) { generate::writeLowerings(set, family, out); });
  ok &= update("include/intrinsify/sdk/math_api.h",
               [&](llvm::raw_ostream &out) { generate::writeMathApi(set, out); });
  ok &= update("include/" + supportPath("cmath"),
               [&](llvm::raw_ostream &out) { generate::writeCudaStdMath(set, out); });
  ok &= update("include/intrinsify/sdk/builtins.h",
               [&](llvm::raw_ostream &out) { generate::writeBuiltins(set, out); });
  std::set<std::string> headers;
  for (const Rule &rule : set.rules())
    if (rule.isIntrinsic() && headers.insert(rule.header).second) {
      ok &= update("include/" + supportPath(rule.header), [&](llvm::raw_ostream &out) {
        generate::writeIntrinsicHelpers(set, rule.header, out);
      });
      ok &= update("include/intrinsify/sdk/api/" + rule.header + ".h", [&](llvm::raw_ostream &out) {
        generate::writeIntrinsicApi(set, rule.header, out);
      });
    }
  ok &= update("docs/coverage.md",
               [&](llvm::raw_ostream &out) { generate::writeCoverage(set, out); });
  return ok ? 0 : 1;
}
