#include "driver/confinement.h"

#include "llvm/Support/ErrorHandling.h"

#include <csignal>
#include <fstream>
#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

using namespace llvm;

namespace intrinsify {
namespace {

/// The handlers below can be given no arguments.
void (*onFailure)(StringRef cause) = nullptr;

void limitMemory(unsigned mebibytes) {
  static std::string cause = "it needs more memory than there is";
  std::set_new_handler([] { onFailure(cause); });
  install_bad_alloc_error_handler([](void *, const char *, bool) { onFailure(cause); });

  // The sixth figure is the pages of data that this process has inherited.
  std::ifstream figures("/proc/self/statm");
  rlim_t pages = 0;
  for (int index = 0; index < 6; ++index)
    figures >> pages;
  rlimit limit = {};
  ::getrlimit(RLIMIT_DATA, &limit);
  limit.rlim_cur = std::min(limit.rlim_cur, pages * ::getpagesize() + (rlim_t(mebibytes) << 20));
  if (mebibytes != 0 && figures && ::setrlimit(RLIMIT_DATA, &limit) == 0)
    cause += ", or than the --max-memory of " + std::to_string(mebibytes) + " MiB";
}

/// Tells a stack overflow from other crashes by where the fault is.
void watchStack() {
  static void *stackEnd = nullptr;
  pthread_attr_t thread;
  size_t size = 0;
  if (::pthread_getattr_np(::pthread_self(), &thread) != 0)
    return;
  ::pthread_attr_getstack(&thread, &stackEnd, &size);
  ::pthread_attr_destroy(&thread);

  static char spare[1 << 16];
  stack_t spareStack = {.ss_sp = spare, .ss_size = sizeof spare};
  ::sigaltstack(&spareStack, nullptr);
  struct sigaction action = {};
  action.sa_flags = int(SA_SIGINFO | SA_ONSTACK | SA_RESETHAND);
  action.sa_sigaction = [](int signal, siginfo_t *fault, void *) {
    constexpr intptr_t largestFrame = 1 << 16;
    if (std::abs(intptr_t(fault->si_addr) - intptr_t(stackEnd)) < largestFrame)
      onFailure("it is nested too deeply for Clang's stack");
    ::raise(signal);
  };
  ::sigaction(SIGSEGV, &action, nullptr);
}

} // namespace

void confineProcess(unsigned mebibytes, void (*fail)(StringRef cause)) {
  onFailure = fail;
  install_fatal_error_handler([](void *, const char *cause, bool) { onFailure(cause); });
  limitMemory(mebibytes);
  watchStack();
}

} // namespace intrinsify
