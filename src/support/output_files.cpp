#include "support/output_files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Signals.h"

#include <unistd.h>

using namespace llvm;

namespace intrinsify {
namespace {

using Writer = function_ref<void(raw_ostream &)>;

std::error_code write(int descriptor, Writer writer) {
  raw_fd_ostream stream(descriptor, /*shouldClose=*/false);
  writer(stream);
  stream.flush();
  // A stream that dies with an error pending, such as a full disk, ends the process.
  std::error_code error = stream.error();
  stream.clear_error();
  return error;
}

/// LLVM's own temporary files take each `%` in the directory's name for a part of their pattern.
std::error_code createBeside(StringRef path, unsigned mode, SmallString<256> &name,
                             int &descriptor) {
  for (;;) {
    name = sys::path::parent_path(path);
    sys::path::append(name, ".intrinsify-" + utohexstr(sys::Process::GetRandomNumber()) + "-" +
                                Twine(::getpid()));
    std::error_code error =
        sys::fs::openFileForWrite(name, descriptor, sys::fs::CD_CreateNew, sys::fs::OF_None, mode);
    if (error != std::errc::file_exists)
      return error;
  }
}

std::error_code writeAndRename(StringRef path, Writer writer, const sys::fs::file_status &model) {
  bool hasModel = sys::fs::exists(model);
  SmallString<256> temporary;
  int descriptor = -1;
  std::error_code error = createBeside(path,
                                       hasModel ? sys::fs::owner_read | sys::fs::owner_write
                                                : sys::fs::all_read | sys::fs::all_write,
                                       temporary, descriptor);
  if (error)
    return error;
  sys::RemoveFileOnSignal(temporary);
  // Only root may give a file away, and others' files become ours as they do in an editor.
  if (hasModel)
    std::ignore = sys::fs::changeFileOwnership(descriptor, model.getUser(), model.getGroup());
  error = write(descriptor, writer);
  if (!error && hasModel)
    error = sys::fs::setPermissions(descriptor, model.permissions());
  // Some file systems report a full disk only here.
  if (!error && hasModel && ::fsync(descriptor) != 0)
    error = errnoAsErrorCode();
  if (::close(descriptor) != 0 && !error)
    error = errnoAsErrorCode();
  if (!error)
    error = sys::fs::rename(temporary, path);
  if (error)
    std::ignore = sys::fs::remove(temporary);
  sys::DontRemoveFileOnSignal(temporary);
  return error;
}

Error cannotWrite(StringRef path, const Twine &cause) {
  return createStringError("cannot write '" + path + "': " + cause);
}

} // namespace

std::error_code writeScratch(StringRef path, Writer writer) {
  return writeAndRename(path, writer, {});
}

Error writeAtomically(StringRef path, StringRef text, StringRef model) {
  auto writer = [text](raw_ostream &stream) { stream << text; };
  // Renaming over a link or a device would replace it, so write to what it stands for.
  SmallString<256> resolved;
  if (sys::fs::real_path(path, resolved))
    resolved = path;
  sys::fs::file_status status;
  if (!sys::fs::status(resolved, status) && !sys::fs::is_regular_file(status)) {
    int descriptor = -1;
    std::error_code error = sys::fs::openFileForWrite(resolved, descriptor);
    if (!error) {
      error = write(descriptor, writer);
      ::close(descriptor);
    }
    return error ? cannotWrite(path, error.message()) : Error::success();
  }
  if (StringRef parent = sys::path::parent_path(resolved); !parent.empty())
    if (std::error_code error = sys::fs::create_directories(parent))
      return cannotWrite(path, error.message());
  if (!sys::fs::exists(status) && sys::fs::status(model, status))
    status = {};
  if (std::error_code error = writeAndRename(resolved, writer, status))
    return cannotWrite(path, error.message());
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
