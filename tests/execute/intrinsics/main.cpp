// Runs the kernels of a manifest in several modules, and compares their results with the oracle's.
#include "host.h"
#include "verdict.h"

#include <llvm/Support/CommandLine.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Regex.h>

#include <cstdio>
#include <stdexcept>

using namespace intrinsify;
using namespace intrinsify::intrinsics;
namespace cl = llvm::cl;

namespace {

cl::OptionCategory options("Options");
cl::opt<std::string> manifestPath(cl::Positional, cl::Required, cl::desc("MANIFEST"),
                                  cl::cat(options));
cl::list<std::string> modulePaths(cl::Positional, cl::OneOrMore, cl::desc("MODULE.{bc,spv,so}..."),
                                  cl::cat(options));
cl::opt<std::string> only("only", cl::init(".*"), cl::value_desc("regex"),
                          cl::desc("Check the cases whose label has this"), cl::cat(options));
cl::opt<size_t> randomCount("random", cl::init(8000),
                            cl::desc("The least number of random inputs, where not all are tried"),
                            cl::cat(options));

cl::opt<bool> verbose("verbose", cl::desc("Also list the cases that are exact"), cl::cat(options));

/// Shows an output that was never written.
constexpr std::byte unwritten{0xA5};

struct Module {
  std::string name;
  std::unique_ptr<simulate::Device> device;
  size_t blockSize;
};

Module openModule(const std::string &path) {
  // Blocks of one spare PoCL's compiler from vectorizing, which is most of its time.
  return {llvm::sys::path::filename(path).str(),
          path.ends_with(".so") ? openHost(path) : simulate::openDevice(path),
          path.ends_with(".spv") ? 1 : threadsPerBlock};
}

/// Returns the outputs of all the kernel's cases.
std::vector<Table> run(const Module &module, const Kernel &kernel, const Inputs &inputs) {
  std::vector<simulate::Buffer> buffers;
  buffers.reserve(inputs.tables.size() + kernel.cases.size());
  for (const Table &table : inputs.tables)
    buffers.push_back(table.bytes);
  for (const Case &testCase : kernel.cases)
    for (const Output &output : testCase.outputs)
      buffers.emplace_back(inputs.rows * output.size, output.zeroed ? std::byte{} : unwritten);
  module.device->launch(kernel.name, inputs.rows / module.blockSize, module.blockSize, buffers);

  std::vector<Table> outputs;
  for (simulate::Buffer &buffer : std::span(buffers).subspan(inputs.tables.size())) {
    const size_t rowSize = buffer.size() / inputs.rows;
    outputs.push_back({std::move(buffer), rowSize});
  }
  return outputs;
}

void print(const Module &module, const Case &testCase, const Verdict &verdict) {
  if (!verbose && verdict.passed() && verdict.maxUlps == 0 && verdict.maxAbsolute == 0)
    return;
  std::printf("%s %s %s: %zu results, %zu wrong, max %llu ulp", verdict.passed() ? "ok  " : "FAIL",
              module.name.c_str(), testCase.label.c_str(), verdict.checked, verdict.wrong,
              static_cast<unsigned long long>(verdict.maxUlps));
  if (verdict.maxAbsolute > 0)
    std::printf(", max absolute %.3g", verdict.maxAbsolute);
  std::puts("");
  for (const std::string &example : verdict.examples)
    std::printf("       %s\n", example.c_str());
}

struct Tally {
  size_t cases = 0, failed = 0;
};

void checkKernel(const Kernel &kernel, const std::vector<Module> &modules, Tally &tally) {
  const llvm::Regex filter(only);
  const auto isChosen = [&](const Case &testCase) { return filter.match(testCase.label); };
  if (std::ranges::none_of(kernel.cases, isChosen))
    return;
  const Inputs inputs = makeInputs(kernel.inputs, randomCount);
  Oracle oracle(kernel, inputs);
  for (const Module &module : modules) {
    std::vector<Table> outputs;
    std::string error;
    try {
      outputs = run(module, kernel, inputs);
    } catch (const std::runtime_error &failure) {
      error = kernel.name + ": " + failure.what();
    }
    size_t end = 0;
    for (const Case &testCase : kernel.cases) {
      const size_t count = testCase.outputs.size();
      end += count;
      if (!isChosen(testCase))
        continue;
      const Verdict verdict = error.empty()
                                  ? judge(testCase, std::span(outputs).subspan(end - count, count),
                                          inputs, kernel.inputs, oracle)
                                  : Verdict{.examples = {error}};
      print(module, testCase, verdict);
      ++tally.cases;
      tally.failed += !verdict.passed();
    }
    std::fflush(stdout);
  }
}

} // namespace

int main(int argc, char **argv) try {
  cl::HideUnrelatedOptions(options);
  cl::ParseCommandLineOptions(argc, argv);
  std::vector<Module> modules;
  for (const std::string &path : modulePaths)
    modules.push_back(openModule(path));
  Tally tally;
  for (const Kernel &kernel : readManifest(manifestPath))
    checkKernel(kernel, modules, tally);
  if (tally.cases == 0)
    throw std::runtime_error("no case was run");
  std::printf("%zu cases, %zu failed\n", tally.cases, tally.failed);
  return tally.failed ? 1 : 0;
} catch (const std::exception &error) {
  std::fprintf(stderr, "error: %s\n", error.what());
  return 2;
}
