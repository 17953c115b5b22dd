#include "driver/absent_paths.h"

#include "driver/settings.h"
#include "support/source_lines.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace intrinsify {
namespace {

/// Those in `#include`, in `__has_include`, and in a macro that a computed `#include` may use.
std::vector<std::string> headerNamesIn(StringRef text) {
  std::vector<std::string> names;
  for (const Line &line : linesOf(text))
    for (auto [index, word] : enumerate(line.directive)) {
      bool isOperand = (index == 2 && line.word(1).starts_with("include")) ||
                       (index == 3 && line.word(1) == "define") ||
                       (index > 2 && line.word(index - 2).starts_with("__has_include"));
      if (!isOperand || !(word.starts_with("\"") || word == "<"))
        continue;
      StringRef rest = text.substr(word.begin() + 1 - text.begin());
      StringRef name = rest.take_until([](char each) { return StringRef("\">\n").contains(each); });
      if (!name.empty())
        names.push_back(name.str());
    }
  return names;
}

void addIfAbsent(StringRef directory, StringRef name, std::set<std::string> &absent) {
  std::string whole = absolutePath(name, directory);
  StringRef missing;
  for (StringRef path = whole; !path.empty() && !sys::fs::exists(path);
       path = sys::path::parent_path(path))
    missing = path;
  if (!missing.empty())
    absent.insert(missing.str());
}

} // namespace

std::set<std::string> findAbsentPaths(const Sources &sources,
                                      const std::set<std::string> &searched) {
  std::set<std::string> absent;
  std::set<std::string> names;
  std::set<StringRef> configured;
  for (uint32_t file = 0; file < sources.size(); ++file) {
    if (!sources[file].buffer)
      continue;
    StringRef directory = sys::path::parent_path(sources[file].path);
    for (const std::string &name : headerNamesIn(sources.text(file))) {
      addIfAbsent(directory, name, absent);
      names.insert(name);
    }
    for (; !directory.empty() && configured.insert(directory).second &&
           !sys::fs::exists(directory + "/" + configFileName);
         directory = sys::path::parent_path(directory))
      addIfAbsent(directory, configFileName, absent);
  }
  for (const std::string &directory : searched)
    for (const std::string &name : names)
      addIfAbsent(directory, name, absent);
  return absent;
}

} // namespace intrinsify
