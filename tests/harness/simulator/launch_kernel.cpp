// Launches kernels that check their own results. Each takes a Report, as in Inputs/expect.h.
#include "device.h"

#include <cstdint>
#include <cstdio>
#include <cstring>
#include <stdexcept>

using namespace intrinsify::simulate;

namespace {

struct Report {
  uint32_t checks, failedLine, thread;
  uint64_t actual, expected;
};

bool passes(const Device &device, const char *kernel, size_t blocks, size_t threads) try {
  Buffer buffer(sizeof(Report));
  device.launch(kernel, blocks, threads, {&buffer, 1});
  Report report{};
  std::memcpy(&report, buffer.data(), sizeof report);
  if (report.failedLine)
    std::printf("%s: line %u, thread %u: %#jx, not %#jx\n", kernel, report.failedLine,
                report.thread, uintmax_t{report.actual}, uintmax_t{report.expected});
  else
    std::printf("%s: %u checks\n", kernel, report.checks);
  return report.checks > 0 && !report.failedLine;
} catch (const std::runtime_error &error) {
  std::printf("%s\n", error.what());
  return false;
}

} // namespace

int main(int argc, char **argv) try {
  if (argc < 5)
    throw std::runtime_error("usage: launch-kernel MODULE BLOCKS THREADS_PER_BLOCK KERNEL...");
  const auto device = openDevice(argv[1]);
  bool passed = true;
  for (int i = 4; i < argc; ++i)
    passed &= passes(*device, argv[i], std::stoul(argv[2]), std::stoul(argv[3]));
  return passed ? 0 : 1;
} catch (const std::exception &error) {
  std::fprintf(stderr, "error: %s\n", error.what());
  return 2;
}
