#include "frontend/response_files.h"

#include "support/format.h"
#include "support/input_files.h"

#include "llvm/Support/CommandLine.h"

using namespace llvm;

namespace intrinsify {

Expected<std::vector<std::string>> ResponseFiles::expand(const std::string &path) {
  // LLVM would take the name of a missing file for an ordinary word.
  if (ErrorOr<vfs::Status> found = status(path); !found)
    return createStringError("cannot read response file '" + path +
                             "': " + found.getError().message());
  BumpPtrAllocator allocator;
  std::string argument = "@" + path;
  SmallVector<const char *> words = {argument.c_str()};
  if (Error error = cl::ExpansionContext(allocator, cl::TokenizeGNUCommandLine, this)
                        .setCurrentDir(directory_)
                        .expandResponseFiles(words)) {
    std::string cause = toString(std::move(error));
    return createStringError(failure_.empty() ? "cannot read response file '" + path + "': " + cause
                                              : failure_);
  }
  return std::vector<std::string>(std::from_range, words);
}

ErrorOr<std::unique_ptr<vfs::File>> ResponseFiles::openFileForRead(const Twine &name) {
  constexpr unsigned maxResponseFiles = 256;
  std::string path = name.str();
  if (++opened_ > maxResponseFiles) {
    failure_ = std::format("response file '{}' is beyond the limit of {} in one command", path,
                           maxResponseFiles);
    return std::errc::too_many_files_open;
  }
  Expected<std::string> text = readInput(path);
  if (!text) {
    failure_ = std::format("cannot read response file '{}': {}", path, toString(text.takeError()));
    return std::errc::io_error;
  }
  std::string copy = std::format("/{}", opened_);
  copies_.addFile(copy, 0, MemoryBuffer::getMemBufferCopy(*text));
  return copies_.openFileForRead(copy);
}

} // namespace intrinsify
