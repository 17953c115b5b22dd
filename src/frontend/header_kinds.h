#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Twine.h"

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

inline bool isTemplateLibrary(llvm::StringRef name) {
  return name.starts_with("cub/") || name.starts_with("thrust/");
}

inline bool isHostLibrary(llvm::StringRef name) {
  return llvm::is_contained({"cublas_v2.h", "cublasLt.h", "cudnn.h", "curand.h", "cusolverDn.h",
                             "cusparse.h", "mpi.h", "nccl.h"},
                            name);
}

/// Whether device code, whose text is `deviceText`, is likely to do without the header.
inline bool seemsUnneeded(llvm::StringRef name, llvm::StringRef deviceText) {
  if (isTemplateLibrary(name))
    return !deviceText.contains((name.split('/').first + "::").str());
  if (llvm::is_contained({"algorithm", "array", "atomic", "functional", "optional", "tuple"}, name))
    return !deviceText.contains("std::");
  // Programs count on cuBLAS to bring the half types.
  return isHostLibrary(name) && !name.starts_with("cublas");
}

/// Whether such a header may define the macro, which a conditional would miss without an error.
inline bool mayComeFromUnneededHeader(llvm::StringRef macro) {
  constexpr llvm::StringLiteral prefixes[] = {"CUB",      "CUDNN",  "CURAND", "CUS",
                                              "CCCL",     "MPI",    "NCCL",   "OMPI",
                                              "OPEN_MPI", "THRUST", "cpp_lib"};
  return llvm::any_of(prefixes,
                      [&](llvm::StringRef each) { return macro.ltrim('_').starts_with(each); });
}

/// Headers that mean the same in any order.
inline bool isOrderFree(llvm::StringRef name) {
  return !name.contains('.') || name.starts_with("cuda_") ||
         name.starts_with("cooperative_groups") || name == "mma.h" || isTemplateLibrary(name) ||
         isHostLibrary(name);
}

/// CUB and Thrust's algorithms take seconds, nearly all of it in a part that their headers have in
/// common. This is the header for that part, if `names` need one.
inline llvm::StringRef sharedCoreOf(llvm::ArrayRef<llvm::StringRef> names) {
  if (llvm::any_of(names, [](llvm::StringRef name) { return name.starts_with("cub/"); }))
    return "cub/cub.cuh";
  auto isThrustAlgorithm = [](llvm::StringRef name) {
    return name.consume_front("thrust/") && !name.contains('/') &&
           !llvm::is_contained({"complex.h", "functional.h", "pair.h", "random.h", "swap.h",
                                "tuple.h", "version.h"},
                               name);
  };
  return llvm::any_of(names, isThrustAlgorithm) ? "thrust/execution_policy.h" : "";
}

/// Headers that are in the prelude, or take no time to read. Leaving them out of the precompiled
/// prefix lets more files share it.
inline bool isLightHeader(llvm::StringRef name) {
  constexpr llvm::StringLiteral fromC[] = {
      "assert", "ctype",   "errno",  "float",  "inttypes", "limits", "math",   "signal",
      "stdarg", "stdbool", "stddef", "stdint", "stdio",    "stdlib", "string", "time"};
  constexpr llvm::StringLiteral others[] = {
      "cuda.h",        "cuda_runtime.h", "cuda_runtime_api.h", "device_launch_parameters.h",
      "fcntl.h",       "getopt.h",       "hip/hip_runtime.h",  "hip/hip_runtime_api.h",
      "limits",        "malloc.h",       "memory.h",           "omp.h",
      "strings.h",     "type_traits",    "unistd.h",           "utility",
      "vector_types.h"};
  return llvm::is_contained(others, name) || name.starts_with("sys/") ||
         ((name.consume_back(".h") || name.consume_front("c")) && llvm::is_contained(fromC, name));
}

} // namespace intrinsify
