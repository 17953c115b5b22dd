// Runs the kernels of a SPIR-V module on an OpenCL device and compares their results with MPFR's.
#include "columns.h"
#include "contract.h"
#include "inputs.h"
#include "oracle.h"

#include <cmath>
#include <cstdio>
#include <fstream>
#include <sstream>

using namespace intrinsify::execute;

namespace {

constexpr size_t failuresShown = 5;

std::string readFile(const std::string &path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file)
    throw std::runtime_error("cannot read " + path);
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

void printFailure(const Signature &signature, const Values &inputs, size_t output, Value actual,
                  const Real &truth, const Error &error) {
  std::printf("  %s(", signature.kernel.c_str());
  for (size_t i = 0; i < inputs.size(); ++i)
    std::printf("%s%.17Lg", i ? ", " : "", inputs[i]);
  std::printf("): output %zu is %.17Lg, not %.19Lg (%.3Lg ulp)\n", output, actual, truth.value(),
              error.ulp);
}

/// Prints the largest errors, each over the inputs where its kind of bound applies.
bool checkKernel(const intrinsify::simulate::Device &device, const Signature &signature,
                 size_t randomCount) {
  const std::vector<Values> rows = makeInputs(signature, randomCount);
  const std::vector<Values> results = runRows(device, signature, rows);
  size_t checked = 0, failures = 0;
  Error worst;
  for (size_t row = 0; row < rows.size(); ++row) {
    const auto truths = trueOutputs(signature, rows[row]);
    const Error allowed = allowedError(signature, rows[row]);
    for (size_t output = 0; output < signature.outputs.size(); ++output) {
      const std::optional<Real> &truth = truths.at(output);
      if (!truth)
        continue;
      ++checked;
      const Value actual = results[row][output];
      const Error error =
          measureError(signature, rows[row], signature.outputs[output], *truth, actual);
      if (!allowed.admits(error) && ++failures <= failuresShown)
        printFailure(signature, rows[row], output, actual, *truth, error);
      if (allowed.absolute == 0)
        worst.ulp = std::max(worst.ulp, error.ulp);
      else if (allowed.absolute != anyNumber.absolute)
        worst.absolute = std::max(worst.absolute, error.absolute);
    }
  }
  const bool passed = failures == 0 && checked > 0;
  std::printf("%s %-22s %7zu results, %zu wrong, max %.2Lf ulp", passed ? "ok  " : "FAIL",
              signature.kernel.c_str(), checked, failures, worst.ulp);
  if (worst.absolute > 0)
    std::printf(", max absolute %.2Lg", worst.absolute);
  std::puts("");
  std::fflush(stdout);
  return passed;
}

} // namespace

int main(int argc, char **argv) try {
  if (argc != 4)
    throw std::runtime_error("usage: run-kernels MODULE.spv MANIFEST RANDOM_INPUTS_PER_KERNEL");
  std::istringstream manifest(readFile(argv[2]));
  const std::vector<Signature> signatures = readManifest(manifest);
  if (signatures.empty())
    throw std::runtime_error("the manifest lists no kernel");
  const auto device = intrinsify::simulate::openDevice(argv[1]);
  size_t failed = 0;
  for (const Signature &signature : signatures)
    failed += !checkKernel(*device, signature, std::stoul(argv[3]));
  std::printf("%zu kernels, %zu failed\n", signatures.size(), failed);
  return failed ? 1 : 0;
} catch (const std::exception &error) {
  std::fprintf(stderr, "error: %s\n", error.what());
  return 2;
}
