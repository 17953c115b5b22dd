#include "rules/renaming.h"

using llvm::StringRef;

namespace intrinsify {
namespace {

/// What is left of `name` without the plain text at both ends of the glob that it fits.
StringRef stemOf(StringRef name, llvm::ArrayRef<std::string> globs) {
  for (StringRef glob : globs)
    if (StringRef stem = name; stem.consume_front(glob.take_front(glob.find_first_of("*?[{"))) &&
                               stem.consume_back(glob.drop_front(glob.find_last_of("*?]}") + 1)))
      return stem;
  return name;
}

} // namespace

std::string newName(const Difference &renaming, StringRef name, StringRef value) {
  std::string text;
  for (char each : renaming.replacement)
    if (each == '*')
      text += stemOf(name, renaming.names);
    else if (each == '@')
      text += value;
    else
      text += each;
  return text.ends_with('_') ? text + value.str() : text;
}

} // namespace intrinsify
