// Writes the files that derive from rules/.

#include "generate/generate.h"

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <set>

using namespace intrinsify;
using namespace intrinsify::generate;
namespace cl = llvm::cl;

namespace {

cl::opt<std::string> headerDirectory("headers", cl::desc("Write the headers below this directory"));
cl::opt<std::string> coveragePage("coverage", cl::desc("Write the coverage page to this file"));

/// Has `writer` write a file, given the rules and `arguments`.
void write(const std::string &path, const RuleSet &set, auto writer, const auto &...arguments) {
  llvm::ExitOnError check("error: ");
  if (llvm::sys::path::has_parent_path(path))
    check(llvm::errorCodeToError(
        llvm::sys::fs::create_directories(llvm::sys::path::parent_path(path))));
  check(llvm::writeToOutput(path, [&](llvm::raw_ostream &out) {
    writer(set, arguments..., out);
    return llvm::Error::success();
  }));
}

void writeHeaders(const RuleSet &set) {
  auto device = [](llvm::StringRef name) { return headerDirectory + "/" + supportPath(name); };
  auto sdk = [](llvm::StringRef name) {
    return std::format("{}/intrinsify/sdk/{}.h", headerDirectory.getValue(), name);
  };
  for (Family family : deviceFamilies)
    write(device("math_" + familyName(family).str()), set, writeLowerings, family);
  write(device("cmath"), set, writeCudaStdMath);
  write(device("detail/guards"), set, writeGuards);
  write(sdk("math_api"), set, writeMathApi);
  write(sdk("builtins"), set, writeBuiltins);
  std::set<std::string> headers;
  for (const Rule &rule : set.rules())
    if (rule.isIntrinsic() && headers.insert(rule.header).second) {
      write(device(rule.header), set, writeIntrinsicHelpers, rule.header);
      write(sdk("api/" + rule.header), set, writeIntrinsicApi, rule.header);
    }
  // The build takes this one for a sign that all are there.
  write(device(mathHeader), set, writeSupportHeader);
}

} // namespace

int main(int argc, char **argv) {
  cl::ParseCommandLineOptions(argc, argv);
  const RuleSet set = RuleSet::builtIn();
  if (!headerDirectory.empty())
    writeHeaders(set);
  if (!coveragePage.empty())
    write(coveragePage, set, writeCoverage);
}
