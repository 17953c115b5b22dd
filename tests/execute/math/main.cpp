// Runs the kernels of SPIR-V or amdgcn modules on the CPU, and compares their results with MPFR's.
#include "columns.h"
#include "contract.h"
#include "inputs.h"
#include "known_faults.h"
#include "oracle.h"

#include <cmath>
#include <cstdio>
#include <fstream>

using namespace intrinsify::execute;

namespace {

constexpr size_t failuresShown = 5;

struct Module {
  std::string path;
  std::unique_ptr<intrinsify::simulate::Device> device;
};

/// The largest errors, each over the inputs where its kind of bound applies.
struct Tally {
  size_t checked = 0, failures = 0;
  Error worst;

  /// Returns whether the error is allowed.
  bool add(const Error &error, const Error &allowed) {
    ++checked;
    failures += !allowed.admits(error);
    if (allowed.absolute == 0)
      worst.ulp = std::max(worst.ulp, error.ulp);
    else if (allowed.absolute != anyNumber.absolute)
      worst.absolute = std::max(worst.absolute, error.absolute);
    return allowed.admits(error);
  }
};

void printFailure(const Module &module, const Signature &signature, const Values &inputs,
                  size_t output, Value actual, const Real &truth, const Error &error) {
  std::printf("  %s: %s(", module.path.c_str(), signature.kernel.c_str());
  for (size_t i = 0; i < inputs.size(); ++i)
    std::printf("%s%.17Lg", i ? ", " : "", inputs[i]);
  std::printf("): output %zu is %.17Lg, not %.19Lg (%.3Lg ulp)\n", output, actual, truth.value(),
              error.ulp);
}

/// MPFR takes most of the time, so all modules share its results.
bool checkKernel(const std::vector<Module> &modules, const Signature &signature,
                 size_t randomCount) {
  std::vector<Values> rows = makeInputs(signature, randomCount);
  std::erase_if(rows, [&](const Values &row) { return isKnownFault(signature, row); });
  std::vector<std::vector<Values>> results;
  results.reserve(modules.size());
  for (const Module &module : modules)
    results.push_back(runRows(*module.device, signature, rows));
  Tally tally;
  for (size_t row = 0; row < rows.size(); ++row) {
    const auto truths = trueOutputs(signature, rows[row]);
    const Error allowed = allowedError(signature, rows[row]);
    for (size_t output = 0; output < signature.outputs.size(); ++output) {
      const std::optional<Real> &truth = truths.at(output);
      for (size_t module = 0; truth && module < modules.size(); ++module) {
        const Value actual = results[module][row][output];
        const Error error =
            measureError(signature, rows[row], signature.outputs[output], *truth, actual);
        if (!tally.add(error, allowed) && tally.failures <= failuresShown)
          printFailure(modules[module], signature, rows[row], output, actual, *truth, error);
      }
    }
  }
  const bool passed = tally.failures == 0 && tally.checked > 0;
  std::printf("%s %-22s %7zu results, %zu wrong, max %.2Lf ulp", passed ? "ok  " : "FAIL",
              signature.kernel.c_str(), tally.checked, tally.failures, tally.worst.ulp);
  if (tally.worst.absolute > 0)
    std::printf(", max absolute %.2Lg", tally.worst.absolute);
  std::puts("");
  std::fflush(stdout);
  return passed;
}

} // namespace

int main(int argc, char **argv) try {
  if (argc < 4)
    throw std::runtime_error("usage: run-kernels MANIFEST RANDOM_INPUTS_PER_KERNEL MODULE...");
  std::ifstream manifest(argv[1]);
  const std::vector<Signature> signatures = readManifest(manifest);
  if (signatures.empty())
    throw std::runtime_error(std::string("cannot read any kernel from ") + argv[1]);
  std::vector<Module> modules;
  for (int i = 3; i < argc; ++i)
    modules.push_back({argv[i], intrinsify::simulate::openDevice(argv[i])});
  size_t failed = 0;
  for (const Signature &signature : signatures)
    failed += !checkKernel(modules, signature, std::stoul(argv[2]));
  std::printf("%zu kernels, %zu failed\n", signatures.size(), failed);
  return failed ? 1 : 0;
} catch (const std::exception &error) {
  std::fprintf(stderr, "error: %s\n", error.what());
  return 2;
}
