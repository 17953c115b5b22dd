#pragma once

#include "project/project.h"

namespace intrinsify {

enum class Command { Check, Rewrite, Rules, Flags };
enum class Format { Text, Json, Sarif, Github };

/// The command line, checked for all that needs no file to be read.
struct Options {
  Command command = Command::Check;
  std::string ruleName;
  Choices choices;
  std::string configFile;
  ProjectOptions project;

  Format format = Format::Text;
  bool stats = false;
  bool quiet = false;
  std::string exportFixes;
  std::string baseline;
  std::string writeBaseline;

  bool inPlace = false;
  bool diff = false;
  std::string output;
  std::string mirror;
  std::string depfile;

  bool writesSourceToStdout() const {
    return command == Command::Rewrite && !inPlace && !diff && mirror.empty() &&
           (output.empty() || output == "-");
  }
};

/// Prints the help or the version and exits, where the command line asks for that.
llvm::Expected<Options> parseOptions(int argc, const char *const *argv);

} // namespace intrinsify
