#include "fuzz.h"

#include "driver/baseline.h"
#include "driver/settings.h"
#include "frontend/parse_job.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

#include <cassert>
#include <cstdio>
#include <fstream>

namespace intrinsify::fuzz {
namespace {

void save(const char *path, llvm::StringRef text) {
  std::remove(path); // Replacing a file would wait for the disk.
  std::ofstream(path, std::ios::binary) << std::string_view(text);
}

/// Such an input could name a file outside the working directory.
bool mayLeave(llvm::StringRef input) { return input.contains('/'); }

auto fieldsOf(const CompileFlags &flags) {
  return std::tie(flags.dialect, flags.architecture, flags.fastMath, flags.quoteDirs,
                  flags.includeDirs, flags.forcedIncludes, flags.macros, flags.language,
                  flags.cudaPath, flags.rocmPath);
}

} // namespace

/// The input has a word a line. They mean the same in a response file, which they may name too.
void flags(llvm::StringRef input) {
  if (mayLeave(input) || input.contains('\0'))
    return;
  std::vector<std::string> words = {"nvcc", "-c"};
  std::string quoted;
  for (llvm::StringRef word : llvm::split(input, '\n')) {
    // A response file cannot hold an empty word.
    if (word.empty())
      continue;
    words.push_back(word.str());
    for (char each : word)
      quoted += {'\\', each};
    quoted += '\n';
  }
  save("flags", quoted);
  static const std::string here = realPath(".");
  auto direct = llvm::expectedToOptional(readCompileCommand(words, here));
  auto indirect = llvm::expectedToOptional(readCompileCommand({"nvcc", "-c", "@flags"}, here));
  assert(direct.has_value() == indirect.has_value());
  if (!direct)
    return;
  assert(fieldsOf(*direct) == fieldsOf(*indirect));
  for (llvm::StringRef directory : direct->includeDirs)
    assert(llvm::sys::path::is_absolute(directory));
  for (llvm::StringRef macro : direct->macros)
    assert(macro.starts_with("-D") || macro.starts_with("-U"));
}

/// A file gives a policy that can be used, or an error that says where or what is missing.
void configuration(llvm::StringRef input) {
  if (mayLeave(input))
    return;
  save("configuration", input);
  // Loading the built-in rules takes far longer than the rest, and a missing table comes first.
  SettingsStore store({.ruleFiles = {"no table"}}, "configuration");
  auto settings = store.forFile("kernel.cu");
  assert(!settings);
  std::string message = toString(settings.takeError());
  assert(namesPlace(message, "configuration", input) || message.starts_with("cannot read '") ||
         message.find(": error: ") != std::string::npos);
}

/// Any text is read or refused by name. A baseline of findings in it accepts each of them once.
void baseline(llvm::StringRef input) {
  save("baseline", input);
  if (auto loaded = Baseline::load("baseline"); !loaded)
    assert(toString(loaded.takeError()).starts_with("cannot read the baseline 'baseline': "));
  if (input.empty())
    return;

  Sources sources;
  uint32_t file = sources.add(absolutePath("kernel.cu"));
  sources[file].buffer = llvm::MemoryBuffer::getMemBufferCopy(input);
  std::vector<Finding> findings;
  for (uint32_t start : sources.lineStarts(file).take_front(4))
    findings.push_back({Check::Narrowing, {file, start, start + 1}});
  std::remove("baseline");
  llvm::Error error = Baseline::write("baseline", findings, sources);
  auto written = Baseline::load("baseline");
  assert(!error && written);
  for (const Finding &finding : findings)
    assert(written->accept(finding, sources));
  assert(!written->accept(findings.front(), sources));
}

} // namespace intrinsify::fuzz
