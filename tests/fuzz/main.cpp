#include "fuzz.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/raw_ostream.h"

#include <cstdlib>

namespace intrinsify::fuzz {
namespace {

using Harness = void (*)(llvm::StringRef);

constexpr std::pair<llvm::StringLiteral, Harness> harnesses[] = {{"ptx", inlinePtx},
                                                                 {"pattern", pattern},
                                                                 {"signature", signature},
                                                                 {"expression", expression},
                                                                 {"table", table},
                                                                 {"flags", flags},
                                                                 {"configuration", configuration},
                                                                 {"baseline", baseline}};

Harness chosen = nullptr;

} // namespace

bool namesPlace(llvm::StringRef message, llvm::StringRef file, llvm::StringRef text) {
  size_t line = 0;
  size_t column = 0;
  return message.consume_front(file) && message.consume_front(":") &&
         !message.consumeInteger(10, line) && message.consume_front(":") &&
         !message.consumeInteger(10, column) && message.starts_with(": error: ") && line >= 1 &&
         line <= text.count('\n') + 1;
}

/// libFuzzer leaves arguments that start with two dashes to us.
extern "C" int LLVMFuzzerInitialize(const int *count, char ***arguments) {
  for (llvm::StringRef argument : llvm::ArrayRef(*arguments, size_t(*count)))
    for (auto [name, harness] : harnesses)
      if (argument == "--parser=" + name.str())
        chosen = harness;
  if (chosen)
    return 0;
  llvm::errs() << "choose --parser=";
  llvm::interleave(llvm::make_first_range(harnesses), llvm::errs(), "|");
  llvm::errs() << '\n';
  std::exit(2);
}

extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size) {
  chosen({data, size});
  return 0;
}

/// LLVM's allocators poison memory in their inline code, and its libraries never unpoison it.
extern "C" const char *__asan_default_options() { return "allow_user_poisoning=0"; }

} // namespace intrinsify::fuzz
