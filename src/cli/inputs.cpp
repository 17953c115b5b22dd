#include "cli/inputs.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace intrinsify {
namespace {

bool isHeaderName(StringRef path) {
  return is_contained({".cuh", ".h", ".hh", ".hpp", ".hxx", ".inl", ".inc", ".tcc"},
                      sys::path::extension(path));
}

/// Other C++ files count only where they hold device code, as HIP projects' often do.
bool holdsKernels(StringRef path) {
  StringRef extension = sys::path::extension(path);
  if (is_contained({".cu", ".hip", ".cuh"}, extension))
    return true;
  if (!isHeaderName(path) && !is_contained({".cpp", ".cc", ".cxx"}, extension))
    return false;
  auto buffer = MemoryBuffer::getFile(path);
  return !buffer || (*buffer)->getBuffer().contains("__global__") ||
         (*buffer)->getBuffer().contains("__device__");
}

std::string realPath(StringRef path) {
  SmallString<256> resolved;
  return sys::fs::real_path(path, resolved) ? "" : resolved.str().str();
}

std::string withSlash(StringRef directory) { return directory.rtrim('/').str() + "/"; }

} // namespace

Inputs::Inputs(ArrayRef<std::string> paths, Sources &sources, std::vector<Message> &messages) {
  for (const std::string &path : paths)
    if (sys::fs::is_directory(path))
      directories_.push_back(withSlash(realPath(path)));
  for (const std::string &path : paths) {
    sys::fs::file_status status;
    if (std::error_code error = sys::fs::status(path, status))
      messages.push_back({.text = "cannot read '" + path + "': " + error.message()});
    else if (sys::fs::is_directory(status))
      addDirectory(path, sources, messages);
    else if (!sys::fs::is_regular_file(status))
      messages.push_back({.text = "cannot read '" + path + "': it is not a regular file"});
    else
      addFile(path, sources);
  }
  sort(inputs_, [&](const Input &left, const Input &right) {
    return std::tie(sources[left.file].path, left.path) <
           std::tie(sources[right.file].path, right.path);
  });
  inputs_.erase(unique(inputs_, [](auto &left, auto &right) { return left.file == right.file; }),
                inputs_.end());
}

void Inputs::addFile(StringRef path, Sources &sources) {
  SmallString<256> absolute(path);
  std::ignore = sys::fs::make_absolute(absolute);
  uint32_t file = sources.add(realPath(path));
  sources[file].isGiven = true;
  inputs_.push_back({absolute.str().str(), file, isHeaderName(path)});
  includeInRoot(withSlash(sys::path::parent_path(sources[file].path)));
}

void Inputs::addDirectory(StringRef directory, Sources &sources, std::vector<Message> &messages) {
  includeInRoot(withSlash(realPath(directory)));
  std::vector<std::string> found;
  std::error_code error;
  for (sys::fs::recursive_directory_iterator each(directory, error, /*follow_symlinks=*/false), end;
       each != end && !error; each.increment(error)) {
    StringRef path = each->path();
    if (sys::path::filename(path).starts_with("."))
      each.no_push();
    else if (sys::fs::is_regular_file(path) && holdsKernels(path))
      found.push_back(path.str());
  }
  if (error)
    messages.push_back(
        {.text = ("cannot read all of '" + directory + "': " + error.message()).str()});
  else if (found.empty())
    messages.push_back(
        {Message::Severity::Note, {}, ("'" + directory + "' holds no CUDA or HIP source").str()});

  sort(found);
  for (const std::string &path : found)
    if (contains(realPath(path)))
      addFile(path, sources);
    else
      messages.push_back({Message::Severity::Note,
                          {},
                          "'" + path + "' is skipped: it links to a file outside the paths given"});
}

void Inputs::includeInRoot(StringRef directory) {
  if (root_.empty())
    root_ = directory;
  while (!directory.starts_with(root_))
    root_ = withSlash(sys::path::parent_path(StringRef(root_).drop_back()));
}

bool Inputs::contains(StringRef path) const {
  return any_of(directories_, [&](StringRef directory) { return path.starts_with(directory); });
}

void Inputs::markGiven(Sources &sources) const {
  for (uint32_t file = 0; file < sources.size(); ++file)
    sources[file].isGiven |= contains(sources[file].path);
}

} // namespace intrinsify
