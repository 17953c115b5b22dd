#include "support/paths.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace intrinsify {

std::string realPath(StringRef path) {
  SmallString<256> resolved;
  return sys::fs::real_path(path, resolved) ? "" : resolved.str().str();
}

std::string absolutePath(StringRef path, StringRef directory) {
  SmallString<256> result(path);
  sys::path::make_absolute(directory, result);
  std::ignore = sys::fs::make_absolute(result);
  sys::path::remove_dots(result);
  return result.str().str();
}

bool hasSourceName(StringRef path) {
  return hasCName(path) || is_contained({".cu", ".hip", ".cuh", ".cpp", ".cc", ".cxx", ".c++",
                                         ".hh", ".hpp", ".hxx", ".h++", ".tcc", ".tpp", ".ipp"},
                                        sys::path::extension(path).lower());
}

bool hasCName(StringRef path) {
  return is_contained({".c", ".h", ".inc", ".inl", ".def", ".cl"},
                      sys::path::extension(path).lower());
}

} // namespace intrinsify
