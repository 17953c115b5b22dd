#pragma once

#include "intrinsify/plan.h"

namespace intrinsify {

enum class Command { Check, Rewrite, Rules, Flags };
enum class Format { Text, Json };

/// The command line, checked for all that needs no file to be read.
struct Options {
  Command command = Command::Check;
  std::vector<std::string> paths;
  std::vector<std::string> compilerFlags;
  std::string ruleName;

  std::optional<Target> target;
  FixClass precision = FixClass::Bounded;
  double maxUlp = 4;
  std::vector<std::string> ruleFiles;

  std::string cudaPath;
  std::string rocmPath;
  bool noSdk = false;
  std::string cacheDir; ///< Empty for no cache.

  Format format = Format::Text;
  bool stats = false;
  bool inPlace = false;
  bool diff = false;
  std::string output;
};

/// Prints the help or the version and exits, where the command line asks for that.
llvm::Expected<Options> parseOptions(int argc, const char *const *argv);

} // namespace intrinsify
