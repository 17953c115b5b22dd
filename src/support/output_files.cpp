#include "support/output_files.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

#include <unistd.h>

using namespace llvm;

namespace intrinsify {
namespace {

std::error_code write(int descriptor, StringRef text) {
  raw_fd_ostream stream(descriptor, /*shouldClose=*/false, /*unbuffered=*/true);
  stream << text;
  std::error_code error = stream.error();
  stream.clear_error();
  return error;
}

Error writeAndRename(StringRef path, StringRef text, const sys::fs::file_status &model) {
  SmallString<256> pattern = sys::path::parent_path(path);
  sys::path::append(pattern, ".intrinsify-%%%%%%%%");
  bool hasModel = sys::fs::exists(model);
  Expected<sys::fs::TempFile> file =
      sys::fs::TempFile::create(pattern, hasModel ? sys::fs::owner_read | sys::fs::owner_write
                                                  : sys::fs::all_read | sys::fs::all_write);
  if (!file)
    return file.takeError();
  // Only root may give a file away, and others' files become ours as they do in an editor.
  if (hasModel)
    std::ignore = sys::fs::changeFileOwnership(file->FD, model.getUser(), model.getGroup());
  std::error_code error = write(file->FD, text);
  if (!error && hasModel)
    error = sys::fs::setPermissions(file->FD, model.permissions());
  // Some file systems report a full disk only here.
  if (!error && hasModel && ::fsync(file->FD) != 0)
    error = errnoAsErrorCode();
  // TempFile::keep would fall back on a copy, which an interruption can cut short.
  if (!error)
    error = sys::fs::rename(file->TmpName, path);
  return joinErrors(errorCodeToError(error), error ? file->discard() : file->keep());
}

Error cannotWrite(StringRef path, const Twine &cause) {
  return createStringError("cannot write '" + path + "': " + cause);
}

} // namespace

Error writeAtomically(StringRef path, StringRef text, StringRef model) {
  // Renaming over a link or a device would replace it, so write to what it stands for.
  SmallString<256> resolved;
  if (sys::fs::real_path(path, resolved))
    resolved = path;
  sys::fs::file_status status;
  if (!sys::fs::status(resolved, status) && !sys::fs::is_regular_file(status)) {
    int descriptor = -1;
    std::error_code error = sys::fs::openFileForWrite(resolved, descriptor);
    if (!error) {
      error = write(descriptor, text);
      ::close(descriptor);
    }
    return error ? cannotWrite(path, error.message()) : Error::success();
  }
  if (StringRef parent = sys::path::parent_path(resolved); !parent.empty())
    if (std::error_code error = sys::fs::create_directories(parent))
      return cannotWrite(path, error.message());
  if (!sys::fs::exists(status) && sys::fs::status(model, status))
    status = {};
  if (Error error = writeAndRename(resolved, text, status))
    return cannotWrite(path, toString(std::move(error)));
  return Error::success();
}

Error replaceSource(const SourceFile &file, StringRef text) {
  ErrorOr<sys::fs::perms> permissions = sys::fs::getPermissions(file.path);
  if (permissions && (!(*permissions & sys::fs::all_write) || !sys::fs::can_write(file.path)))
    return cannotWrite(file.name, "it is read-only");
  auto current = MemoryBuffer::getFile(file.path, false, false, /*IsVolatile=*/true);
  if (!current || (*current)->getBuffer() != file.buffer->getBuffer())
    return cannotWrite(file.name, "it has changed since it was read");
  return writeAtomically(file.path, text, file.path);
}

} // namespace intrinsify
