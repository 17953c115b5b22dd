#include "driver/inputs.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace intrinsify {
namespace {

using Kind = Input::Kind;

bool isHeaderName(StringRef path) {
  return is_contained({".cuh", ".h", ".hh", ".hpp", ".hxx", ".inl", ".inc", ".tcc"},
                      sys::path::extension(path));
}

/// HIP projects often keep their kernels in plain C++ files.
bool marksDeviceCode(StringRef path) {
  auto buffer = MemoryBuffer::getFile(path);
  return !buffer || (*buffer)->getBuffer().contains("__global__") ||
         (*buffer)->getBuffer().contains("__device__");
}

std::optional<Kind> kindOf(StringRef path) {
  if (isKernelName(path))
    return Kind::Kernels;
  if (isHeaderName(path))
    return path.ends_with(".cuh") || marksDeviceCode(path) ? std::optional(Kind::Header)
                                                           : std::nullopt;
  if (is_contained({".cpp", ".cc", ".cxx"}, sys::path::extension(path)))
    return marksDeviceCode(path) ? Kind::Kernels : Kind::Host;
  return path.ends_with(".c") ? std::optional(Kind::Host) : std::nullopt;
}

std::string withSlash(StringRef directory) { return directory.rtrim('/').str() + "/"; }

} // namespace

bool isKernelName(StringRef path) { return path.ends_with(".cu") || path.ends_with(".hip"); }

Inputs::Inputs(ArrayRef<std::string> paths, StringRef outputDirectory, Sources &sources,
               std::vector<Message> &messages)
    : sources_(sources), messages_(messages) {
  for (const std::string &path : paths)
    if (sys::fs::is_directory(path))
      directories_.push_back(withSlash(realPath(path)));
  for (const std::string &path : paths) {
    sys::fs::file_status status;
    if (std::error_code error = sys::fs::status(path, status))
      messages.push_back({.text = "cannot read '" + path + "': " + error.message()});
    else if (sys::fs::is_directory(status))
      addDirectory(path, outputDirectory);
    else if (!sys::fs::is_regular_file(status))
      messages.push_back({.text = "cannot read '" + path + "': it is not a regular file"});
    else
      addFile(path, isHeaderName(path) ? Kind::Header : Kind::Kernels, true);
  }
  sort(inputs_, [&](const Input &left, const Input &right) {
    return std::tie(sources[left.file].path, right.isNamed, left.path) <
           std::tie(sources[right.file].path, left.isNamed, right.path);
  });
  inputs_.erase(unique(inputs_, [](auto &left, auto &right) { return left.file == right.file; }),
                inputs_.end());
}

void Inputs::addFile(StringRef path, Kind kind, bool isNamed) {
  uint32_t file = sources_.add(realPath(path));
  sources_[file].isGiven = true;
  inputs_.push_back({absolutePath(path), file, kind, isNamed});
  includeInRoot(withSlash(sys::path::parent_path(sources_[file].path)));
}

void Inputs::addDirectory(StringRef directory, StringRef outputDirectory) {
  includeInRoot(withSlash(realPath(directory)));
  std::vector<std::pair<std::string, Kind>> found;
  std::vector<std::string> irregular;
  std::error_code error;
  for (sys::fs::recursive_directory_iterator each(directory, error, /*follow_symlinks=*/false), end;
       each != end && !error; each.increment(error)) {
    const std::string &path = each->path();
    // A build tree holds copies of sources, and CMake's own probes.
    if (sys::path::filename(path).starts_with(".") ||
        (each->type() == sys::fs::file_type::directory_file &&
         (sys::fs::exists(path + "/CMakeCache.txt") ||
          sys::fs::equivalent(path, outputDirectory)))) {
      each.no_push();
    } else if (sys::fs::is_regular_file(path)) {
      if (isHeaderName(path))
        headers_.add(absolutePath(path));
      if (std::optional<Kind> kind = kindOf(path))
        found.emplace_back(path, *kind);
    } else if (isKernelName(path) && !sys::fs::is_directory(path)) {
      irregular.push_back(path);
    }
  }
  if (error)
    messages_.push_back(
        {.text = ("cannot read all of '" + directory + "': " + error.message()).str()});
  else if (all_of(found, [](const auto &each) { return each.second == Kind::Host; }))
    messages_.push_back(
        {Message::Severity::Note, {}, ("'" + directory + "' holds no CUDA or HIP source").str()});

  sort(irregular);
  for (const std::string &path : irregular)
    messages_.push_back(
        {Message::Severity::Note, {}, "'" + path + "' is skipped: it is not a regular file"});
  sort(found);
  for (const auto &[path, kind] : found)
    if (contains(realPath(path)))
      addFile(path, kind, false);
    else if (kind != Kind::Host)
      messages_.push_back(
          {Message::Severity::Note,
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

} // namespace intrinsify
