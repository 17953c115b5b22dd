#pragma once

#include "driver/run.h"

namespace intrinsify {

enum class Command { Check, Rewrite, Rules, Flags };
enum class Format { Text, Json, Sarif, Github };

/// The command line, checked for all that needs no file to be read.
struct Options {
  Command command = Command::Check;
  std::string ruleName;
  Choices choices;
  std::string configFile;
  RunOptions run;

  Format format = Format::Text;
  bool stats = false;
  bool quiet = false;
};

/// Prints the help or the version and exits, where the command line asks for that.
llvm::Expected<Options> parseOptions(int argc, const char *const *argv);

} // namespace intrinsify
