#include "support/input_files.h"

#include "support/sources.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/FileSystem.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

using namespace llvm;

namespace intrinsify {

Expected<std::string> readInput(StringRef path) {
  // Opening a named pipe would otherwise wait for a writer, for ever.
  int file = ::open(path.str().c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
  if (file < 0)
    return errorCodeToError(errnoAsErrorCode());
  scope_exit closer([&] { ::close(file); });
  constexpr int millisecondsForWriter = 2000;
  pollfd waiting = {file, POLLIN, 0};
  bool isSilent = ::poll(&waiting, 1, millisecondsForWriter) == 0;
  ::fcntl(file, F_SETFL, 0);

  std::string text;
  std::array<char, 16384> chunk;
  for (size_t count = 1; count != 0; text.append(chunk.data(), count)) {
    if (text.size() > maxFileBytes)
      return createStringError(fileTooLarge);
    if (Error error = sys::fs::readNativeFile(file, chunk).moveInto(count))
      return error;
  }
  if (isSilent && text.empty())
    return createStringError("it is a pipe that nothing writes to");
  if (text.starts_with(byteOrderMark))
    text.erase(0, byteOrderMark.size());
  return text;
}

Expected<json::Value> parseJson(StringRef text) {
  // LLVM's parser recurses with no limit.
  constexpr int maxDepth = 64;
  int depth = 0;
  bool inString = false;
  for (size_t index = 0; index < text.size(); ++index) {
    char each = text[index];
    inString ^= each == '"';
    if (inString)
      index += each == '\\';
    else
      depth += (each == '[' || each == '{') - (each == ']' || each == '}');
    if (depth > maxDepth)
      return createStringError("it is nested more than " + Twine(maxDepth) + " levels deep");
  }
  return json::parse(text);
}

} // namespace intrinsify
