#include "driver/output_guard.h"

#include "support/input_files.h"
#include "support/paths.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

#include <filesystem>
#include <sys/xattr.h>

using namespace llvm;

namespace intrinsify {
namespace {

constexpr const char *outputMark = "user.intrinsify.output";

Error refuse(StringRef option, StringRef path, StringRef what, StringRef remedy) {
  return createStringError(option + " would overwrite '" + path + "', which is " + what + "; " +
                           remedy);
}

bool isSourceFile(StringRef path) {
  return sys::fs::is_regular_file(path) && (hasSourceName(path) || hasSourceName(realPath(path)));
}

std::string textOf(StringRef path) { return expectedToOptional(readInput(path)).value_or(""); }

/// An output that was copied or checked out has no mark, but most of its lines are still the
/// source's.
bool sharesMostLines(StringRef text, StringRef before, StringRef after) {
  StringSet<> known;
  for (StringRef version : {before, after})
    for (StringRef line : split(version, '\n'))
      known.insert(line.trim());
  int balance = 0;
  for (StringRef line : split(text, '\n'))
    if (line = line.trim(); any_of(line, isAlpha) && !line.starts_with("#include") &&
                            !line.starts_with("//") && !line.starts_with("/*") &&
                            !line.starts_with("* "))
      balance += known.contains(line) ? 1 : -1;
  return balance > 0 || text == before || text == after;
}

} // namespace

void OutputGuard::addInputs(ArrayRef<std::string> paths) {
  for (const std::string &path : paths)
    if (sys::fs::file_status status;
        !sys::fs::status(path, status) && sys::fs::is_regular_file(status))
      inputs_.insert(status.getUniqueID());
}

Error OutputGuard::claim(StringRef option, StringRef path) {
  sys::fs::file_status status;
  bool exists = !sys::fs::status(path, status);
  if (exists && !sys::fs::is_regular_file(status))
    return Error::success();
  if (exists && inputs_.contains(status.getUniqueID()))
    return refuse(option, path, "an input",
                  option == "-o" ? "use -i to edit in place" : "name another file");
  std::error_code ignored;
  if (!outputs_.insert(std::filesystem::weakly_canonical(absolutePath(path), ignored).string())
           .second &&
      !ignored)
    return refuse(option, path, "another output", "name another file");
  return Error::success();
}

Error OutputGuard::claimReport(StringRef option, StringRef path) {
  if (path.empty())
    return Error::success();
  if (Error error = claim(option, path))
    return error;
  return isSourceFile(path) ? refuse(option, path, "a source file", "name another file")
                            : Error::success();
}

Error OutputGuard::claimRewritten(StringRef option, StringRef path, StringRef before,
                                  StringRef after) {
  if (Error error = claim(option, path))
    return error;
  if (!isSourceFile(path) || ::getxattr(path.str().c_str(), outputMark, nullptr, 0) >= 0)
    return Error::success();
  std::string text = textOf(path);
  if (text.find_first_of(";{#") == std::string::npos || sharesMostLines(text, before, after))
    return Error::success();
  return refuse(option, path, "a source file and no earlier output",
                "name another file, or remove it first");
}

Error OutputGuard::checkMirrored(StringRef path) const {
  sys::fs::file_status status;
  if (sys::fs::status(path, status, /*Follow=*/false) || !sys::fs::is_regular_file(status))
    return Error::success();
  bool isInput = inputs_.contains(status.getUniqueID());
  if (!isInput && textOf(path).starts_with("#line 1 \""))
    return Error::success();
  return refuse("--mirror", path, isInput ? "an input" : "no earlier copy",
                "name a directory of its own");
}

void markAsOutput(StringRef path) { ::setxattr(path.str().c_str(), outputMark, "1", 1, 0); }

} // namespace intrinsify
