#pragma once

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringRef.h"

// These lists affect only how fast a parse is, never its result.
namespace intrinsify {

/// Large parts of the C++ library that device code has no use for.
inline constexpr llvm::StringLiteral hostOnlyHeaders[] = {
    "bitset",    "chrono",        "condition_variable",
    "deque",     "exception",     "filesystem",
    "fstream",   "future",        "iomanip",
    "ios",       "iostream",      "istream",
    "iterator",  "list",          "locale",
    "map",       "memory",        "mutex",
    "numeric",   "ostream",       "queue",
    "random",    "regex",         "set",
    "sstream",   "stack",         "stdexcept",
    "streambuf", "string",        "thread",
    "typeinfo",  "unordered_map", "unordered_set",
    "valarray",  "vector"};

inline bool isHostOnlyHeader(llvm::StringRef name) {
  return llvm::is_contained(hostOnlyHeaders, name);
}

/// Headers that are in the prelude, or take no time to read. Leaving them out of the precompiled
/// prefix lets more files share it.
inline bool isLightHeader(llvm::StringRef name) {
  constexpr llvm::StringLiteral fromC[] = {
      "assert", "ctype",   "errno",  "float",  "inttypes", "limits", "math",   "signal",
      "stdarg", "stdbool", "stddef", "stdint", "stdio",    "stdlib", "string", "time"};
  constexpr llvm::StringLiteral others[] = {"cuda.h",
                                            "cuda_runtime.h",
                                            "cuda_runtime_api.h",
                                            "device_launch_parameters.h",
                                            "fcntl.h",
                                            "getopt.h",
                                            "hip/hip_runtime.h",
                                            "hip/hip_runtime_api.h",
                                            "malloc.h",
                                            "memory.h",
                                            "omp.h",
                                            "strings.h",
                                            "unistd.h",
                                            "vector_types.h"};
  return llvm::is_contained(others, name) || name.starts_with("sys/") ||
         ((name.consume_back(".h") || name.consume_front("c")) && llvm::is_contained(fromC, name));
}

} // namespace intrinsify
